package value

import (
	"go/ast"
	"go/token"

	"inspect/problem"
	"inspect/source"
)

// NameOf spells a declaration as another package would.
func NameOf(d *source.Declaration, at token.Pos) *Code {
	if d.Importable() {
		return &Code{Parts: []Value{Namespace(d.File.Package.Path), "." + d.Name}, At: at}
	}
	reason := "is not exported"
	if d.File.Package.Name == "main" {
		reason = "is in package main"
	}
	return &Code{At: at, Problem: problem.New(problem.Unimportable,
		"The provider needs %s (%s), which %s, so no other package can use it.", d.Name, d.File.Package.Module.Where(at), reason)}
}

// Selector writes owner.name down without looking into it.
func Selector(mod *source.Module, owner Value, name string, at token.Pos) *Code {
	selected := &Code{Parts: []Value{Operand(owner, token.HighestPrec), "." + name}, Base: owner, At: at}
	if !ast.IsExported(name) {
		selected.Problem = UnexportedMember(mod, name, at)
	}
	return selected
}

func UnexportedMember(mod *source.Module, name string, at token.Pos) *problem.Problem {
	return problem.New(problem.Unimportable,
		"The provider needs the unexported field or method %s (%s), so no other package can build it.",
		name, mod.Where(at))
}

// Unknown makes a value that is a problem only if the provider turns out to depend on it.
func Unknown(mod *source.Module, at token.Pos, reason string) *Code {
	return &Code{At: at, Problem: problem.New(problem.Untraceable, "The provider depends on a value at %s that %s.",
		mod.Where(at), reason)}
}

// PackageOf gives the import path of a qualified name, or "".
func PackageOf(v Value) string {
	if named, ok := v.(*Code); ok && len(named.Parts) == 2 {
		pkg, _ := named.Parts[0].(Namespace)
		return string(pkg)
	}
	return ""
}

// VariableName gives the name under which the upstream keeps a built value, or "".
func VariableName(v Value) string {
	switch v := v.(type) {
	case *Code:
		return v.name
	case *Record:
		return v.name
	}
	return ""
}

// SetVariableName remembers the name, to be used again if the value is written to a variable.
func SetVariableName(v Value, name string) {
	switch v := v.(type) {
	case *Code:
		v.name = name
	case *Record:
		v.name = name
	}
}
