package source

import (
	"go/ast"
	"go/token"
	"go/types"
)

// LocalsOf gives a test for the names that are declared inside root.
func (f *File) LocalsOf(root ast.Node) func(*ast.Ident) bool {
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
		_, _ = config.Check(f.Package.Path, f.Package.Module.fileSet, []*ast.File{f.Syntax}, f.resolved)
	}
	return func(id *ast.Ident) bool {
		_, defined := f.resolved.Defs[id]
		used := f.resolved.Uses[id]
		return defined || used != nil && root.Pos() <= used.Pos() && used.Pos() < root.End()
	}
}

// IsReassigned reports whether a function of the package assigns to something of this name, or takes its address.
func (p *Package) IsReassigned(name string) bool {
	if p.reassigned == nil {
		p.reassigned = map[string]bool{}
		for _, f := range p.Files {
			for _, target := range ChangedNames(f.Syntax) {
				p.reassigned[target.Name] = true
			}
		}
	}
	return p.reassigned[name]
}

// ChangedNames lists the variables that code assigns to, in whole or in part, or takes the address of.
func ChangedNames(root ast.Node) []*ast.Ident {
	var names []*ast.Ident
	var add func(ast.Expr)
	add = func(target ast.Expr) {
		switch target := target.(type) {
		case *ast.Ident:
			names = append(names, target)
		case *ast.IndexExpr:
			add(target.X)
		case *ast.SelectorExpr:
			add(target.X)
		}
	}
	for node := range ast.Preorder(root) {
		switch node := node.(type) {
		case *ast.AssignStmt:
			for _, target := range node.Lhs {
				if node.Tok != token.DEFINE {
					add(target)
				}
			}
		case *ast.IncDecStmt:
			add(node.X)
		case *ast.UnaryExpr:
			if node.Op == token.AND {
				add(node.X)
			}
		}
	}
	return names
}
