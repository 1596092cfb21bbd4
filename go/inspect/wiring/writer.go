package wiring

import (
	"cmp"
	"go/token"
	"slices"
	"strings"

	"inspect/paths"
	"inspect/problem"
	"inspect/source"
	"inspect/value"
)

// maxNesting bounds how deeply written values nest, which also ends values that contain themselves.
const maxNesting = 200

// A writer turns values into Go text in two passes: survey finds what they use and share, and write names it.
type writer struct {
	mod        *source.Module
	path       *paths.Path
	spellings  map[value.Value]*value.Code
	uses       map[value.Value]int
	surveying  map[value.Value]bool
	results    map[*value.Code][]*value.Code // the used results of each call that has several
	packages   map[value.Namespace]string
	variables  map[value.Value]string
	taken      map[string]bool
	statements []string
	problem    *problem.Problem
}

func newWriter(path *paths.Path) *writer {
	return &writer{
		mod: path.Module, path: path,
		spellings: map[value.Value]*value.Code{}, uses: map[value.Value]int{},
		surveying: map[value.Value]bool{}, results: map[*value.Code][]*value.Code{},
		packages: map[value.Namespace]string{}, variables: map[value.Value]string{}, taken: map[string]bool{},
	}
}

func (w *writer) canWrite(v value.Value) bool {
	w.survey(v, 0)
	return w.problem == nil
}

func (w *writer) survey(v value.Value, depth int) {
	switch v := v.(type) {
	case string:
		return
	case value.Namespace:
		w.packages[v] = ""
		return
	case value.Parenthesized:
		w.survey(v.Value, depth)
		return
	}
	written := w.spelled(v)
	w.problem = cmp.Or(w.problem, written.Problem)
	if w.problem == nil && (depth > maxNesting || w.surveying[v]) {
		w.problem = problem.New(problem.Untraceable, "The provider is built from a value that contains itself.")
	}
	if w.problem != nil {
		return
	}
	w.path.Step(written.At)
	if w.uses[v]++; w.uses[v] > 1 && value.IsBuilt(v) {
		return
	}
	w.surveying[v] = true
	defer delete(w.surveying, v)

	for _, name := range written.Locals {
		w.taken[name] = true
	}
	if one := written.Result; one != nil {
		w.results[one.Of] = append(w.results[one.Of], written)
		if needsOnlyMust(one) {
			w.uses[mustFunction]++
		}
		if len(w.results[one.Of]) == 1 {
			w.survey(one.Of, depth+1)
		}
	}
	for _, part := range written.Parts {
		w.survey(part, depth+1)
		if inner, ok := part.(value.Parenthesized); ok {
			part = inner.Value
		}
		if written.Captures && value.IsBuilt(part) {
			w.uses[part]++
		}
	}
	if address, ok := v.(*value.Pointer); ok && w.problem == nil {
		if made, isLiteral := address.To.Value.(*value.Record); !isLiteral || made.IsPointer {
			w.variables[address.To.Value] = "" // only a variable has an address
		}
	}
}

func needsOnlyMust(r *value.Result) bool { return r.Size == 2 && r.EndsInError }

func (w *writer) write(v value.Value) string {
	switch v := v.(type) {
	case string:
		return v
	case value.Namespace:
		return w.packages[v]
	case value.Parenthesized:
		inner := w.write(v.Value)
		if token.IsIdentifier(inner) {
			return inner
		}
		return "(" + inner + ")"
	}
	name, needsName := w.variables[v]
	if name != "" {
		return name
	}
	written := w.spelled(v)
	if written.Note != "" {
		w.path.Note("%s", written.Note)
	}
	var out strings.Builder
	if one := written.Result; one != nil {
		if !needsOnlyMust(one) {
			w.declareResults(one)
			return w.variables[v]
		}
		out.WriteString("must(" + w.write(one.Of) + ")")
	}
	for _, part := range written.Parts {
		out.WriteString(w.write(part))
	}
	if !needsName && (w.uses[v] < 2 || !value.IsBuilt(v)) {
		return out.String()
	}
	w.statements = append(w.statements, w.nameVariable(v)+" := "+out.String())
	return w.variables[v]
}

func (w *writer) declareResults(one *value.Result) {
	call := w.write(one.Of)
	names := slices.Repeat([]string{"_"}, one.Size)
	for _, used := range w.results[one.Of] {
		names[used.Result.Index] = w.nameVariable(used)
	}
	if one.EndsInError {
		names[one.Size-1] = "err"
	}
	w.statements = append(w.statements, strings.Join(names, ", ")+" := "+call)
	if one.EndsInError {
		w.statements = append(w.statements, "if err != nil {\npanic(err)\n}")
	}
}

// mustFunction stands for the helper that takes a value and an error, among the values that are used.
var mustFunction = value.Text("must")
