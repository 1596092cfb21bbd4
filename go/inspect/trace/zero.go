package trace

import (
	"go/ast"
	"go/token"

	"inspect/source"
	"inspect/terraform"
	"inspect/value"
)

func (t *Tracer) zero(typ source.Type, at token.Pos) value.Value {
	if _, isPointer := typ.Expr.(*ast.StarExpr); isPointer || typ.Expr == nil {
		return value.Nil
	}
	switch underlying := typ.Underlying().Expr.(type) {
	case *ast.ArrayType:
		return &value.List{Spelling: t.spell(typ), IsNil: true}
	case *ast.StructType:
		return &value.Record{Type: typ, Spelling: t.spell(typ), At: at}
	case *ast.SelectorExpr:
		path, name := typ.Underlying().Named()
		if name == "ServeOpts" {
			return &value.Record{Type: typ, Spelling: t.spell(typ), At: at}
		}
		if framework, _ := terraform.Provides(typ); framework == "" && !terraform.IsServerType(path, name) {
			return &value.Code{Parts: []value.Value{"*new(", t.spell(typ), ")"}, Type: typ, Precedence: token.UnaryPrec}
		}
	case *ast.Ident:
		if zero := source.BasicZero(underlying.Name); zero != nil {
			return value.Literal(zero)
		}
	}
	return value.Nil
}
