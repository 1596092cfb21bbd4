package trace

import (
	"go/ast"

	"inspect/paths"
	"inspect/problem"
	"inspect/source"
	"inspect/value"
)

// enter follows a call into the function's body and gives what it returns.
func (t *Tracer) enter(callee *value.Function, args []value.Value, here Site) value.Value {
	if t.depth >= maxDepth {
		paths.Fail(problem.Untraceable, "The calls at %s nest too deeply to follow.", t.Module.Where(here.At))
	}
	t.depth++
	defer func() { t.depth-- }()

	s := callee.Scope.Child()
	t.Effects.KeepInits(s.File.Package)
	if callee.Receiver != nil {
		t.bind(source.FieldsOf(callee.Declared.Function.Recv, s.File), []value.Value{callee.Receiver}, Site{At: here.At}, s)
	}
	t.bind(source.FieldsOf(callee.Signature.Params, s.File), args, here, s)
	results := source.FieldsOf(callee.Signature.Results, s.File)
	for _, each := range results {
		if !each.Embedded {
			t.Define(s, each.Name, t.zero(each.Type, here.At))
		}
	}

	returned := t.block(callee.Body.List, s).returned
	if returned == nil {
		for _, each := range results {
			if named := s.Variables[each.Name]; named != nil {
				returned = append(returned, named.Value)
			} else {
				returned = append(returned, t.unknown(here.At, "the call does not return"))
			}
		}
	}
	if len(returned) != 1 {
		return returned
	}
	if len(results) > 1 {
		return t.unpack(returned[0], len(results), results[len(results)-1].Type.Is("", "error"), here.At)
	}
	return returned[0]
}

func (t *Tracer) bind(parameters []source.Field, args []value.Value, here Site, s *value.Scope) {
	for i, parameter := range parameters {
		var given value.Value
		switch rest, variadic := parameter.Type.Expr.(*ast.Ellipsis); {
		case parameter.Embedded:
			continue
		case variadic && here.Spread && len(args) != i+1:
			given = t.unknown(here.At, "is a list of unknown length")
		case variadic && !here.Spread:
			spelling := value.Text("[]", t.quote(rest.Elt, s))
			given = &value.List{Spelling: spelling, Elements: args[min(i, len(args)):], IsNil: i >= len(args)}
		case i < len(args):
			given = args[i]
		default:
			given = t.unknown(here.At, "is one of several results of an unknown function")
		}
		t.Define(s, parameter.Name, given)
	}
}
