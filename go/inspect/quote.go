package main

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
)

func (t *tracer) spell(typ typeRef) *code {
	return t.quote(typ.expr, &scope{file: typ.file})
}

// quote keeps source as it is written, except that each name from outside it is replaced by its value.
func (t *tracer) quote(root ast.Node, s *scope) *code {
	quoted := &code{}
	base := s.file.syntax.FileStart
	next := root.Pos()
	copyUpTo := func(end token.Pos) {
		quoted.parts = append(quoted.parts, string(s.file.text[next-base:end-base]))
	}
	replace := func(node ast.Node, v value) {
		copyUpTo(node.Pos())
		quoted.parts, next = append(quoted.parts, v), node.End()
	}
	isLocal := t.localsOf(root, s.file)
	changed := changedNames(root)
	bases := map[ast.Expr]bool{} // of selectors, where a literal would need parentheses
	labels := map[*ast.Ident]bool{}

	ast.Inspect(root, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.BlockStmt:
			quoted.captures = true
		case *ast.Field:
			for _, name := range node.Names {
				labels[name] = true
			}
		case *ast.CompositeLit:
			_, isMap := typeRef{node.Type, s.file}.underlying().expr.(*ast.MapType)
			for _, element := range node.Elts {
				if pair, ok := element.(*ast.KeyValueExpr); ok && !isMap {
					if key, ok := pair.Key.(*ast.Ident); ok {
						labels[key] = true
						t.requireExported(quoted, key)
					}
				}
			}
		case *ast.SelectorExpr:
			labels[node.Sel], bases[node.X] = true, true
			t.requireExported(quoted, node.Sel)
			if id, ok := node.X.(*ast.Ident); ok && !isLocal(id) {
				if pkg, ok := t.identifier(id, s).(namespace); ok {
					replace(node, text(pkg, "."+node.Sel.Name))
					return false
				}
			}
		case *ast.Ident:
			if isLocal(node) {
				quoted.locals = append(quoted.locals, node.Name)
			} else if !labels[node] && node.Name != "_" {
				v := t.identifier(node, s)
				if slices.Contains(changed, node) && !isBuilt(ownerOf(v)) && packageOf(v) == "" {
					v = t.unknown(node.Pos(), "is changed by a function that runs later")
				}
				if bases[node] {
					replace(node, operand(v, token.HighestPrec))
				} else {
					replace(node, operand(v, token.UnaryPrec))
				}
			}
		}
		return true
	})
	copyUpTo(root.End())
	return quoted
}

func (t *tracer) requireExported(quoted *code, member *ast.Ident) {
	if !member.IsExported() && quoted.problem == nil {
		quoted.problem = t.unexportedMember(member.Name, member.Pos())
	}
}

// localsOf gives a test for the names that are declared inside root.
func (t *tracer) localsOf(root ast.Node, f *file) func(*ast.Ident) bool {
	declares := false
	for node := range ast.Preorder(root) {
		_, isBlock := node.(*ast.BlockStmt)
		declares = declares || isBlock
	}
	if !declares {
		return func(*ast.Ident) bool { return false }
	}
	if f.resolved == nil {
		// Scoping is all that is wanted, so one file is checked alone and its many errors are ignored.
		f.resolved = &types.Info{Defs: map[*ast.Ident]types.Object{}, Uses: map[*ast.Ident]types.Object{}}
		config := types.Config{Error: func(error) {}}
		_, _ = config.Check(f.pkg.path, t.mod.fileSet, []*ast.File{f.syntax}, f.resolved)
	}
	return func(id *ast.Ident) bool {
		_, defined := f.resolved.Defs[id]
		used := f.resolved.Uses[id]
		return defined || used != nil && root.Pos() <= used.Pos() && used.Pos() < root.End()
	}
}
