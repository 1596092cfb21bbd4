package main

import (
	"go/ast"
	"slices"
	"strings"
)

// maxTypeDepth ends the walk through types that refer to themselves.
const maxTypeDepth = 6

// A typeRef is a type as the source spells it. The zero value is an unknown type.
type typeRef struct {
	expr ast.Expr
	file *file
}

// A field is a struct's field, a parameter or a result.
type field struct {
	name     string
	typ      typeRef
	embedded bool
}

func fieldsOf(list *ast.FieldList, f *file) []field {
	var fields []field
	if list == nil {
		return nil
	}
	for _, entry := range list.List {
		if len(entry.Names) == 0 {
			fields = append(fields, field{baseName(entry.Type), typeRef{entry.Type, f}, true})
		}
		for _, name := range entry.Names {
			fields = append(fields, field{name.Name, typeRef{entry.Type, f}, false})
		}
	}
	return fields
}

// named gives the import path and name of a named type, or of the one that it points to.
func (t typeRef) named() (path, name string) {
	switch expr := t.expr.(type) {
	case *ast.StarExpr:
		return typeRef{expr.X, t.file}.named()
	case *ast.IndexExpr:
		return typeRef{expr.X, t.file}.named()
	case *ast.SelectorExpr:
		return t.file.importPath(baseName(expr.X)), expr.Sel.Name
	case *ast.Ident:
		if found := t.file.lookup(expr.Name); found != nil {
			return found.file.pkg.path, expr.Name
		}
		return "", expr.Name
	}
	return "", ""
}

func (t typeRef) is(path, name string) bool {
	ownPath, ownName := t.named()
	return ownPath == path && ownName == name
}

// declaration finds a named type in the upstream's own source.
func (t typeRef) declaration() *declaration {
	if path, name := t.named(); path != "" {
		if found := t.file.pkg.module.member(path, name); found != nil && found.typeSpec != nil {
			return found
		}
	}
	return nil
}

// underlying follows the upstream's own type names, and pointers to them, as far as they go.
func (t typeRef) underlying() typeRef {
	for range maxTypeDepth {
		found := t.declaration()
		if found == nil {
			break
		}
		t = typeRef{found.typeSpec.Type, found.file}
	}
	return t
}

func (t typeRef) fields() []field {
	underlying := t.underlying()
	if structure, ok := underlying.expr.(*ast.StructType); ok {
		return fieldsOf(structure.Fields, underlying.file)
	}
	return nil
}

func (t typeRef) method(name string) *declaration {
	if found := t.declaration(); found != nil {
		return found.file.pkg.methods[found.name][name]
	}
	return nil
}

// promoter finds the embedded field through which the type has the named member.
func (t typeRef) promoter(name string, depth int) (field, bool) {
	for _, embedded := range t.fields() {
		if !embedded.embedded || depth > maxTypeDepth {
			continue
		}
		inner := embedded.typ
		_, deeper := inner.promoter(name, depth+1)
		if deeper || inner.method(name) != nil ||
			slices.ContainsFunc(inner.fields(), func(f field) bool { return f.name == name }) ||
			inner.is(sdkV2Schema, "Provider") && slices.Contains(sdkProviderMembers, name) {
			return embedded, true
		}
	}
	return field{}, false
}

// results gives the result types of a function type, and whether the type is known to be one.
func (t typeRef) results() ([]field, bool) {
	underlying := t.underlying()
	if signature, ok := underlying.expr.(*ast.FuncType); ok {
		return fieldsOf(signature.Results, underlying.file), true
	}
	return nil, false
}

// mentionsServer reports whether the type is spelled with a type of the libraries that serve and mux providers.
func (t typeRef) mentionsServer() bool {
	if t.expr == nil {
		return false
	}
	if _, isStruct := t.underlying().expr.(*ast.StructType); !isStruct {
		t = t.underlying()
	}
	for node := range ast.Preorder(t.expr) {
		if selector, ok := node.(*ast.SelectorExpr); ok && isServerType(typeRef{selector, t.file}.named()) {
			return true
		}
	}
	return false
}

// provides tells which framework's provider the type is, and how many calls lie between the two: 1 for a factory.
// The framework is "" for any other type.
func (t typeRef) provides() (framework string, calls int) {
	for ; calls < maxTypeDepth; calls++ {
		underlying := t.underlying()
		switch path, name := underlying.named(); {
		case path == sdkV2Schema && name == "Provider":
			return sdkV2, calls
		case path == sdkV1Schema && name == "Provider", path == sdkV1Terraform && name == "ResourceProvider":
			return sdkV1, calls
		case path == sdkV2Plugin && name == "ProviderFunc":
			return sdkV2, calls + 1
		case path == sdkV1Plugin && name == "ProviderFunc", path == sdkV1Terraform && name == "ResourceProviderFactory":
			return sdkV1, calls + 1
		case t.isFrameworkProvider(0):
			return pluginFramework, calls
		}
		signature, ok := underlying.expr.(*ast.FuncType)
		results, _ := underlying.results()
		if !ok || signature.Params.NumFields() > 0 || !isValueAndMaybeError(results) {
			break
		}
		t = results[0].typ
	}
	return "", 0
}

func (t typeRef) isFrameworkProvider(depth int) bool {
	path, name := t.underlying().named()
	if path == frameworkProvider {
		return name == "Provider" || strings.HasPrefix(name, "ProviderWith")
	}
	if t.method("Resources") != nil && t.method("DataSources") != nil && t.method("Configure") != nil {
		return true
	}
	members := t.fields()
	if contract, ok := t.underlying().expr.(*ast.InterfaceType); ok {
		members = fieldsOf(contract.Methods, t.underlying().file)
	}
	return depth < maxTypeDepth && slices.ContainsFunc(members, func(f field) bool {
		return f.embedded && f.typ.isFrameworkProvider(depth+1)
	})
}

func isValueAndMaybeError(results []field) bool {
	return len(results) == 1 || len(results) == 2 && results[1].typ.is("", "error")
}

func isVariadic(parameters []field) bool {
	if len(parameters) == 0 {
		return false
	}
	_, variadic := parameters[len(parameters)-1].typ.expr.(*ast.Ellipsis)
	return variadic
}
