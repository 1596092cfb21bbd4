package main

import (
	"go/ast"
	"go/token"
	"slices"
)

// A site is the place of a call.
type site struct {
	at     token.Pos
	spread bool // the last argument is a slice of unknown contents, followed by "..."
}

func (t *tracer) callExpression(expr *ast.CallExpr, s *scope) value {
	callee := t.evaluate(expr.Fun, s)
	if builtin, ok := callee.(*code); ok && builtin.external.path == "" && len(expr.Args) > 0 {
		if made := t.allocation(builtin.external.name, expr, s); made != nil {
			return made
		}
	}

	var args []value
	for _, arg := range expr.Args {
		evaluated := t.evaluate(arg, s)
		if several, ok := evaluated.(tuple); ok {
			args = append(args, several...)
		} else {
			args = append(args, evaluated)
		}
	}
	here := site{at: expr.Pos()}
	if expr.Ellipsis.IsValid() && len(args) > 0 {
		last := len(args) - 1
		if known, ok := args[last].(*list); ok {
			args = append(args[:last], known.elements...)
		} else if args[last] == nilValue {
			args = args[:last]
		} else {
			here.spread = true
		}
	}

	if _, isCode := callee.(*code); isCode && len(args) == 1 {
		if target := (typeRef{ast.Unparen(expr.Fun), s.file}); isConversion(target, s) {
			return t.convert(callee, target, args[0], here)
		}
	}
	return t.call(callee, args, here)
}

func isConversion(target typeRef, s *scope) bool {
	switch expr := target.expr.(type) {
	case *ast.FuncType, *ast.ArrayType:
		return true
	case *ast.Ident:
		if s.find(expr.Name) != nil {
			return false
		}
	}
	path, name := target.named()
	return target.declaration() != nil || path == "" && basicZero(name) != nil ||
		name == "ProviderFunc" && servingFunctions[path] != nil || path == frameworkProvider && name == "Provider" ||
		!isMux(path) && isServerType(path, name) && name != "NewGRPCProviderServer"
}

func (t *tracer) convert(spelling value, target typeRef, v value, here site) value {
	framework, _ := target.provides()
	if framework != "" || target.mentionsServer() {
		return v
	}
	converted := &code{parts: []value{spelling, "(", v, ")"}, typ: target, at: here.at, expand: func() value { return v }}
	if _, name := target.underlying().named(); basicZero(name) != nil && basicZero(name).Kind() == constantOf(v).Kind() {
		converted.constant = constantOf(v)
	}
	return converted
}

func (t *tracer) call(callee value, args []value, here site) value {
	t.step(here.at)
	switch callee := callee.(type) {
	case *server:
		return callee
	case *function:
		args = slices.Clone(args)
		for i, parameter := range fieldsOf(callee.signature.Params, callee.scope.file) {
			if i < len(args) {
				args[i] = asArgument(parameter.name, args[i])
			}
		}
		if t.mustFollow(callee, args) {
			return t.enter(callee, args, here)
		}
		written := t.writeCall(callee, args, here)
		written.expand = func() value { return t.enter(callee, args, here) }
		if callee.receiver != nil {
			written.call.inputs = append(written.call.inputs, callee.receiver)
		} else {
			written.call.pkg = callee.declared.file.pkg.path
		}
		return t.withResults(written, typeOf(callee))
	case *code:
		return t.callUnseen(callee, args, here)
	}
	return t.unknown(here.at, "comes from a call that cannot be followed")
}

// callUnseen calls a function whose body is not at hand.
func (t *tracer) callUnseen(callee *code, args []value, here site) value {
	if callee.external.name != "" {
		if known := t.libraryCall(callee.external, args, here); known != nil {
			return known
		}
	}
	if callee.typ.mentionsServer() {
		if opened := t.open(callee); opened != value(callee) {
			return t.call(opened, args, here)
		}
	}
	written := t.writeCall(callee, args, here)
	if callee.base != nil {
		written.call.inputs = append(written.call.inputs, callee.base)
	}
	written.call.pkg = callee.external.path
	written.expand = func() value {
		if opened := t.open(callee); opened != value(callee) {
			return t.call(opened, args, here)
		}
		return nil
	}
	if callee.external == (externalName{"os", "Getenv"}) {
		written.call = nil // reads better repeated than named
	}
	return t.withResults(written, callee.typ)
}

func (f *function) importable() bool {
	return f.declared != nil && f.declared.importable()
}

// mustFollow tells a function to step into from one whose call can be written down as it stands.
func (t *tracer) mustFollow(callee *function, args []value) bool {
	if !callee.importable() || !isWritableReceiver(callee.receiver) {
		return true
	}
	if t.literally {
		return false
	}
	if typeOf(callee).mentionsServer() || slices.ContainsFunc(args, isServer) {
		return true
	}
	if results, _ := typeOf(callee).results(); len(results) > 0 {
		if framework, _ := results[0].typ.provides(); framework != "" {
			return false
		}
	}
	return t.mod.mayServe(callee.declared)
}

func isWritableReceiver(receiver value) bool {
	switch receiver := receiver.(type) {
	case *code:
		return receiver.expanded == nil
	case *record:
		found := receiver.typ.declaration()
		return found != nil && found.importable() && !slices.ContainsFunc(receiver.entries, func(e entry) bool {
			return !ast.IsExported(e.field) || isServer(e.value)
		})
	}
	return true
}

func isServer(v value) bool {
	_, is := v.(*server)
	return is
}

func (t *tracer) writeCall(callee value, args []value, here site) *code {
	for _, arg := range args {
		t.escape(arg, here.at)
	}
	parts := append([]value{operand(callee, token.HighestPrec), "("}, commaSeparated(args)...)
	if here.spread {
		parts = append(parts, "...")
	}
	return &code{parts: append(parts, ")"), at: here.at, call: &pendingCall{inputs: slices.Clone(args)}}
}

// withResults gives a written call the types that its function declares.
func (t *tracer) withResults(written *code, signature typeRef) value {
	results, _ := signature.results()
	switch len(results) {
	case 0:
		return written
	case 1:
		written.typ = results[0].typ
		return written
	}
	split := t.split(written, len(results), results[len(results)-1].typ.is("", "error"))
	for i, each := range split {
		if each != succeeded {
			each.(*code).typ = results[i].typ
		}
	}
	return split
}

// split takes a call apart into its results.
func (t *tracer) split(written *code, size int, endsInError bool) tuple {
	results := make(tuple, size)
	for i := range results {
		results[i] = &code{at: written.at, result: &result{written, i, size, endsInError}, expand: func() value {
			all, ok := t.expand(written).(tuple)
			if !ok || len(all) != size {
				return nil
			}
			if all[size-1] == failure {
				panic(ending{}) // the caller, which was taken to succeed, would have given up
			}
			return all[i]
		}}
	}
	if endsInError {
		results[size-1] = succeeded
	}
	return results
}
