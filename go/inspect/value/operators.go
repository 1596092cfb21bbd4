package value

import (
	"go/constant"
	"go/token"

	"inspect/terraform"
)

// Binary applies an operator, and works out the result where the operands decide it.
func Binary(left Value, op token.Token, right Value) *Code {
	return &Code{
		Parts:      []Value{Operand(left, op.Precedence()), " " + op.String() + " ", Operand(right, op.Precedence()+1)},
		Precedence: op.Precedence(),
		Constant:   fold(left, op, right),
	}
}

func Dereference(v Value) Value {
	if address, ok := v.(*Pointer); ok {
		return address.To.Value
	}
	return &Code{
		Parts: []Value{"*", Operand(v, token.UnaryPrec)}, Precedence: token.UnaryPrec, Type: TypeOf(v), Base: v,
		Expand: func() Value { return v },
	}
}

// Operand puts v in parentheses if it binds less tightly than the operator that it is given to.
func Operand(v Value, precedence int) Value {
	own := 0
	switch v := v.(type) {
	case *Code:
		own = v.Precedence
	case *Pointer:
		own = token.UnaryPrec
	case *Record:
		if v.IsPointer {
			own = token.UnaryPrec
		}
	}
	if own != 0 && own < precedence {
		return Parenthesized{v}
	}
	return v
}

// A Parenthesized part loses its parentheses again if the value gets a name.
type Parenthesized struct{ Value Value }

// fold gives the constant result of an operator, or nil if the operands do not decide it.
func fold(left Value, op token.Token, right Value) constant.Value {
	a, b := ConstantOf(left), ConstantOf(right)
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

func areEqual(left, right Value) (equal, known bool) {
	a, b := ConstantOf(left), ConstantOf(right)
	switch {
	case a.Kind() != constant.Unknown && a.Kind() == b.Kind():
		return constant.Compare(a, token.EQL, b), true
	case left == UpstreamVersion:
		return false, isPlaceholder(right)
	case right == Nil:
		return isNil(left)
	}
	return false, false
}

func isNil(v Value) (answer, known bool) {
	switch v := v.(type) {
	case *List:
		return v.IsNil, true
	case *Code:
		if v.Type.Is("", "error") {
			return true, true // follow the way on which all goes well
		}
		framework, _ := terraform.Provides(v.Type)
		return v == Nil, v == Nil || v == Failure || framework != "" && v.Call != nil
	}
	return false, true
}
