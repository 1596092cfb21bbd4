package trace

import (
	"go/ast"
	"go/constant"
	"go/token"

	"inspect/paths"
	"inspect/problem"
	"inspect/source"
	"inspect/value"
)

// A jump is how a statement ends. The zero value goes on to the next statement.
type jump struct {
	kind     token.Token // RETURN, BREAK, CONTINUE or FALLTHROUGH
	returned value.Tuple
}

func (t *Tracer) block(statements []ast.Stmt, s *value.Scope) jump {
	for _, statement := range statements {
		if ended := t.execute(statement, s); ended.kind != token.ILLEGAL {
			return ended
		}
	}
	return jump{}
}

func (t *Tracer) execute(statement ast.Stmt, s *value.Scope) jump {
	switch statement := statement.(type) {
	case *ast.ExprStmt:
		t.Effects.RecordCall(t.Evaluate(statement.X, s))
	case *ast.GoStmt:
		t.Evaluate(statement.Call, s)
	case *ast.AssignStmt:
		t.assignment(statement, s)
	case *ast.IncDecStmt:
		t.assign(statement.X, t.unknown(statement.Pos(), "is counted at run time"), s)
	case *ast.DeclStmt:
		t.declare(statement.Decl.(*ast.GenDecl), s)
	case *ast.BlockStmt:
		return t.block(statement.List, s.Child())
	case *ast.LabeledStmt:
		return t.execute(statement.Stmt, s)
	case *ast.IfStmt:
		return t.ifStatement(statement, s.Child())
	case *ast.SwitchStmt:
		return t.switchStatement(statement, s.Child())
	case *ast.TypeSwitchStmt:
		return t.anyClause(statement.Body, s)
	case *ast.SelectStmt:
		return t.anyClause(statement.Body, s)
	case *ast.RangeStmt:
		return t.rangeStatement(statement, s)
	case *ast.ForStmt:
		inner := s.Child()
		return t.unknownLoop(statement, s, func() jump {
			for _, counter := range definedBy(statement.Init) {
				t.Define(inner, source.BaseName(counter), t.unknown(statement.Pos(), "changes in a loop"))
			}
			return t.block(statement.Body.List, inner)
		})
	case *ast.BranchStmt:
		if statement.Label != nil {
			paths.Fail(problem.Untraceable, "The jump to a label at %s cannot be followed.", t.Module.Where(statement.Pos()))
		}
		return jump{kind: statement.Tok}
	case *ast.ReturnStmt:
		ended := jump{kind: token.RETURN}
		for _, result := range statement.Results {
			ended.returned = append(ended.returned, t.Evaluate(result, s))
		}
		return ended
	}
	return jump{}
}

func definedBy(statement ast.Stmt) []ast.Expr {
	if assignment, ok := statement.(*ast.AssignStmt); ok && assignment.Tok == token.DEFINE {
		return assignment.Lhs
	}
	return nil
}

func (t *Tracer) ifStatement(statement *ast.IfStmt, s *value.Scope) jump {
	t.execute(statement.Init, s)
	taken, chosen := t.decide(t.Evaluate(statement.Cond, s), statement.Pos())
	branch := statement.Else
	if taken {
		branch = statement.Body
	}
	return t.branch([]ast.Stmt{branch}, chosen, s)
}

func (t *Tracer) switchStatement(statement *ast.SwitchStmt, s *value.Scope) jump {
	t.execute(statement.Init, s)
	var tag value.Value = value.Literal(constant.MakeBool(true))
	if statement.Tag != nil {
		tag = t.Evaluate(statement.Tag, s)
	}
	clauses := statement.Body.List
	start, anyChosen := len(clauses), false
search:
	for i, clause := range clauses {
		cases := clause.(*ast.CaseClause).List
		if cases == nil {
			start = i
		}
		for _, each := range cases {
			taken, chosen := t.decide(value.Binary(tag, token.EQL, t.Evaluate(each, s)), each.Pos())
			anyChosen = anyChosen || chosen
			if taken {
				start = i
				break search
			}
		}
	}
	for _, clause := range clauses[start:] {
		if ended := t.branch(clause.(*ast.CaseClause).Body, anyChosen, s); ended.kind != token.FALLTHROUGH {
			return ended.past(token.BREAK)
		}
	}
	return jump{}
}

// anyClause runs a select or a type switch, where any clause may be the one taken.
func (t *Tracer) anyClause(body *ast.BlockStmt, s *value.Scope) jump {
	for _, clause := range body.List {
		if !t.Path.Choose(clause.Pos()) {
			continue
		}
		if communication, ok := clause.(*ast.CommClause); ok {
			return t.branch(communication.Body, true, s).past(token.BREAK)
		}
		return t.branch(clause.(*ast.CaseClause).Body, true, s).past(token.BREAK)
	}
	return jump{}
}

func (j jump) past(kind token.Token) jump {
	if j.kind == kind {
		return jump{}
	}
	return j
}

func (t *Tracer) rangeStatement(statement *ast.RangeStmt, s *value.Scope) jump {
	round := func(key, element value.Value) jump {
		inner := s.Child()
		t.Define(inner, source.BaseName(statement.Key), key)
		t.Define(inner, source.BaseName(statement.Value), element)
		return t.block(statement.Body.List, inner)
	}
	known, ok := t.Evaluate(statement.X, s).(*value.List)
	if !ok || statement.Tok == token.ASSIGN {
		changing := t.unknown(statement.Pos(), "changes in a loop")
		return t.unknownLoop(statement, s, func() jump { return round(changing, changing) })
	}
	for i, element := range known.Elements {
		index := value.Literal(constant.MakeInt64(int64(i)))
		if ended := round(index, element).past(token.CONTINUE); ended.kind != token.ILLEGAL {
			return ended.past(token.BREAK)
		}
	}
	return jump{}
}

// decide answers a condition. If it had to choose, another path takes the other answer.
func (t *Tracer) decide(condition value.Value, at token.Pos) (taken, chosen bool) {
	if known := value.ConstantOf(condition); known.Kind() == constant.Bool {
		return constant.BoolVal(known), false
	}
	return t.Path.Choose(at), true
}

func (t *Tracer) branch(statements []ast.Stmt, chosen bool, s *value.Scope) (ended jump) {
	if !chosen {
		return t.block(statements, s.Child())
	}
	t.Effects.Perhaps(func() { ended = t.block(statements, s.Child()) })
	return ended
}

// unknownLoop runs the body once to learn what it changes. Variables that it assigns become unknown, and if it changes
// a built value, the whole loop is kept as written.
func (t *Tracer) unknownLoop(loop ast.Stmt, s *value.Scope, body func() jump) jump {
	var ended jump
	round := func() {
		t.loops++
		ended = body()
		t.loops--
	}
	t.Effects.RecordLoop(loop.Pos(), round, func() *value.Code { return t.quote(loop, s) })
	if ended.kind == token.RETURN && t.Path.Choose(loop.Pos()) {
		return ended
	}
	return jump{}
}
