package trace

import (
	"go/ast"
	"go/token"

	"inspect/source"
	"inspect/terraform"
	"inspect/value"
)

// member evaluates owner.name.
func (t *Tracer) member(owner value.Value, name string, at token.Pos) value.Value {
	t.Path.Step(at)
	switch owner := owner.(type) {
	case value.Namespace:
		return t.packageMember(owner, name, at)
	case *value.Pointer:
		return t.member(owner.To.Value, name, at)
	case *value.Server:
		if name == "ProviderServer" || name == "Server" {
			return owner
		}
		return t.unknown(at, "comes from a protocol server")
	}

	typ := value.TypeOf(owner)
	if method := typ.Method(name); method != nil {
		return declaredFunction(method, owner)
	}
	for _, each := range typ.Fields() {
		if each.Name == name {
			return t.field(owner, each, at)
		}
	}
	if embedded, found := terraform.Promoter(typ, name); found {
		return t.member(t.field(owner, embedded, at), name, at)
	}
	if name == "GRPCProvider" && (typ.Declaration() == nil || typ.Underlying().Is(terraform.SDKv2Schema, "Provider")) {
		return &value.Server{Providers: []value.Provider{{Framework: terraform.SDKv2, Value: owner}}}
	}
	if made, ok := owner.(*value.Record); ok && made.Get(name) != nil {
		return made.Get(name)
	}
	return t.field(owner, source.Field{Name: name}, at)
}

func (t *Tracer) field(owner value.Value, wanted source.Field, at token.Pos) value.Value {
	if !ast.IsExported(wanted.Name) || terraform.MentionsServer(wanted.Type) {
		owner = t.Effects.Open(owner)
	}
	if made, ok := owner.(*value.Record); ok && wanted.Type.Expr != nil {
		t.Effects.Replay(made)
		if held := made.Get(wanted.Name); held != nil {
			return held
		}
		zero := t.zero(wanted.Type, at)
		if _, isStruct := zero.(*value.Record); isStruct {
			made.Set(wanted.Name, zero) // so that assignments to its own fields are kept
		}
		return zero
	}
	selected := value.Selector(t.Module, owner, wanted.Name, at)
	selected.Type = wanted.Type
	selected.Expand = func() value.Value {
		if opened := t.Effects.Open(owner); opened != owner {
			return t.member(opened, wanted.Name, at)
		}
		return nil
	}
	return selected
}
