package trace

import (
	"go/ast"
	"go/token"
	"slices"

	"inspect/source"
	"inspect/terraform"
	"inspect/value"
)

// A Site is the place of a call.
type Site struct {
	At     token.Pos
	Spread bool // the last argument is a slice of unknown contents, followed by "..."
}

func (t *Tracer) callExpression(expr *ast.CallExpr, s *value.Scope) value.Value {
	callee := t.Evaluate(expr.Fun, s)
	if builtin, ok := callee.(*value.Code); ok && builtin.External.Path == "" && len(expr.Args) > 0 {
		if made := t.allocation(builtin.External.Name, expr, s); made != nil {
			return made
		}
	}

	var args []value.Value
	for _, arg := range expr.Args {
		evaluated := t.Evaluate(arg, s)
		if several, ok := evaluated.(value.Tuple); ok {
			args = append(args, several...)
		} else {
			args = append(args, evaluated)
		}
	}
	here := Site{At: expr.Pos()}
	if expr.Ellipsis.IsValid() && len(args) > 0 {
		last := len(args) - 1
		if known, ok := args[last].(*value.List); ok {
			args = append(args[:last], known.Elements...)
		} else if args[last] == value.Nil {
			args = args[:last]
		} else {
			here.Spread = true
		}
	}

	if _, isCode := callee.(*value.Code); isCode && len(args) == 1 {
		if target := (s.Type(ast.Unparen(expr.Fun))); isConversion(target, s) {
			return convert(callee, target, args[0], here)
		}
	}
	return t.call(callee, args, here)
}

func (t *Tracer) call(callee value.Value, args []value.Value, here Site) value.Value {
	t.Path.Step(here.At)
	switch callee := callee.(type) {
	case *value.Server:
		return callee
	case *value.Function:
		args = slices.Clone(args)
		for i, parameter := range source.FieldsOf(callee.Signature.Params, callee.Scope.File) {
			if i < len(args) {
				args[i] = value.AsArgument(parameter.Name, args[i])
			}
		}
		if t.mustFollow(callee, args) {
			return t.enter(callee, args, here)
		}
		written := t.WriteCall(callee, args, here)
		written.Expand = func() value.Value { return t.enter(callee, args, here) }
		if callee.Receiver != nil {
			written.Call.Inputs = append(written.Call.Inputs, callee.Receiver)
		} else {
			written.Call.Package = callee.Declared.File.Package.Path
		}
		return t.withResults(written, value.TypeOf(callee))
	case *value.Code:
		return t.callUnseen(callee, args, here)
	}
	return t.unknown(here.At, "comes from a call that cannot be followed")
}

// callUnseen calls a function whose body is not at hand.
func (t *Tracer) callUnseen(callee *value.Code, args []value.Value, here Site) value.Value {
	if callee.External.Name != "" {
		if known := t.libraryCall(callee.External, args, here); known != nil {
			return known
		}
	}
	if terraform.MentionsServer(callee.Type) {
		if opened := t.Effects.Open(callee); opened != value.Value(callee) {
			return t.call(opened, args, here)
		}
	}
	written := t.WriteCall(callee, args, here)
	if callee.Base != nil {
		written.Call.Inputs = append(written.Call.Inputs, callee.Base)
	}
	written.Call.Package = callee.External.Path
	written.Expand = func() value.Value {
		if opened := t.Effects.Open(callee); opened != value.Value(callee) {
			return t.call(opened, args, here)
		}
		return nil
	}
	if callee.External == (value.ExternalName{Path: "os", Name: "Getenv"}) {
		written.Call = nil // reads better repeated than named
	}
	return t.withResults(written, callee.Type)
}

// WriteCall writes a call down instead of following it.
func (t *Tracer) WriteCall(callee value.Value, args []value.Value, here Site) *value.Code {
	for _, arg := range args {
		t.escape(arg, here.At)
	}
	parts := append([]value.Value{value.Operand(callee, token.HighestPrec), "("}, value.CommaSeparated(args)...)
	if here.Spread {
		parts = append(parts, "...")
	}
	return &value.Code{Parts: append(parts, ")"), At: here.At, Call: &value.PendingCall{Inputs: slices.Clone(args)}}
}

// escape forgets the servers that a call which is not followed could change through this argument.
func (t *Tracer) escape(arg value.Value, at token.Pos) {
	var exposed []*value.Variable
	switch arg := arg.(type) {
	case *value.Pointer:
		exposed = append(exposed, arg.To)
	case *value.Function:
		if arg.Literal != nil {
			for _, name := range source.ChangedNames(arg.Literal) {
				exposed = append(exposed, t.variableAt(name, arg.Scope))
			}
		}
	}
	for _, each := range exposed {
		if each == nil {
			continue
		}
		if _, isList := each.Value.(*value.List); isList || value.IsServer(each.Value) || each.Value == value.Nil {
			each.Value = t.unknown(at, "is changed by a call that cannot be followed")
		}
	}
}

// libraryCall gives the result of a call outside the upstream whose meaning is known, or nil.
func (t *Tracer) libraryCall(callee value.ExternalName, args []value.Value, here Site) value.Value {
	if callee.Path == "" {
		return t.builtinCall(callee.Name, args, here)
	}
	for _, meaning := range t.libraries {
		if known := meaning(t, callee, args, here); known != nil {
			return known
		}
	}
	return nil
}

// Produce calls a factory and gives its product, without any error beside it.
func (t *Tracer) Produce(factory value.Value, here Site) value.Value {
	if factory == value.Nil {
		return factory
	}
	return value.First(t.call(factory, nil, Site{At: here.At}))
}
