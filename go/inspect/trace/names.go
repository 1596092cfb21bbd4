package trace

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"

	"inspect/source"
	"inspect/value"
)

// Define declares a variable in the scope.
func (t *Tracer) Define(s *value.Scope, name string, v value.Value) {
	if name == "_" {
		return
	}
	s.Variables[name] = &value.Variable{Name: name, Value: v, Loops: t.loops}
	if value.IsBuilt(v) && value.VariableName(v) == "" {
		value.SetVariableName(v, name)
	}
}

func (t *Tracer) identifier(id *ast.Ident, s *value.Scope) value.Value {
	if local := s.Find(id.Name); local != nil {
		return local.Value
	}
	if found := s.File.Lookup(id.Name); found != nil {
		return t.topLevel(found, id.Pos())
	}
	if path := s.File.ImportPath(id.Name); path != "" {
		return value.Namespace(path)
	}
	switch {
	case id.Name == "nil":
		return value.Nil
	case id.Name == "true", id.Name == "false":
		return value.Literal(constant.MakeBool(id.Name == "true"))
	case id.Name != "iota" && types.Universe.Lookup(id.Name) != nil:
		return &value.Code{Parts: []value.Value{id.Name}, External: value.ExternalName{Name: id.Name}}
	}
	return t.unknown(id.Pos(), "uses the unknown name "+id.Name)
}

func (t *Tracer) packageMember(pkg value.Namespace, name string, at token.Pos) value.Value {
	path := string(pkg)
	if found := t.Module.Member(path, name); found != nil {
		return t.topLevel(found, at)
	}
	if t.Module.Header(path) != nil {
		return t.unknown(at, "uses the unknown name "+name)
	}
	if IsFlagPackage(path) && name == "CommandLine" {
		return pkg
	}
	return &value.Code{Parts: []value.Value{pkg, "." + name}, External: value.ExternalName{Path: path, Name: name}, At: at}
}

func (t *Tracer) topLevel(d *source.Declaration, at token.Pos) value.Value {
	switch {
	case d.Function != nil:
		return declaredFunction(d, nil)
	case d.TypeSpec != nil:
		return value.NameOf(d, at)
	case !d.Importable() || t.global(d).Pinned:
		return t.global(d).Value
	}
	held := t.global(d)
	named := value.NameOf(d, at)
	named.Expand = func() value.Value { return held.Value }
	if named.Type = (source.Type{Expr: d.ValueSpec.Type, File: d.File}); named.Type.Expr == nil {
		named.Type = value.TypeOf(held.Value)
	}
	if d.IsConstant {
		named.Constant = value.ConstantOf(held.Value)
	}
	return named
}

func declaredFunction(d *source.Declaration, receiver value.Value) *value.Function {
	return &value.Function{
		Signature: d.Function.Type, Body: d.Function.Body, Scope: value.NewScope(d.File), Declared: d, Receiver: receiver,
	}
}

// global gives a top-level variable or constant, initialized on first use.
func (t *Tracer) global(d *source.Declaration) *value.Variable {
	if held := t.globals[d]; held != nil {
		return held
	}
	pkg, at := d.File.Package, d.ValueSpec.Pos()
	held := &value.Variable{Name: d.Name, Value: t.unknown(at, "is defined by itself")}
	t.globals[d] = held
	if d.IsConstant && len(d.ValueSpec.Values) == 0 {
		held.Value = t.unknown(at, "is counted with iota")
		return held
	}
	held.Value = t.initialValues(d.ValueSpec, value.NewScope(d.File))[d.Index]
	_, isList := held.Value.(*value.List)
	switch {
	case value.HoldsVersion(pkg, d.Name, held.Value):
		held.Value, held.Pinned = value.UpstreamVersion, true
	case pkg.Name != "main" && !d.IsConstant && pkg.IsReassigned(d.Name):
		// Only main's init functions are followed, so another package's variable could hold anything by now.
		held.Value = t.unknown(at, "other code of its package changes")
	case isList && d.Importable():
		held.Value = t.unknown(at, "any package may add to")
	case value.IsBuilt(held.Value):
		value.SetVariableName(held.Value, d.Name)
	}
	return held
}

func (t *Tracer) initialValues(spec *ast.ValueSpec, s *value.Scope) []value.Value {
	targets := make([]ast.Expr, len(spec.Names))
	for i, name := range spec.Names {
		targets[i] = name
	}
	if len(spec.Values) > 0 {
		return t.valuesFor(targets, spec.Values, s)
	}
	values := make([]value.Value, len(targets))
	for i := range values {
		values[i] = t.zero(s.Type(spec.Type), spec.Pos())
	}
	return values
}
