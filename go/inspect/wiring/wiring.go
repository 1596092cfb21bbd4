// Package wiring writes values back out as the Go code that constructs the providers.
package wiring

import (
	"cmp"
	"go/format"
	"slices"
	"strings"

	"inspect/effects"
	"inspect/paths"
	"inspect/problem"
	"inspect/value"
)

// A Wiring is Go code: its statements run first, then each server's expression gives a provider.
type Wiring struct {
	Imports     []Import `json:"imports"`
	Statements  []string `json:"statements"`
	Servers     []Server `json:"servers"`
	UsesVersion bool     `json:"usesVersion"`
	UsesMust    bool     `json:"usesMust"`
}

type Import struct {
	Name string `json:"name"`
	Path string `json:"path"`
	// Renamed says that Name is not the package's own, even where it is the name of its folder.
	Renamed bool `json:"renamed,omitempty"`
}

type Server struct {
	Framework  string `json:"framework"`
	Expression string `json:"expression"`
}

// Write writes the code that builds the providers, or ends the trace if no other package could hold that code.
func Write(providers []value.Provider, path *paths.Path, log *effects.Log) Wiring {
	providers = slices.Clone(providers)
	// SDKs first.
	slices.SortStableFunc(providers, func(a, b value.Provider) int { return cmp.Compare(b.Framework, a.Framework) })

	w := newWriter(path)
	for _, each := range providers {
		if each.Value == value.Nil {
			paths.Fail(problem.Untraceable,
				"The provider is still nil when it is served: it is set by code that cannot be followed.")
		}
		w.survey(each.Value, 0)
	}
	effects := w.surveyEffects(log.All)
	if w.problem != nil {
		paths.Abort(w.problem)
	}

	wired := Wiring{
		Imports: w.nameImports(), UsesVersion: w.uses[value.UpstreamVersion] > 0, UsesMust: w.uses[mustFunction] > 0,
	}
	isImported := func(pkg string) bool { return w.packages[value.Namespace(pkg)] != "" }
	for _, each := range effects {
		if !each.IsImport {
			statement := w.write(each.Statement)
			w.statements = append(w.statements, statement)
		} else if blank := (Import{Name: "_", Path: each.Package}); !isImported(each.Package) && !isImported(each.Importer) &&
			!slices.Contains(wired.Imports, blank) {
			wired.Imports = append(wired.Imports, blank)
		}
	}
	for _, each := range providers {
		expression := strings.TrimPrefix(formatted("_ = "+w.write(each.Value)), "_ = ")
		wired.Servers = append(wired.Servers, Server{each.Framework, expression})
	}
	wired.Statements = []string{}
	for _, statement := range w.statements {
		wired.Statements = append(wired.Statements, formatted(statement))
	}
	return wired
}

// surveyEffects picks the effects that bear on the values surveyed so far, in their order.
func (w *writer) surveyEffects(all []*effects.Effect) []*effects.Effect {
	kept := map[*effects.Effect]bool{}
	// Keeping one effect can bring in a value that another one changes.
	for before := -1; before != len(kept); {
		before = len(kept)
		for _, each := range all {
			if !kept[each] && slices.ContainsFunc(each.Targets, func(target value.Value) bool { return w.uses[target] > 0 }) {
				kept[each] = true
				w.survey(each.Statement, 0)
			}
		}
	}
	for _, each := range all {
		_, isUsed := w.packages[value.Namespace(each.Package)]
		switch {
		case each.Package == "" || kept[each]:
		case each.IsImport:
			kept[each] = true
		case (isUsed || each.IsNeeded) && !each.Undecided && newWriter(w.path).canWrite(each.Statement):
			kept[each] = true
			w.survey(each.Statement, 0)
		default:
			w.path.Note("The upstream's statement at %s is left out of a linked provider.", w.mod.Where(each.At))
		}
	}
	return slices.DeleteFunc(slices.Clone(all), func(each *effects.Effect) bool { return !kept[each] })
}

func formatted(statement string) string {
	tidy, err := format.Source([]byte(statement))
	if err != nil {
		paths.Fail(problem.Untraceable, "The provider's construction cannot be written as Go code: %s", statement)
	}
	return string(tidy)
}
