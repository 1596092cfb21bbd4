package main

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
)

type scope struct {
	variables map[string]*variable
	parent    *scope
	file      *file
}

type variable struct {
	name   string
	value  value
	loops  int  // the tracer's count where it was declared
	pinned bool // holds the version, whatever the upstream assigns to it
}

func (s *scope) child() *scope {
	return &scope{variables: map[string]*variable{}, parent: s, file: s.file}
}

func (s *scope) find(name string) *variable {
	for ; s != nil; s = s.parent {
		if found := s.variables[name]; found != nil {
			return found
		}
	}
	return nil
}

func (t *tracer) define(s *scope, name string, v value) {
	if name == "_" {
		return
	}
	s.variables[name] = &variable{name: name, value: v, loops: t.loops}
	if isBuilt(v) && t.names[v] == "" {
		t.names[v] = name
	}
}

func (t *tracer) identifier(id *ast.Ident, s *scope) value {
	if local := s.find(id.Name); local != nil {
		return local.value
	}
	if found := s.file.lookup(id.Name); found != nil {
		return t.topLevel(found, id.Pos())
	}
	if path := s.file.importPath(id.Name); path != "" {
		return namespace(path)
	}
	switch {
	case id.Name == "nil":
		return nilValue
	case id.Name == "true", id.Name == "false":
		return literal(constant.MakeBool(id.Name == "true"))
	case id.Name != "iota" && types.Universe.Lookup(id.Name) != nil:
		return &code{parts: []value{id.Name}, external: externalName{name: id.Name}}
	}
	return t.unknown(id.Pos(), "uses the unknown name "+id.Name)
}

func (t *tracer) packageMember(pkg namespace, name string, at token.Pos) value {
	path := string(pkg)
	if found := t.mod.member(path, name); found != nil {
		return t.topLevel(found, at)
	}
	if t.mod.header(path) != nil {
		return t.unknown(at, "uses the unknown name "+name)
	}
	if isFlagPackage(path) && name == "CommandLine" {
		return pkg
	}
	return &code{parts: []value{pkg, "." + name}, external: externalName{path, name}, at: at}
}

func (t *tracer) topLevel(d *declaration, at token.Pos) value {
	switch {
	case d.function != nil:
		return declaredFunction(d, nil)
	case d.typeSpec != nil:
		return t.nameOf(d, at)
	case !d.importable() || t.global(d).pinned:
		return t.global(d).value
	}
	held := t.global(d)
	named := t.nameOf(d, at)
	named.expand = func() value { return held.value }
	if named.typ = (typeRef{d.valueSpec.Type, d.file}); named.typ.expr == nil {
		named.typ = typeOf(held.value)
	}
	if d.isConstant {
		named.constant = constantOf(held.value)
	}
	return named
}

// nameOf spells a declaration as another package would.
func (t *tracer) nameOf(d *declaration, at token.Pos) *code {
	if d.importable() {
		return &code{parts: []value{namespace(d.file.pkg.path), "." + d.name}, at: at}
	}
	reason := "is not exported"
	if d.file.pkg.name == "main" {
		reason = "is in package main"
	}
	return &code{at: at, problem: newProblem(unimportable,
		"The provider needs %s (%s), which %s, so no other package can use it.", d.name, t.mod.where(at), reason)}
}

func declaredFunction(d *declaration, receiver value) *function {
	return &function{
		signature: d.function.Type, body: d.function.Body, scope: &scope{file: d.file}, declared: d, receiver: receiver,
	}
}

// global gives a top-level variable or constant, initialized on first use.
func (t *tracer) global(d *declaration) *variable {
	if held := t.globals[d]; held != nil {
		return held
	}
	pkg, at := d.file.pkg, d.valueSpec.Pos()
	held := &variable{name: d.name, value: t.unknown(at, "is defined by itself")}
	t.globals[d] = held
	if d.isConstant && len(d.valueSpec.Values) == 0 {
		held.value = t.unknown(at, "is counted with iota")
		return held
	}
	held.value = t.initialValues(d.valueSpec, &scope{file: d.file})[d.index]
	_, isList := held.value.(*list)
	switch {
	case holdsVersion(pkg, d.name, held.value):
		held.value, held.pinned = upstreamVersion, true
	case pkg.name != "main" && !d.isConstant && pkg.isReassigned(d.name):
		// Only main's init functions are followed, so another package's variable could hold anything by now.
		held.value = t.unknown(at, "other code of its package changes")
	case isList && d.importable():
		held.value = t.unknown(at, "any package may add to")
	case isBuilt(held.value):
		t.names[held.value] = d.name
	}
	return held
}

func (t *tracer) initialValues(spec *ast.ValueSpec, s *scope) []value {
	targets := make([]ast.Expr, len(spec.Names))
	for i, name := range spec.Names {
		targets[i] = name
	}
	if len(spec.Values) > 0 {
		return t.valuesFor(targets, spec.Values, s)
	}
	values := make([]value, len(targets))
	for i := range values {
		values[i] = t.zero(typeRef{spec.Type, s.file}, spec.Pos())
	}
	return values
}

func (t *tracer) zero(typ typeRef, at token.Pos) value {
	if _, isPointer := typ.expr.(*ast.StarExpr); isPointer || typ.expr == nil {
		return nilValue
	}
	switch underlying := typ.underlying().expr.(type) {
	case *ast.ArrayType:
		return &list{spelling: t.spell(typ), isNil: true}
	case *ast.StructType:
		return &record{typ: typ, spelling: t.spell(typ), at: at}
	case *ast.SelectorExpr:
		path, name := typ.underlying().named()
		if name == "ServeOpts" {
			return &record{typ: typ, spelling: t.spell(typ), at: at}
		}
		if framework, _ := typ.provides(); framework == "" && !isServerType(path, name) {
			return &code{parts: []value{"*new(", t.spell(typ), ")"}, typ: typ, precedence: token.UnaryPrec}
		}
	case *ast.Ident:
		if zero := basicZero(underlying.Name); zero != nil {
			return literal(zero)
		}
	}
	return nilValue
}

func basicZero(typeName string) constant.Value {
	if object := types.Universe.Lookup(typeName); object != nil {
		if basic, ok := object.Type().(*types.Basic); ok {
			switch {
			case basic.Info()&types.IsString != 0:
				return constant.MakeString("")
			case basic.Info()&types.IsBoolean != 0:
				return constant.MakeBool(false)
			case basic.Info()&types.IsNumeric != 0:
				return constant.MakeInt64(0)
			}
		}
	}
	return nil
}
