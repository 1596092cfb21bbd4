package main

import (
	"go/ast"
	"go/token"
	"slices"
)

func (t *tracer) declare(decl *ast.GenDecl, s *scope) {
	for _, spec := range decl.Specs {
		switch spec := spec.(type) {
		case *ast.ValueSpec:
			for i, initial := range t.initialValues(spec, s) {
				t.defineLocal(s, spec.Names[i].Name, initial)
			}
		case *ast.TypeSpec:
			t.define(s, spec.Name.Name, t.unknown(spec.Pos(), "has a type declared inside a function"))
		}
	}
}

func (t *tracer) defineLocal(s *scope, name string, v value) {
	t.define(s, name, v)
	if holdsVersion(s.file.pkg, name, v) {
		s.variables[name].value, s.variables[name].pinned = upstreamVersion, true
	}
}

func (t *tracer) assignment(statement *ast.AssignStmt, s *scope) {
	values := t.valuesFor(statement.Lhs, statement.Rhs, s)
	for i, target := range statement.Lhs {
		switch {
		case statement.Tok == token.DEFINE && s.variables[baseName(target)] == nil:
			t.defineLocal(s, baseName(target), values[i])
		case statement.Tok == token.DEFINE, statement.Tok == token.ASSIGN:
			t.assign(target, values[i], s)
		default:
			// go/token lists the assigning operators in the order of the plain ones.
			op := statement.Tok - token.ADD_ASSIGN + token.ADD
			t.assign(target, t.binary(t.evaluate(target, s), op, values[i]), s)
		}
	}
}

// valuesFor evaluates the right side of an assignment to one value for each target.
func (t *tracer) valuesFor(targets, sources []ast.Expr, s *scope) []value {
	var values []value
	for _, source := range sources {
		values = append(values, t.evaluate(source, s))
	}
	// Outside the upstream there is no signature to read, and the variable's name is what tells an error.
	endsInError := namesError(targets[len(targets)-1])
	if len(values) != len(targets) {
		if _, isAssertion := sources[0].(*ast.TypeAssertExpr); isAssertion && len(targets) == 2 {
			return []value{values[0], t.unknown(sources[0].Pos(), "depends on a type at run time")}
		}
		values = t.unpack(values[0], len(targets), endsInError, sources[0].Pos())
	}
	if written, ok := values[0].(*code); ok && len(targets) == 1 && written.call != nil && endsInError {
		written.typ = typeRef{ast.NewIdent("error"), s.file}
	}
	if !slices.ContainsFunc(targets, func(target ast.Expr) bool { return baseName(target) != "_" && !namesError(target) }) {
		t.recordCall(values[0])
	}
	for i, each := range values {
		if _, isTuple := each.(tuple); isTuple {
			values[i] = t.unknown(targets[i].Pos(), "is not a single value")
		}
	}
	return values
}

func (t *tracer) unpack(v value, size int, endsInError bool, at token.Pos) tuple {
	if several, ok := v.(tuple); ok && len(several) == size {
		return several
	}
	if isServer(v) && size == 2 {
		return tuple{v, succeeded}
	}
	written, ok := v.(*code)
	if !ok {
		written = t.unknown(at, "has an unexpected number of results")
	}
	return t.split(written, size, endsInError)
}

// variableAt finds the variable that a name refers to, unless another package could refer to it by name too.
func (t *tracer) variableAt(expr ast.Expr, s *scope) *variable {
	id, ok := ast.Unparen(expr).(*ast.Ident)
	if !ok {
		return nil
	}
	if local := s.find(id.Name); local != nil {
		return local
	}
	if found := s.file.lookup(id.Name); found != nil && found.valueSpec != nil && !found.importable() {
		return t.global(found)
	}
	return nil
}

func (t *tracer) store(target *variable, v value, at token.Pos) {
	switch {
	case target.pinned:
	case target.loops < t.loops && v != succeeded && !typeOf(v).is("", "error"):
		target.value = t.unknown(at, "is changed in a loop")
	default:
		target.value = v
	}
}

func (t *tracer) assign(target ast.Expr, v value, s *scope) {
	at := target.Pos()
	if held := t.variableAt(target, s); held != nil {
		t.store(held, v, at)
		return
	}
	switch target := ast.Unparen(target).(type) {
	case *ast.Ident:
		t.assignGlobal(s.file.lookup(target.Name), v, at)
	case *ast.SelectorExpr:
		t.assignField(t.evaluate(target.X, s), target.Sel.Name, v, at)
	case *ast.StarExpr:
		address := t.evaluate(target.X, s)
		if known, ok := address.(*pointer); ok {
			t.store(known.to, v, at)
		} else {
			t.recordChange(address, text(t.dereference(address), " = ", v), at)
		}
	case *ast.IndexExpr:
		container, key := t.evaluate(target.X, s), t.evaluate(target.Index, s)
		if known, ok := container.(*list); !ok {
			t.recordChange(container, text(operand(container, token.HighestPrec), "[", key, "] = ", v), at)
		} else if i, ok := indexIn(known, key); ok && t.loops == 0 {
			known.elements[i] = v
		} else {
			known.elements = append(known.elements, t.unknown(at, "is stored at an unknown index"))
		}
	}
}

func (t *tracer) assignGlobal(d *declaration, v value, at token.Pos) {
	if d == nil || d.valueSpec == nil {
		return
	}
	t.store(t.global(d), v, at)
	t.recordSetup(d.file.pkg.path, text(t.nameOf(d, at), " = ", v), at)
}

func (t *tracer) assignField(owner value, name string, v value, at token.Pos) {
	switch known := owner.(type) {
	case namespace:
		t.assignGlobal(t.mod.member(string(known), name), v, at)
		return
	case *pointer:
		owner = known.to.value
	}
	if closed, ok := owner.(*code); ok && (closed.expanded != nil || !ast.IsExported(name) || t.holdsServer(closed, name)) {
		owner = t.open(closed)
	}
	made, ok := owner.(*record)
	if !ok || ast.IsExported(name) && t.isChanged(made) {
		t.recordChange(owner, text(t.selector(owner, name, at), " = ", v), at)
		return
	}
	if t.loops > 0 {
		v = t.unknown(at, "is changed in a loop")
	}
	made.set(name, asArgument(name, v))
	if made.behind != nil {
		// The call alone no longer gives this value.
		made.behind.problem = t.unexportedMember(name, at)
	}
}

func (t *tracer) holdsServer(owner *code, name string) bool {
	return slices.ContainsFunc(owner.typ.fields(), func(f field) bool { return f.name == name && f.typ.mentionsServer() })
}
