package trace

import (
	"go/ast"
	"go/constant"
	"go/token"

	"inspect/quote"
	"inspect/source"
	"inspect/value"
)

// Evaluate gives the value of an expression, and records what its calls change.
func (t *Tracer) Evaluate(expr ast.Expr, s *value.Scope) value.Value {
	t.Path.Step(expr.Pos())
	switch expr := expr.(type) {
	case *ast.BasicLit:
		return &value.Code{Parts: []value.Value{expr.Value}, Constant: constant.MakeFromLiteral(expr.Value, expr.Kind, 0)}
	case *ast.Ident:
		return t.identifier(expr, s)
	case *ast.ParenExpr:
		return t.Evaluate(expr.X, s)
	case *ast.FuncLit:
		return &value.Function{
			Signature: expr.Type, Body: expr.Body, Scope: s, Literal: expr,
			Quote: func() *value.Code { return t.quote(expr, s) },
		}
	case *ast.CompositeLit:
		return t.composite(expr, source.Type{}, s)
	case *ast.SelectorExpr:
		return t.member(t.Evaluate(expr.X, s), expr.Sel.Name, expr.Sel.Pos())
	case *ast.CallExpr:
		return t.callExpression(expr, s)
	case *ast.IndexExpr:
		return t.index(expr, s)
	case *ast.StarExpr:
		return value.Dereference(t.Evaluate(expr.X, s))
	case *ast.UnaryExpr:
		return t.unary(expr, s)
	case *ast.BinaryExpr:
		return value.Binary(t.Evaluate(expr.X, s), expr.Op, t.Evaluate(expr.Y, s))
	case *ast.TypeAssertExpr:
		return t.assertion(expr, s)
	}
	quoted := t.quote(expr, s)
	quoted.At = expr.Pos()
	return quoted
}

func (t *Tracer) assertion(expr *ast.TypeAssertExpr, s *value.Scope) value.Value {
	inner := t.Evaluate(expr.X, s)
	if _, isCode := inner.(*value.Code); !isCode || expr.Type == nil {
		return inner
	}
	return &value.Code{
		Parts:  []value.Value{value.Operand(inner, token.HighestPrec), ".(", t.quote(expr.Type, s), ")"},
		Type:   s.Type(expr.Type),
		Base:   inner,
		At:     expr.Pos(),
		Expand: func() value.Value { return inner },
	}
}

// composite evaluates a literal. Inside another literal, the type may be implied instead of written.
func (t *Tracer) composite(expr *ast.CompositeLit, implied source.Type, s *value.Scope) value.Value {
	typ, spelling := implied, value.Value("")
	if expr.Type != nil {
		typ, spelling = s.Type(expr.Type), t.quote(expr.Type, s)
	}
	var elementType source.Type
	element := func(expr ast.Expr) value.Value {
		if inner, ok := expr.(*ast.CompositeLit); ok {
			return t.composite(inner, elementType, s)
		}
		return t.Evaluate(expr, s)
	}

	underlying := typ.Underlying()
	if array, ok := underlying.Expr.(*ast.ArrayType); ok {
		elementType = source.Type{Expr: array.Elt, File: underlying.File}
		made := &value.List{Spelling: spelling}
		for _, each := range expr.Elts {
			made.Elements = append(made.Elements, element(each))
		}
		return made
	}

	mapType, isMap := underlying.Expr.(*ast.MapType)
	if isMap {
		elementType = source.Type{Expr: mapType.Value, File: underlying.File}
	}
	made := &value.Record{Type: typ, Spelling: spelling, At: expr.Pos()}
	fields := typ.Fields()
	for i, each := range expr.Elts {
		var next value.Entry
		if pair, keyed := each.(*ast.KeyValueExpr); keyed {
			each = pair.Value
			if name, ok := pair.Key.(*ast.Ident); ok && !isMap {
				next.Field = name.Name
			} else {
				next.Key = element(pair.Key)
			}
		} else if i < len(fields) {
			next.Field = fields[i].Name
		}
		next.Value = value.AsArgument(next.Field, element(each))
		made.Entries = append(made.Entries, next)
	}
	return made
}

func (t *Tracer) index(expr *ast.IndexExpr, s *value.Scope) value.Value {
	container := t.Evaluate(expr.X, s)
	if generic, ok := container.(*value.Function); ok && !generic.Importable() {
		return generic
	}
	key := t.Evaluate(expr.Index, s)
	if known, ok := container.(*value.List); ok {
		if i, ok := indexIn(known, key); ok {
			return known.Elements[i]
		}
	}
	element := value.Text(value.Operand(container, token.HighestPrec), "[", key, "]")
	element.Base, element.At = container, expr.Pos()
	return element
}

func indexIn(known *value.List, key value.Value) (int, bool) {
	i, exact := constant.Int64Val(constant.ToInt(value.ConstantOf(key)))
	return int(i), exact && i >= 0 && int(i) < len(known.Elements)
}

func (t *Tracer) unary(expr *ast.UnaryExpr, s *value.Scope) value.Value {
	if expr.Op == token.AND {
		if target := t.variableAt(expr.X, s); target != nil {
			return &value.Pointer{To: target}
		}
	}
	inner := t.Evaluate(expr.X, s)
	if _, isLiteral := ast.Unparen(expr.X).(*ast.CompositeLit); isLiteral && expr.Op == token.AND {
		if made, ok := inner.(*value.Record); ok {
			made.IsPointer = true
			return made
		}
	}
	if expr.Op == token.ARROW {
		return t.unknown(expr.Pos(), "comes from a channel")
	}
	made := value.Text(expr.Op.String(), value.Operand(inner, token.HighestPrec))
	made.Precedence = token.UnaryPrec
	switch known := value.ConstantOf(inner); {
	case expr.Op == token.NOT && known.Kind() == constant.Bool, expr.Op == token.SUB && known.Kind() == constant.Int:
		made.Constant = constant.UnaryOp(expr.Op, known, 0)
	case expr.Op == token.AND:
		made.Base, made.Type, made.Expand = inner, value.TypeOf(inner), func() value.Value { return inner }
	}
	return made
}

// quote keeps source as it is written, with the values that its names have in the scope.
func (t *Tracer) quote(root ast.Node, s *value.Scope) *value.Code {
	return quote.Source(root, s.File, func(id *ast.Ident) value.Value { return t.identifier(id, s) })
}

func (t *Tracer) spell(typ source.Type) *value.Code {
	return t.quote(typ.Expr, value.NewScope(typ.File))
}
