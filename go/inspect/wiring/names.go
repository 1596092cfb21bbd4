package wiring

import (
	"go/token"
	"go/types"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"inspect/terraform"
	"inspect/value"
)

// reservedNames are in use where the wiring is pasted.
var reservedNames = []string{
	"shim", "shimv1", "shimv2", "tfbridge", "pfbridge", "tokens", "version", "upstreamVersion", "must", "metadata", "info",
	"err", "main", "init", "_",
}

func (w *writer) nameVariable(v value.Value) string {
	fallback := "shared"
	if framework, calls := terraform.Provides(value.TypeOf(v)); framework != "" && calls == 0 {
		fallback = "primary"
	}
	w.variables[v] = w.claim(value.VariableName(v), fallback)
	return w.variables[v]
}

func (w *writer) nameImports() []Import {
	imports := []Import{}
	for _, path := range slices.Sorted(maps.Keys(w.packages)) {
		name := w.mod.PackageName(string(path))
		w.packages[path] = w.claim(name, distinctName(string(path), name))
		imports = append(imports, Import{Name: w.packages[path], Path: string(path), Renamed: w.packages[path] != name})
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
