// Package mains picks the main package that serves the provider, and requires all ways through it to agree.
package mains

import (
	"path"
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	"inspect/overrides"
	"inspect/problem"
	"inspect/source"
	"inspect/terraform"
)

// Trace traces the main package in the given folder, or else the one that serves a provider.
func Trace(mod *source.Module, folder string) (*Result, *problem.Problem) {
	reach := terraform.NewReach(mod)
	if folder != "" {
		folder = path.Clean(filepath.ToSlash(folder))
		if !filepath.IsLocal(folder) || mainFunction(mod, folder) == nil {
			return nil, problem.New(problem.NotAProvider, "The folder %s holds no main package.", folder)
		}
		return traceMain(mod, reach, folder)
	}
	if servesProvider(mod, reach, ".") {
		return traceMain(mod, reach, ".")
	}

	var serving []string
	for _, folder := range mod.Folders() {
		if servesProvider(mod, reach, folder) {
			serving = append(serving, folder)
		}
	}
	if len(serving) == 0 {
		return nil, explainNoServer(mod)
	}
	found, failure := traceMain(mod, reach, serving[0])
	for _, folder := range serving[1:] {
		other, _ := traceMain(mod, reach, folder)
		if found == nil || other == nil || !reflect.DeepEqual(found.Wiring, other.Wiring) {
			failure = problem.New(problem.SeveralMains, "Several main packages serve a provider: %s.", strings.Join(serving, ", "))
			failure.Candidates = serving
			return nil, failure
		}
	}
	return found, failure
}

// Likeliest gives the folder of the program that is the provider when tracing has failed, or "" if none stands out.
func Likeliest(mod *source.Module, chosen string) string {
	folders := mod.Folders()
	if chosen != "" {
		folders = []string{path.Clean(filepath.ToSlash(chosen))}
	}
	folders = slices.DeleteFunc(folders, func(folder string) bool {
		header := mod.Header(path.Join(mod.Path, folder))
		return !filepath.IsLocal(folder) || header == nil || header.Name != "main"
	})
	reach := terraform.NewReach(mod)
	for _, isLikely := range []func(string) bool{
		func(folder string) bool { return servesProvider(mod, reach, folder) },
		func(folder string) bool { return strings.HasPrefix(path.Base(folder), "terraform-provider-") },
		func(folder string) bool { return folder == "." || len(folders) == 1 },
	} {
		if index := slices.IndexFunc(folders, isLikely); index >= 0 {
			return folders[index]
		}
	}
	return ""
}

func mainFunction(mod *source.Module, folder string) *source.Declaration {
	importPath := path.Join(mod.Path, folder)
	if header := mod.Header(importPath); header == nil || header.Name != "main" {
		return nil
	}
	if main := mod.Load(importPath).Members["main"]; main != nil && main.Function != nil {
		return main
	}
	return nil
}

func servesProvider(mod *source.Module, reach *terraform.Reach, folder string) bool {
	main := mainFunction(mod, folder)
	return main != nil && reach.MayServe(main)
}

func explainNoServer(mod *source.Module) *problem.Problem {
	if mod.SyntaxError != nil {
		return explainSyntaxError(mod)
	}
	if len(overrides.Candidates(mod)) == 0 {
		return problem.New(problem.NotAProvider, "No main package of %s serves a Terraform provider.", mod.Path)
	}
	if main := mainFunction(mod, "."); main != nil {
		return problem.New(problem.Untraceable, "The main function at %s makes no known call that serves a provider.",
			mod.Where(main.Function.Pos()))
	}
	return problem.New(problem.NotAProvider,
		"%s is a library: it constructs a provider, but no main package serves it.", mod.Path)
}

func explainSyntaxError(mod *source.Module) *problem.Problem {
	return problem.New(problem.Untraceable, "The upstream's source cannot be read: %v.", mod.SyntaxError)
}
