package trace

import (
	"go/ast"
	"go/token"
	"slices"
	"strings"

	"inspect/source"
	"inspect/terraform"
	"inspect/value"
)

func (t *Tracer) declare(decl *ast.GenDecl, s *value.Scope) {
	for _, spec := range decl.Specs {
		switch spec := spec.(type) {
		case *ast.ValueSpec:
			for i, initial := range t.initialValues(spec, s) {
				t.defineLocal(s, spec.Names[i].Name, initial)
			}
		case *ast.TypeSpec:
			t.Define(s, spec.Name.Name, t.unknown(spec.Pos(), "has a type declared inside a function"))
		}
	}
}

func (t *Tracer) defineLocal(s *value.Scope, name string, v value.Value) {
	t.Define(s, name, v)
	if value.HoldsVersion(s.File.Package, name, v) {
		s.Variables[name].Value, s.Variables[name].Pinned = value.UpstreamVersion, true
	}
}

func (t *Tracer) assignment(statement *ast.AssignStmt, s *value.Scope) {
	values := t.valuesFor(statement.Lhs, statement.Rhs, s)
	for i, target := range statement.Lhs {
		switch {
		case statement.Tok == token.DEFINE && s.Variables[source.BaseName(target)] == nil:
			t.defineLocal(s, source.BaseName(target), values[i])
		case statement.Tok == token.DEFINE, statement.Tok == token.ASSIGN:
			t.assign(target, values[i], s)
		default:
			// go/token lists the assigning operators in the order of the plain ones.
			op := statement.Tok - token.ADD_ASSIGN + token.ADD
			t.assign(target, value.Binary(t.Evaluate(target, s), op, values[i]), s)
		}
	}
}

// valuesFor evaluates the right side of an assignment to one value for each target.
func (t *Tracer) valuesFor(targets, sources []ast.Expr, s *value.Scope) []value.Value {
	var values []value.Value
	for _, each := range sources {
		values = append(values, t.Evaluate(each, s))
	}
	// Outside the upstream there is no signature to read, and the variable's name is what tells an error.
	endsInError := namesError(targets[len(targets)-1])
	if len(values) != len(targets) {
		if _, isAssertion := sources[0].(*ast.TypeAssertExpr); isAssertion && len(targets) == 2 {
			return []value.Value{values[0], t.unknown(sources[0].Pos(), "depends on a type at run time")}
		}
		values = t.unpack(values[0], len(targets), endsInError, sources[0].Pos())
	}
	if written, ok := values[0].(*value.Code); ok && len(targets) == 1 && written.Call != nil && endsInError {
		written.Type = s.Type(ast.NewIdent("error"))
	}
	isKept := func(target ast.Expr) bool { return source.BaseName(target) != "_" && !namesError(target) }
	if !slices.ContainsFunc(targets, isKept) {
		t.Effects.RecordCall(values[0])
	}
	for i, each := range values {
		if _, isTuple := each.(value.Tuple); isTuple {
			values[i] = t.unknown(targets[i].Pos(), "is not a single value")
		}
	}
	return values
}

// variableAt finds the variable that a name refers to, unless another package could refer to it by name too.
func (t *Tracer) variableAt(expr ast.Expr, s *value.Scope) *value.Variable {
	id, ok := ast.Unparen(expr).(*ast.Ident)
	if !ok {
		return nil
	}
	if local := s.Find(id.Name); local != nil {
		return local
	}
	if found := s.File.Lookup(id.Name); found != nil && found.ValueSpec != nil && !found.Importable() {
		return t.global(found)
	}
	return nil
}

// Store assigns to a variable. What a loop of unknown length assigns becomes unknown.
func (t *Tracer) Store(target *value.Variable, v value.Value, at token.Pos) {
	switch {
	case target.Pinned:
	case target.Loops < t.loops && v != value.Succeeded && !value.TypeOf(v).Is("", "error"):
		target.Value = t.unknown(at, "is changed in a loop")
	default:
		target.Value = v
	}
}

func (t *Tracer) assign(target ast.Expr, v value.Value, s *value.Scope) {
	at := target.Pos()
	if held := t.variableAt(target, s); held != nil {
		t.Store(held, v, at)
		return
	}
	switch target := ast.Unparen(target).(type) {
	case *ast.Ident:
		t.assignGlobal(s.File.Lookup(target.Name), v, at)
	case *ast.SelectorExpr:
		t.assignField(t.Evaluate(target.X, s), target.Sel.Name, v, at)
	case *ast.StarExpr:
		address := t.Evaluate(target.X, s)
		if known, ok := address.(*value.Pointer); ok {
			t.Store(known.To, v, at)
		} else {
			t.Effects.RecordChange(address, value.Text(value.Dereference(address), " = ", v), at)
		}
	case *ast.IndexExpr:
		container, key := t.Evaluate(target.X, s), t.Evaluate(target.Index, s)
		if known, ok := container.(*value.List); !ok {
			t.Effects.RecordChange(container, value.Text(value.Operand(container, token.HighestPrec), "[", key, "] = ", v), at)
		} else if i, ok := indexIn(known, key); ok && t.loops == 0 {
			known.Elements[i] = v
		} else {
			known.Elements = append(known.Elements, t.unknown(at, "is stored at an unknown index"))
		}
	}
}

func (t *Tracer) assignGlobal(d *source.Declaration, v value.Value, at token.Pos) {
	if d == nil || d.ValueSpec == nil {
		return
	}
	t.Store(t.global(d), v, at)
	t.Effects.RecordSetup(d.File.Package.Path, value.Text(value.NameOf(d, at), " = ", v), at)
}

func (t *Tracer) assignField(owner value.Value, name string, v value.Value, at token.Pos) {
	switch known := owner.(type) {
	case value.Namespace:
		if pkg := string(known); t.Module.Header(pkg) == nil {
			t.Effects.RecordSetup(pkg, value.Text(known, "."+name+" = ", v), at)
		} else {
			t.assignGlobal(t.Module.Member(pkg, name), v, at)
		}
		return
	case *value.Pointer:
		owner = known.To.Value
	}
	closed, ok := owner.(*value.Code)
	if ok && (closed.Expanded != nil || !ast.IsExported(name) || t.holdsServer(closed, name)) {
		owner = t.Effects.Open(closed)
	}
	made, ok := owner.(*value.Record)
	if !ok || ast.IsExported(name) && t.Effects.IsChanged(made) {
		t.Effects.RecordChange(owner, value.Text(value.Selector(t.Module, owner, name, at), " = ", v), at)
		return
	}
	if t.loops > 0 {
		v = t.unknown(at, "is changed in a loop")
	}
	made.Set(name, value.AsArgument(name, v))
	if made.Behind != nil {
		// The call alone no longer gives this value.
		made.Behind.Problem = value.UnexportedMember(t.Module, name, at)
	}
}

func (t *Tracer) holdsServer(owner *value.Code, name string) bool {
	return slices.ContainsFunc(owner.Type.Fields(), func(f source.Field) bool {
		return f.Name == name && terraform.MentionsServer(f.Type)
	})
}

func namesError(target ast.Expr) bool {
	name := source.BaseName(target)
	return strings.HasPrefix(name, "err") || strings.HasSuffix(name, "Err")
}
