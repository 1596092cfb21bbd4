package main

import "go/ast"

// enter follows a call into the function's body and gives what it returns.
func (t *tracer) enter(callee *function, args []value, here site) value {
	if t.depth >= maxDepth {
		t.fail(untraceable, "The calls at %s nest too deeply to follow.", t.mod.where(here.at))
	}
	t.depth++
	defer func() { t.depth-- }()

	s := callee.scope.child()
	if callee.receiver != nil {
		t.bind(fieldsOf(callee.declared.function.Recv, s.file), []value{callee.receiver}, site{at: here.at}, s)
	}
	t.bind(fieldsOf(callee.signature.Params, s.file), args, here, s)
	results := fieldsOf(callee.signature.Results, s.file)
	for _, each := range results {
		if !each.embedded {
			t.define(s, each.name, t.zero(each.typ, here.at))
		}
	}

	returned := t.block(callee.body.List, s).returned
	if returned == nil {
		for _, each := range results {
			if named := s.variables[each.name]; named != nil {
				returned = append(returned, named.value)
			} else {
				returned = append(returned, t.unknown(here.at, "the call does not return"))
			}
		}
	}
	if len(returned) != 1 {
		return returned
	}
	if len(results) > 1 {
		return t.unpack(returned[0], len(results), results[len(results)-1].typ.is("", "error"), here.at)
	}
	return returned[0]
}

func (t *tracer) bind(parameters []field, args []value, here site, s *scope) {
	for i, parameter := range parameters {
		var given value
		switch rest, variadic := parameter.typ.expr.(*ast.Ellipsis); {
		case parameter.embedded:
			continue
		case variadic && here.spread && len(args) != i+1:
			given = t.unknown(here.at, "is a list of unknown length")
		case variadic && !here.spread:
			spelling := text("[]", t.quote(rest.Elt, s))
			given = &list{spelling: spelling, elements: args[min(i, len(args)):], isNil: i >= len(args)}
		case i < len(args):
			given = args[i]
		default:
			given = t.unknown(here.at, "is one of several results of an unknown function")
		}
		t.define(s, parameter.name, given)
	}
}
