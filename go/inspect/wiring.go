package main

import (
	"cmp"
	"go/format"
	"slices"
	"strings"
)

type wiring struct {
	Imports     []wiredImport `json:"imports"`
	Statements  []string      `json:"statements"`
	Servers     []wiredServer `json:"servers"`
	UsesVersion bool          `json:"usesVersion"`
	UsesMust    bool          `json:"usesMust"`
}

type wiredImport struct {
	Name string `json:"name"`
	Path string `json:"path"`
	// Renamed says that Name is not the package's own, even where it is the name of its folder.
	Renamed bool `json:"renamed,omitempty"`
}

type wiredServer struct {
	Framework  string `json:"framework"`
	Expression string `json:"expression"`
}

// wire writes the code that builds the providers, or ends the trace if no other package could hold that code.
func (t *tracer) wire(providers []provider) wiring {
	providers = slices.Clone(providers)
	slices.SortStableFunc(providers, func(a, b provider) int { return cmp.Compare(b.framework, a.framework) }) // SDKs first

	w := newWriter(t)
	for _, each := range providers {
		if each.value == nilValue {
			t.fail(untraceable, "The provider is still nil when it is served: it is set by code that cannot be followed.")
		}
		w.survey(each.value, 0)
	}
	effects := w.surveyEffects()
	if w.problem != nil {
		panic(ending{problem: w.problem})
	}

	wired := wiring{Imports: w.nameImports(), UsesVersion: w.uses[upstreamVersion] > 0, UsesMust: w.uses[mustFunction] > 0}
	for _, each := range effects {
		if !each.isImport {
			statement := w.write(each.statement)
			w.statements = append(w.statements, statement)
		} else if w.packages[namespace(each.pkg)] == "" {
			wired.Imports = append(wired.Imports, wiredImport{Name: "_", Path: each.pkg})
		}
	}
	for _, each := range providers {
		expression := strings.TrimPrefix(t.formatted("_ = "+w.write(each.value)), "_ = ")
		wired.Servers = append(wired.Servers, wiredServer{each.framework, expression})
	}
	wired.Statements = []string{}
	for _, statement := range w.statements {
		wired.Statements = append(wired.Statements, t.formatted(statement))
	}
	return wired
}

// surveyEffects picks the effects that bear on the values surveyed so far, in their order.
func (w *writer) surveyEffects() []*effect {
	t := w.tracer
	kept := map[*effect]bool{}
	// Keeping one effect can bring in a value that another one changes.
	for before := -1; before != len(kept); {
		before = len(kept)
		for _, each := range t.effects {
			if !kept[each] && slices.ContainsFunc(each.targets, func(target value) bool { return w.uses[target] > 0 }) {
				kept[each] = true
				w.survey(each.statement, 0)
			}
		}
	}
	for _, each := range t.effects {
		_, isUsed := w.packages[namespace(each.pkg)]
		switch {
		case each.pkg == "" || kept[each]:
		case each.isImport:
			kept[each] = true
		case (isUsed || each.isAssigned) && !each.undecided && newWriter(t).canWrite(each.statement):
			kept[each] = true
			w.survey(each.statement, 0)
		default:
			t.note("The upstream's statement at %s is left out. Check that the provider works without it.", t.mod.where(each.at))
		}
	}
	return slices.DeleteFunc(slices.Clone(t.effects), func(each *effect) bool { return !kept[each] })
}

func (t *tracer) formatted(statement string) string {
	tidy, err := format.Source([]byte(statement))
	if err != nil {
		t.fail(untraceable, "The provider's construction cannot be written as Go code: %s", statement)
	}
	return string(tidy)
}
