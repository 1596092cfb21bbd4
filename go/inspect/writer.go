package main

import (
	"cmp"
	"go/token"
	"go/types"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// reservedNames are in use where the wiring is pasted.
var reservedNames = []string{
	"shim", "shimv1", "shimv2", "tfbridge", "pfbridge", "tokens", "version", "upstreamVersion", "must", "metadata", "info",
	"err", "main", "init", "_",
}

// maxNesting bounds how deeply written values nest, which also ends values that contain themselves.
const maxNesting = 200

// A writer turns values into Go text in two passes: survey finds what they use and share, and write names it.
type writer struct {
	tracer     *tracer
	spellings  map[value]*code
	uses       map[value]int
	surveying  map[value]bool
	results    map[*code][]*code // the used results of each call that has several
	packages   map[namespace]string
	variables  map[value]string
	taken      map[string]bool
	statements []string
	problem    *problem
}

func newWriter(t *tracer) *writer {
	return &writer{
		tracer: t, spellings: map[value]*code{}, uses: map[value]int{}, surveying: map[value]bool{},
		results: map[*code][]*code{}, packages: map[namespace]string{}, variables: map[value]string{}, taken: map[string]bool{},
	}
}

func (w *writer) canWrite(v value) bool {
	w.survey(v, 0)
	return w.problem == nil
}

func (w *writer) survey(v value, depth int) {
	switch v := v.(type) {
	case string:
		return
	case namespace:
		w.packages[v] = ""
		return
	case parenthesized:
		w.survey(v.value, depth)
		return
	}
	written := w.spelled(v)
	w.problem = cmp.Or(w.problem, written.problem)
	if w.problem == nil && (depth > maxNesting || w.surveying[v]) {
		w.problem = newProblem(untraceable, "The provider is built from a value that contains itself.")
	}
	if w.problem != nil {
		return
	}
	w.tracer.step(written.at)
	if w.uses[v]++; w.uses[v] > 1 && isBuilt(v) {
		return
	}
	w.surveying[v] = true
	defer delete(w.surveying, v)

	for _, name := range written.locals {
		w.taken[name] = true
	}
	if one := written.result; one != nil {
		w.results[one.of] = append(w.results[one.of], written)
		if one.needsOnlyMust() {
			w.uses[mustFunction]++
		}
		if len(w.results[one.of]) == 1 {
			w.survey(one.of, depth+1)
		}
	}
	for _, part := range written.parts {
		w.survey(part, depth+1)
		if inner, ok := part.(parenthesized); ok {
			part = inner.value
		}
		if written.captures && isBuilt(part) {
			w.uses[part]++
		}
	}
	if address, ok := v.(*pointer); ok && w.problem == nil {
		if made, isLiteral := address.to.value.(*record); !isLiteral || made.isPointer {
			w.variables[address.to.value] = "" // only a variable has an address
		}
	}
}

func (r *result) needsOnlyMust() bool { return r.size == 2 && r.endsInError }

func (w *writer) write(v value) string {
	switch v := v.(type) {
	case string:
		return v
	case namespace:
		return w.packages[v]
	case parenthesized:
		inner := w.write(v.value)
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
	if written.note != "" {
		w.tracer.note("%s", written.note)
	}
	var out strings.Builder
	if one := written.result; one != nil {
		if !one.needsOnlyMust() {
			w.declareResults(one)
			return w.variables[v]
		}
		out.WriteString("must(" + w.write(one.of) + ")")
	}
	for _, part := range written.parts {
		out.WriteString(w.write(part))
	}
	if !needsName && (w.uses[v] < 2 || !isBuilt(v)) {
		return out.String()
	}
	w.statements = append(w.statements, w.nameVariable(v)+" := "+out.String())
	return w.variables[v]
}

func (w *writer) declareResults(one *result) {
	call := w.write(one.of)
	names := slices.Repeat([]string{"_"}, one.size)
	for _, used := range w.results[one.of] {
		names[used.result.index] = w.nameVariable(used)
	}
	if one.endsInError {
		names[one.size-1] = "err"
	}
	w.statements = append(w.statements, strings.Join(names, ", ")+" := "+call)
	if one.endsInError {
		w.statements = append(w.statements, "if err != nil {\npanic(err)\n}")
	}
}

func (w *writer) nameVariable(v value) string {
	fallback := "shared"
	if framework, calls := typeOf(v).provides(); framework != "" && calls == 0 {
		fallback = "primary"
	}
	w.variables[v] = w.claim(w.tracer.names[v], fallback)
	return w.variables[v]
}

func (w *writer) nameImports() []wiredImport {
	imports := []wiredImport{}
	for _, path := range slices.Sorted(maps.Keys(w.packages)) {
		name := w.tracer.mod.packageName(string(path))
		w.packages[path] = w.claim(name, distinctName(string(path), name))
		imports = append(imports, wiredImport{Name: w.packages[path], Path: string(path), Renamed: w.packages[path] != name})
	}
	return imports
}

// distinctName draws on the import path for a package whose own name is taken.
func distinctName(path, name string) string {
	words := strings.FieldsFunc(strings.ToLower(path), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r)
	})
	for _, word := range slices.Backward(words) {
		switch {
		case word == name || word == "internal" || word == "pkg" || !token.IsIdentifier(word):
		case strings.Contains(word, name):
			return word
		default:
			return word + name
		}
	}
	return "upstream" + name
}

// claim takes the wanted name if it is free, or else the fallback, with a number if need be.
func (w *writer) claim(wanted, fallback string) string {
	isFree := func(name string) bool {
		return !w.taken[name] && !slices.Contains(reservedNames, name) && types.Universe.Lookup(name) == nil
	}
	name := wanted
	if !token.IsIdentifier(name) || !isFree(name) {
		name = fallback
	}
	for n := 2; !isFree(name); n++ {
		name = fallback + strconv.Itoa(n)
	}
	w.taken[name] = true
	return name
}
