package value

import (
	"go/constant"
	"go/token"
	"testing"
)

func text(s string) *Code { return Literal(constant.MakeString(s)) }

func TestBinaryWorksOutWhatItsOperandsDecide(t *testing.T) {
	yes, no, open := Literal(constant.MakeBool(true)), Literal(constant.MakeBool(false)), Text("f()")
	one, two := Literal(constant.MakeInt64(1)), Literal(constant.MakeInt64(2))
	for name, c := range map[string]struct {
		got  *Code
		want string
	}{
		"texts":                   {Binary(text("a"), token.ADD, text("b")), `"ab"`},
		"numbers":                 {Binary(one, token.SUB, two), "-1"},
		"order":                   {Binary(one, token.LSS, two), "true"},
		"one side decides or":     {Binary(open, token.LOR, yes), "true"},
		"one side decides and":    {Binary(no, token.LAND, open), "false"},
		"the other side matters":  {Binary(yes, token.LAND, open), "unknown"},
		"a release is not dev":    {Binary(UpstreamVersion, token.EQL, text("dev")), "false"},
		"a release may be 1.0":    {Binary(UpstreamVersion, token.EQL, text("1.0")), "unknown"},
		"a failure is not nil":    {Binary(Failure, token.NEQ, Nil), "true"},
		"an unset list is nil":    {Binary(&List{IsNil: true}, token.EQL, Nil), "true"},
		"a call's result is open": {Binary(open, token.EQL, Nil), "unknown"},
	} {
		if got := ConstantOf(c.got).ExactString(); got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}

func TestOperandIsParenthesizedWhenItBindsLessTightly(t *testing.T) {
	sum := Binary(Text("a"), token.ADD, Text("b"))
	for name, c := range map[string]struct {
		operand    Value
		precedence int
		want       bool
	}{
		"a sum in a product":     {sum, token.MUL.Precedence(), true},
		"a sum in a comparison":  {sum, token.EQL.Precedence(), false},
		"&T{} before a selector": {&Record{IsPointer: true}, token.HighestPrec, true},
		"T{} before a selector":  {&Record{}, token.HighestPrec, false},
	} {
		if _, got := Operand(c.operand, c.precedence).(Parenthesized); got != c.want {
			t.Errorf("%s: got %t, want %t", name, got, c.want)
		}
	}
}

func TestAsArgumentReplacesOnlyAPlaceholderOfTheProvidersVersion(t *testing.T) {
	for _, c := range []struct {
		parameter, argument string
		want                bool
	}{
		{"version", "dev", true},
		{"providerVersion", "", true},
		{"ver", "v0.0.0-local", true},
		{"version", "1.2.0-dev", true},
		{"version", "1.2.0", false},
		{"apiVersion", "", false},
		{"terraformVersion", "", false},
		{"conversion", "none", false},
		{"stage", "dev", false},
	} {
		if got := AsArgument(c.parameter, text(c.argument)) == Value(UpstreamVersion); got != c.want {
			t.Errorf("%s = %q: got %t, want %t", c.parameter, c.argument, got, c.want)
		}
	}
}
