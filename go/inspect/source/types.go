package source

import (
	"go/ast"
	"go/constant"
	"go/types"
)

// MaxTypeDepth ends the walk through types that refer to themselves.
const MaxTypeDepth = 6

// A Type is a type as the source spells it. The zero value is an unknown type.
type Type struct {
	Expr ast.Expr
	File *File
}

// A Field is a struct's field, a parameter or a result.
type Field struct {
	Name     string
	Type     Type
	Embedded bool
}

func FieldsOf(list *ast.FieldList, f *File) []Field {
	var fields []Field
	if list == nil {
		return nil
	}
	for _, entry := range list.List {
		if len(entry.Names) == 0 {
			fields = append(fields, Field{BaseName(entry.Type), Type{entry.Type, f}, true})
		}
		for _, name := range entry.Names {
			fields = append(fields, Field{name.Name, Type{entry.Type, f}, false})
		}
	}
	return fields
}

// Named gives the import path and name of a named type, or of the one that it points to.
func (t Type) Named() (path, name string) {
	switch expr := t.Expr.(type) {
	case *ast.StarExpr:
		return Type{expr.X, t.File}.Named()
	case *ast.IndexExpr:
		return Type{expr.X, t.File}.Named()
	case *ast.SelectorExpr:
		return t.File.ImportPath(BaseName(expr.X)), expr.Sel.Name
	case *ast.Ident:
		if found := t.File.Lookup(expr.Name); found != nil {
			return found.File.Package.Path, expr.Name
		}
		return "", expr.Name
	}
	return "", ""
}

func (t Type) Is(path, name string) bool {
	ownPath, ownName := t.Named()
	return ownPath == path && ownName == name
}

// Declaration finds a named type in the upstream's own source.
func (t Type) Declaration() *Declaration {
	if path, name := t.Named(); path != "" {
		if found := t.File.Package.Module.Member(path, name); found != nil && found.TypeSpec != nil {
			return found
		}
	}
	return nil
}

// Underlying follows the upstream's own type names, and pointers to them, as far as they go.
func (t Type) Underlying() Type {
	for range MaxTypeDepth {
		found := t.Declaration()
		if found == nil {
			break
		}
		t = Type{found.TypeSpec.Type, found.File}
	}
	return t
}

func (t Type) Fields() []Field {
	underlying := t.Underlying()
	if structure, ok := underlying.Expr.(*ast.StructType); ok {
		return FieldsOf(structure.Fields, underlying.File)
	}
	return nil
}

func (t Type) Method(name string) *Declaration {
	if found := t.Declaration(); found != nil {
		return found.File.Package.Methods[found.Name][name]
	}
	return nil
}

// Results gives the result types of a function type, and whether the type is known to be one.
func (t Type) Results() ([]Field, bool) {
	underlying := t.Underlying()
	if signature, ok := underlying.Expr.(*ast.FuncType); ok {
		return FieldsOf(signature.Results, underlying.File), true
	}
	return nil, false
}

func IsValueAndMaybeError(results []Field) bool {
	return len(results) == 1 || len(results) == 2 && results[1].Type.Is("", "error")
}

func IsVariadic(parameters []Field) bool {
	if len(parameters) == 0 {
		return false
	}
	_, variadic := parameters[len(parameters)-1].Type.Expr.(*ast.Ellipsis)
	return variadic
}

// BasicZero gives the zero value of a predeclared string, boolean or number type, or nil for any other name.
func BasicZero(typeName string) constant.Value {
	if object := types.Universe.Lookup(typeName); object != nil {
		if basic, ok := object.Type().(*types.Basic); ok {
			switch {
			case basic.Info()&types.IsString != 0:
				return constant.MakeString("")
			case basic.Info()&types.IsBoolean != 0:
				return constant.MakeBool(false)
			case basic.Info()&types.IsNumeric != 0:
				return constant.MakeInt64(0)
			}
		}
	}
	return nil
}
