package main

import (
	"go/ast"
	"go/constant"
	"go/token"
)

func (t *tracer) evaluate(expr ast.Expr, s *scope) value {
	t.step(expr.Pos())
	switch expr := expr.(type) {
	case *ast.BasicLit:
		return &code{parts: []value{expr.Value}, constant: constant.MakeFromLiteral(expr.Value, expr.Kind, 0)}
	case *ast.Ident:
		return t.identifier(expr, s)
	case *ast.ParenExpr:
		return t.evaluate(expr.X, s)
	case *ast.FuncLit:
		return &function{signature: expr.Type, body: expr.Body, scope: s, literal: expr}
	case *ast.CompositeLit:
		return t.composite(expr, typeRef{}, s)
	case *ast.SelectorExpr:
		return t.member(t.evaluate(expr.X, s), expr.Sel.Name, expr.Sel.Pos())
	case *ast.CallExpr:
		return t.callExpression(expr, s)
	case *ast.IndexExpr:
		return t.index(expr, s)
	case *ast.StarExpr:
		return t.dereference(t.evaluate(expr.X, s))
	case *ast.UnaryExpr:
		return t.unary(expr, s)
	case *ast.BinaryExpr:
		return t.binary(t.evaluate(expr.X, s), expr.Op, t.evaluate(expr.Y, s))
	case *ast.TypeAssertExpr:
		return t.assertion(expr, s)
	}
	quoted := t.quote(expr, s)
	quoted.at = expr.Pos()
	return quoted
}

func (t *tracer) assertion(expr *ast.TypeAssertExpr, s *scope) value {
	inner := t.evaluate(expr.X, s)
	if _, isCode := inner.(*code); !isCode || expr.Type == nil {
		return inner
	}
	return &code{
		parts:  []value{operand(inner, token.HighestPrec), ".(", t.quote(expr.Type, s), ")"},
		typ:    typeRef{expr.Type, s.file},
		base:   inner,
		at:     expr.Pos(),
		expand: func() value { return inner },
	}
}

// composite evaluates a literal. Inside another literal, the type may be implied instead of written.
func (t *tracer) composite(expr *ast.CompositeLit, implied typeRef, s *scope) value {
	typ, spelling := implied, value("")
	if expr.Type != nil {
		typ, spelling = typeRef{expr.Type, s.file}, t.quote(expr.Type, s)
	}
	var elementType typeRef
	element := func(expr ast.Expr) value {
		if inner, ok := expr.(*ast.CompositeLit); ok {
			return t.composite(inner, elementType, s)
		}
		return t.evaluate(expr, s)
	}

	underlying := typ.underlying()
	if array, ok := underlying.expr.(*ast.ArrayType); ok {
		elementType = typeRef{array.Elt, underlying.file}
		made := &list{spelling: spelling}
		for _, each := range expr.Elts {
			made.elements = append(made.elements, element(each))
		}
		return made
	}

	mapType, isMap := underlying.expr.(*ast.MapType)
	if isMap {
		elementType = typeRef{mapType.Value, underlying.file}
	}
	made := &record{typ: typ, spelling: spelling, at: expr.Pos()}
	fields := typ.fields()
	for i, each := range expr.Elts {
		var next entry
		if pair, keyed := each.(*ast.KeyValueExpr); keyed {
			each = pair.Value
			if name, ok := pair.Key.(*ast.Ident); ok && !isMap {
				next.field = name.Name
			} else {
				next.key = element(pair.Key)
			}
		} else if i < len(fields) {
			next.field = fields[i].name
		}
		next.value = asArgument(next.field, element(each))
		made.entries = append(made.entries, next)
	}
	return made
}

func (t *tracer) index(expr *ast.IndexExpr, s *scope) value {
	container := t.evaluate(expr.X, s)
	if generic, ok := container.(*function); ok && !generic.importable() {
		return generic
	}
	key := t.evaluate(expr.Index, s)
	if known, ok := container.(*list); ok {
		if i, ok := indexIn(known, key); ok {
			return known.elements[i]
		}
	}
	return &code{parts: []value{operand(container, token.HighestPrec), "[", key, "]"}, base: container, at: expr.Pos()}
}

func indexIn(known *list, key value) (int, bool) {
	i, exact := constant.Int64Val(constant.ToInt(constantOf(key)))
	return int(i), exact && i >= 0 && int(i) < len(known.elements)
}

func (t *tracer) dereference(v value) value {
	if address, ok := v.(*pointer); ok {
		return address.to.value
	}
	return &code{
		parts: []value{"*", operand(v, token.UnaryPrec)}, precedence: token.UnaryPrec, typ: typeOf(v), base: v,
		expand: func() value { return v },
	}
}

func (t *tracer) unary(expr *ast.UnaryExpr, s *scope) value {
	if expr.Op == token.AND {
		if target := t.variableAt(expr.X, s); target != nil {
			return &pointer{target}
		}
	}
	inner := t.evaluate(expr.X, s)
	if _, isLiteral := ast.Unparen(expr.X).(*ast.CompositeLit); isLiteral && expr.Op == token.AND {
		if made, ok := inner.(*record); ok {
			made.isPointer = true
			return made
		}
	}
	if expr.Op == token.ARROW {
		return t.unknown(expr.Pos(), "comes from a channel")
	}
	made := &code{parts: []value{expr.Op.String(), operand(inner, token.HighestPrec)}, precedence: token.UnaryPrec}
	switch known := constantOf(inner); {
	case expr.Op == token.NOT && known.Kind() == constant.Bool, expr.Op == token.SUB && known.Kind() == constant.Int:
		made.constant = constant.UnaryOp(expr.Op, known, 0)
	case expr.Op == token.AND:
		made.base, made.typ, made.expand = inner, typeOf(inner), func() value { return inner }
	}
	return made
}

func (t *tracer) binary(left value, op token.Token, right value) *code {
	return &code{
		parts:      []value{operand(left, op.Precedence()), " " + op.String() + " ", operand(right, op.Precedence()+1)},
		precedence: op.Precedence(),
		constant:   fold(left, op, right),
	}
}
