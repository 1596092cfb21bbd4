package trace

import (
	"go/ast"

	"inspect/source"
	"inspect/terraform"
	"inspect/value"
)

func isConversion(target source.Type, s *value.Scope) bool {
	switch expr := target.Expr.(type) {
	case *ast.FuncType, *ast.ArrayType:
		return true
	case *ast.Ident:
		if s.Find(expr.Name) != nil {
			return false
		}
	}
	path, name := target.Named()
	return target.Declaration() != nil || path == "" && source.BasicZero(name) != nil ||
		name == "ProviderFunc" && terraform.ServingFunctions[path] != nil ||
		path == terraform.FrameworkProvider && name == "Provider" ||
		!terraform.IsMux(path) && terraform.IsServerType(path, name) && name != "NewGRPCProviderServer"
}

func convert(spelling value.Value, target source.Type, v value.Value, here Site) value.Value {
	framework, _ := terraform.Provides(target)
	if framework != "" || terraform.MentionsServer(target) {
		return v
	}
	converted := value.Text(spelling, "(", v, ")")
	converted.Type, converted.At, converted.Expand = target, here.At, func() value.Value { return v }
	_, name := target.Underlying().Named()
	if zero := source.BasicZero(name); zero != nil && zero.Kind() == value.ConstantOf(v).Kind() {
		converted.Constant = value.ConstantOf(v)
	}
	return converted
}
