package trace

import (
	"go/ast"
	"go/constant"
	"slices"

	"inspect/paths"
	"inspect/value"
)

func (t *Tracer) builtinCall(name string, args []value.Value, here Site) value.Value {
	if name == "panic" {
		paths.Stop()
	}
	if len(args) == 0 {
		return nil
	}
	known, ok := args[0].(*value.List)
	if name == "append" && args[0] == value.Nil {
		known, ok = &value.List{Spelling: t.unknown(here.At, "is a list of unknown type")}, true
	}
	switch {
	case ok && name == "append" && !here.Spread:
		return &value.List{Spelling: known.Spelling, Elements: slices.Concat(known.Elements, args[1:])}
	case ok && name == "len":
		return value.Literal(constant.MakeInt64(int64(len(known.Elements))))
	case ok && name == "copy":
		known.Elements = append(known.Elements, t.unknown(here.At, "is copied from another list"))
	}
	return nil
}

// allocation evaluates new and make, whose first argument is a type. It returns nil for any other call.
func (t *Tracer) allocation(builtin string, expr *ast.CallExpr, s *value.Scope) value.Value {
	if builtin != "new" && builtin != "make" {
		return nil
	}
	typ := s.Type(expr.Args[0])
	switch zero := t.zero(typ, expr.Pos()).(type) {
	case *value.Record:
		zero.IsPointer = true
		return zero
	case *value.List:
		if builtin == "new" || len(expr.Args) < 2 {
			break
		}
		size, exact := constant.Int64Val(constant.ToInt(value.ConstantOf(t.Evaluate(expr.Args[1], s))))
		if exact && size >= 0 && size < maxDepth {
			unset := t.unknown(expr.Pos(), "is never set")
			return &value.List{Spelling: zero.Spelling, Elements: slices.Repeat([]value.Value{unset}, int(size))}
		}
	}
	return nil
}

// IsFlagPackage tells the packages whose flag sets have the same methods as they have functions.
func IsFlagPackage(path string) bool {
	return path == "flag" || path == "github.com/spf13/pflag"
}
