package main

import (
	"go/ast"
	"go/constant"
	"go/token"
)

// A jump is how a statement ends. The zero value goes on to the next statement.
type jump struct {
	kind     token.Token // RETURN, BREAK, CONTINUE or FALLTHROUGH
	returned tuple
}

func (t *tracer) block(statements []ast.Stmt, s *scope) jump {
	for _, statement := range statements {
		if ended := t.execute(statement, s); ended.kind != token.ILLEGAL {
			return ended
		}
	}
	return jump{}
}

func (t *tracer) execute(statement ast.Stmt, s *scope) jump {
	switch statement := statement.(type) {
	case *ast.ExprStmt:
		t.recordCall(t.evaluate(statement.X, s))
	case *ast.GoStmt:
		t.evaluate(statement.Call, s)
	case *ast.AssignStmt:
		t.assignment(statement, s)
	case *ast.IncDecStmt:
		t.assign(statement.X, t.unknown(statement.Pos(), "is counted at run time"), s)
	case *ast.DeclStmt:
		t.declare(statement.Decl.(*ast.GenDecl), s)
	case *ast.BlockStmt:
		return t.block(statement.List, s.child())
	case *ast.LabeledStmt:
		return t.execute(statement.Stmt, s)
	case *ast.IfStmt:
		return t.ifStatement(statement, s.child())
	case *ast.SwitchStmt:
		return t.switchStatement(statement, s.child())
	case *ast.TypeSwitchStmt:
		return t.anyClause(statement.Body, s)
	case *ast.SelectStmt:
		return t.anyClause(statement.Body, s)
	case *ast.RangeStmt:
		return t.rangeStatement(statement, s)
	case *ast.ForStmt:
		inner := s.child()
		return t.unknownLoop(statement, s, func() jump {
			for _, counter := range definedBy(statement.Init) {
				t.define(inner, baseName(counter), t.unknown(statement.Pos(), "changes in a loop"))
			}
			return t.block(statement.Body.List, inner)
		})
	case *ast.BranchStmt:
		if statement.Label != nil {
			t.fail(untraceable, "The jump to a label at %s cannot be followed.", t.mod.where(statement.Pos()))
		}
		return jump{kind: statement.Tok}
	case *ast.ReturnStmt:
		ended := jump{kind: token.RETURN}
		for _, result := range statement.Results {
			ended.returned = append(ended.returned, t.evaluate(result, s))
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

func (t *tracer) ifStatement(statement *ast.IfStmt, s *scope) jump {
	t.execute(statement.Init, s)
	taken, chosen := t.decide(t.evaluate(statement.Cond, s), statement.Pos())
	branch := statement.Else
	if taken {
		branch = statement.Body
	}
	return t.branch([]ast.Stmt{branch}, chosen, s)
}

func (t *tracer) branch(statements []ast.Stmt, chosen bool, s *scope) jump {
	if chosen {
		t.undecided++
		defer func() { t.undecided-- }()
	}
	return t.block(statements, s.child())
}

func (t *tracer) switchStatement(statement *ast.SwitchStmt, s *scope) jump {
	t.execute(statement.Init, s)
	var tag value = literal(constant.MakeBool(true))
	if statement.Tag != nil {
		tag = t.evaluate(statement.Tag, s)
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
			taken, chosen := t.decide(t.binary(tag, token.EQL, t.evaluate(each, s)), each.Pos())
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
func (t *tracer) anyClause(body *ast.BlockStmt, s *scope) jump {
	for _, clause := range body.List {
		if !t.choose(clause.Pos()) {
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

func (t *tracer) rangeStatement(statement *ast.RangeStmt, s *scope) jump {
	round := func(key, element value) jump {
		inner := s.child()
		t.define(inner, baseName(statement.Key), key)
		t.define(inner, baseName(statement.Value), element)
		return t.block(statement.Body.List, inner)
	}
	known, ok := t.evaluate(statement.X, s).(*list)
	if !ok || statement.Tok == token.ASSIGN {
		changing := t.unknown(statement.Pos(), "changes in a loop")
		return t.unknownLoop(statement, s, func() jump { return round(changing, changing) })
	}
	for i, element := range known.elements {
		if ended := round(literal(constant.MakeInt64(int64(i))), element).past(token.CONTINUE); ended.kind != token.ILLEGAL {
			return ended.past(token.BREAK)
		}
	}
	return jump{}
}

// unknownLoop runs the body once to learn what it changes. Variables that it assigns become unknown, and if it changes
// a built value, the whole loop is kept as written.
func (t *tracer) unknownLoop(loop ast.Stmt, s *scope, body func() jump) jump {
	before := len(t.effects)
	t.loops++
	t.undecided++
	ended := body()
	t.undecided--
	t.loops--

	var targets []value
	for _, inner := range t.effects[before:] {
		targets = append(targets, inner.targets...)
	}
	t.effects = t.effects[:before]
	if len(targets) > 0 {
		t.effects = append(t.effects, &effect{statement: t.quote(loop, s), targets: targets, at: loop.Pos()})
	}
	if ended.kind == token.RETURN && t.choose(loop.Pos()) {
		return ended
	}
	return jump{}
}
