package main

import (
	"path"
	"path/filepath"
	"reflect"
	"strings"
)

// traceModule traces the main package in the given folder, or else the one that serves a provider.
func traceModule(mod *module, folder string) (*success, *problem) {
	if folder != "" {
		folder = path.Clean(filepath.ToSlash(folder))
		if !filepath.IsLocal(folder) || mainFunction(mod, folder) == nil {
			return nil, newProblem(notAProvider, "The folder %s holds no main package.", folder)
		}
		return traceMain(mod, folder)
	}
	if servesProvider(mod, ".") {
		return traceMain(mod, ".")
	}

	var serving []string
	for _, folder := range mod.folders() {
		if servesProvider(mod, folder) {
			serving = append(serving, folder)
		}
	}
	if len(serving) == 0 {
		return nil, explainNoServer(mod)
	}
	found, failure := traceMain(mod, serving[0])
	for _, folder := range serving[1:] {
		other, _ := traceMain(mod, folder)
		if found == nil || other == nil || !reflect.DeepEqual(found.Wiring, other.Wiring) {
			failure = newProblem(severalMains, "Several main packages serve a provider: %s.", strings.Join(serving, ", "))
			failure.Candidates = serving
			return nil, failure
		}
	}
	return found, failure
}

func mainFunction(mod *module, folder string) *declaration {
	importPath := path.Join(mod.path, folder)
	if header := mod.header(importPath); header == nil || header.Name != "main" {
		return nil
	}
	if main := mod.load(importPath).members["main"]; main != nil && main.function != nil {
		return main
	}
	return nil
}

func servesProvider(mod *module, folder string) bool {
	main := mainFunction(mod, folder)
	return main != nil && mod.mayServe(main)
}

func explainNoServer(mod *module) *problem {
	if mod.syntaxError != nil {
		return mod.explainSyntaxError()
	}
	if len(findCandidates(mod)) == 0 {
		return newProblem(notAProvider, "No main package of %s serves a Terraform provider.", mod.path)
	}
	if main := mainFunction(mod, "."); main != nil {
		return newProblem(untraceable, "The main function at %s makes no known call that serves a provider.",
			mod.where(main.function.Pos()))
	}
	return newProblem(notAProvider, "%s is a library: it constructs a provider, but no main package serves it.", mod.path)
}
