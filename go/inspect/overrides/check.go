package overrides

import (
	"go/ast"
	"go/types"
	"strings"

	"inspect/paths"
	"inspect/problem"
	"inspect/source"
	"inspect/value"
)

// checkOverride finds the mistakes that would otherwise surface much later, as compiler errors.
func checkOverride(root ast.Expr, s *value.Scope) {
	labels := map[ast.Node]bool{}
	ast.Inspect(root, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.FuncLit:
			return false
		case *ast.SelectorExpr:
			labels[node.Sel] = true
		case *ast.KeyValueExpr:
			labels[node.Key] = true
		case *ast.CallExpr:
			checkArguments(node, s.File)
		case *ast.Ident:
			name := node.Name
			found := s.File.Lookup(name)
			switch {
			case labels[node], s.Find(name) != nil, found != nil && found.Importable():
			case found != nil:
				paths.Fail(problem.BadOverride, "%s is not exported.", name)
			case name == "primary":
				paths.Fail(problem.BadOverride, "It uses primary, so an SDK provider's constructor must come before it.")
			case s.File.ImportPath(name) == "" && types.Universe.Lookup(name) == nil:
				paths.Fail(problem.BadOverride, "The package %s has no %s.", s.File.Package.Path, name)
			}
		}
		return true
	})
}

func checkArguments(call *ast.CallExpr, f *source.File) {
	name, ok := call.Fun.(*ast.Ident)
	if !ok {
		return
	}
	callee := f.Lookup(name.Name)
	if callee == nil || callee.Function == nil || !callee.Importable() {
		return
	}
	parameters := source.FieldsOf(callee.Function.Type.Params, callee.File)
	if given := len(call.Args); given != len(parameters) && (!source.IsVariadic(parameters) || given < len(parameters)-1) {
		declared := strings.TrimPrefix(types.ExprString(callee.Function.Type), "func")
		paths.Fail(problem.BadOverride, "Its arguments do not match %s%s at %s.",
			callee.Name, declared, f.Package.Module.Where(callee.Function.Pos()))
	}
}
