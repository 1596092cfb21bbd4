package main

import (
	"go/ast"
	"go/constant"
	"go/token"
	"strings"
)

// fold gives the constant result of an operator, or nil if the operands do not decide it.
func fold(left value, op token.Token, right value) constant.Value {
	a, b := constantOf(left), constantOf(right)
	switch op {
	case token.LAND, token.LOR:
		for _, side := range []constant.Value{a, b} {
			if side.Kind() == constant.Bool && constant.BoolVal(side) == (op == token.LOR) {
				return side
			}
		}
		if a.Kind() == constant.Bool && b.Kind() == constant.Bool {
			return a
		}
	case token.EQL, token.NEQ:
		if equal, known := areEqual(left, right); known {
			return constant.MakeBool(equal == (op == token.EQL))
		}
	case token.LSS, token.LEQ, token.GTR, token.GEQ:
		if a.Kind() == constant.Int && b.Kind() == constant.Int {
			return constant.MakeBool(constant.Compare(a, op, b))
		}
	case token.ADD, token.SUB:
		if a.Kind() == b.Kind() && (a.Kind() == constant.Int || a.Kind() == constant.String && op == token.ADD) {
			return constant.BinaryOp(a, op, b)
		}
	}
	return nil
}

func areEqual(left, right value) (equal, known bool) {
	a, b := constantOf(left), constantOf(right)
	switch {
	case a.Kind() != constant.Unknown && a.Kind() == b.Kind():
		return constant.Compare(a, token.EQL, b), true
	case left == upstreamVersion:
		return false, isPlaceholder(right)
	case right == nilValue:
		return isNil(left)
	}
	return false, false
}

func isNil(v value) (answer, known bool) {
	switch v := v.(type) {
	case *list:
		return v.isNil, true
	case *code:
		if v.typ.is("", "error") {
			return true, true // follow the way on which all goes well
		}
		framework, _ := v.typ.provides()
		return v == nilValue, v == nilValue || v == failure || framework != "" && v.call != nil
	}
	return false, true
}

// failure stands for any error that the upstream makes itself, and succeeded for one that a call might return.
var (
	failure   = text(namespace("errors"), `.New("failed")`)
	succeeded = nilValue
)

func namesError(target ast.Expr) bool {
	name := baseName(target)
	return strings.HasPrefix(name, "err") || strings.HasSuffix(name, "Err")
}

// decide answers a condition. If it had to choose, another path takes the other answer.
func (t *tracer) decide(condition value, at token.Pos) (taken, chosen bool) {
	if known := constantOf(condition); known.Kind() == constant.Bool {
		return constant.BoolVal(known), false
	}
	return t.choose(at), true
}
