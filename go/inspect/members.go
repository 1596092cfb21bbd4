package main

import (
	"go/ast"
	"go/token"
)

// member evaluates owner.name.
func (t *tracer) member(owner value, name string, at token.Pos) value {
	t.step(at)
	switch owner := owner.(type) {
	case namespace:
		return t.packageMember(owner, name, at)
	case *pointer:
		return t.member(owner.to.value, name, at)
	case *server:
		if name == "ProviderServer" || name == "Server" {
			return owner
		}
		return t.unknown(at, "comes from a protocol server")
	}

	typ := typeOf(owner)
	if method := typ.method(name); method != nil {
		return declaredFunction(method, owner)
	}
	for _, each := range typ.fields() {
		if each.name == name {
			return t.field(owner, each, at)
		}
	}
	if embedded, found := typ.promoter(name, 0); found {
		return t.member(t.field(owner, embedded, at), name, at)
	}
	if name == "GRPCProvider" && (typ.declaration() == nil || typ.underlying().is(sdkV2Schema, "Provider")) {
		return &server{[]provider{{sdkV2, owner}}}
	}
	if made, ok := owner.(*record); ok && made.get(name) != nil {
		return made.get(name)
	}
	return t.field(owner, field{name: name}, at)
}

func (t *tracer) field(owner value, wanted field, at token.Pos) value {
	if !ast.IsExported(wanted.name) || wanted.typ.mentionsServer() {
		owner = t.open(owner)
	}
	if made, ok := owner.(*record); ok && wanted.typ.expr != nil {
		t.replayEffects(made)
		if held := made.get(wanted.name); held != nil {
			return held
		}
		zero := t.zero(wanted.typ, at)
		if _, isStruct := zero.(*record); isStruct {
			made.set(wanted.name, zero) // so that assignments to its own fields are kept
		}
		return zero
	}
	selected := t.selector(owner, wanted.name, at)
	selected.typ = wanted.typ
	selected.expand = func() value {
		if opened := t.open(owner); opened != owner {
			return t.member(opened, wanted.name, at)
		}
		return nil
	}
	return selected
}

// selector writes owner.name down without looking into it.
func (t *tracer) selector(owner value, name string, at token.Pos) *code {
	selected := &code{parts: []value{operand(owner, token.HighestPrec), "." + name}, base: owner, at: at}
	if !ast.IsExported(name) {
		selected.problem = t.unexportedMember(name, at)
	}
	return selected
}

func (t *tracer) unexportedMember(name string, at token.Pos) *problem {
	return newProblem(unimportable,
		"The provider needs the unexported field or method %s (%s), so no other package can build it.",
		name, t.mod.where(at))
}

// open looks behind a value as far as the source allows. It stops at a provider's constructor.
func (t *tracer) open(v value) value {
	for range maxDepth {
		if address, ok := v.(*pointer); ok {
			v = address.to.value
			continue
		}
		closed, ok := v.(*code)
		if !ok {
			break
		}
		if framework, calls := closed.typ.provides(); calls == 0 && (framework == sdkV1 || framework == sdkV2) {
			break
		}
		if t.expand(closed) == nil {
			break
		}
		v = closed.expanded
	}
	return v
}

// expand looks one step behind a value, once. It returns nil if there is nothing to see.
func (t *tracer) expand(closed *code) value {
	if expand := closed.expand; expand != nil {
		closed.expand = nil
		closed.expanded = expand()
		t.replayEffectsBehind(closed)
	}
	return closed.expanded
}
