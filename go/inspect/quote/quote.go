// Package quote turns a piece of the upstream's source into a value that can be written in another package.
package quote

import (
	"go/ast"
	"go/token"
	"slices"

	"inspect/source"
	"inspect/value"
)

// Source keeps source as it is written, except that each name from outside it is replaced by its value.
func Source(root ast.Node, f *source.File, resolve func(*ast.Ident) value.Value) *value.Code {
	mod := f.Package.Module
	quoted := &value.Code{}
	base := f.Syntax.FileStart
	next := root.Pos()
	copyUpTo := func(end token.Pos) {
		quoted.Parts = append(quoted.Parts, string(f.Text[next-base:end-base]))
	}
	replace := func(node ast.Node, v value.Value) {
		copyUpTo(node.Pos())
		quoted.Parts, next = append(quoted.Parts, v), node.End()
	}
	isLocal := f.LocalsOf(root)
	changed := source.ChangedNames(root)
	bases := map[ast.Expr]bool{} // of selectors, where a literal would need parentheses
	labels := map[*ast.Ident]bool{}

	ast.Inspect(root, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.BlockStmt:
			quoted.Captures = true
		case *ast.Field:
			for _, name := range node.Names {
				labels[name] = true
			}
		case *ast.CompositeLit:
			_, isMap := source.Type{Expr: node.Type, File: f}.Underlying().Expr.(*ast.MapType)
			for _, element := range node.Elts {
				if pair, ok := element.(*ast.KeyValueExpr); ok && !isMap {
					if key, ok := pair.Key.(*ast.Ident); ok {
						labels[key] = true
						requireExported(mod, quoted, key)
					}
				}
			}
		case *ast.SelectorExpr:
			labels[node.Sel], bases[node.X] = true, true
			requireExported(mod, quoted, node.Sel)
			if id, ok := node.X.(*ast.Ident); ok && !isLocal(id) {
				if pkg, ok := resolve(id).(value.Namespace); ok {
					replace(node, value.Text(pkg, "."+node.Sel.Name))
					return false
				}
			}
		case *ast.Ident:
			if isLocal(node) {
				quoted.Locals = append(quoted.Locals, node.Name)
			} else if !labels[node] && node.Name != "_" {
				v := resolve(node)
				if slices.Contains(changed, node) && !value.IsBuilt(value.OwnerOf(v)) && value.PackageOf(v) == "" {
					v = value.Unknown(mod, node.Pos(), "is changed by a function that runs later")
				}
				if bases[node] {
					replace(node, value.Operand(v, token.HighestPrec))
				} else {
					replace(node, value.Operand(v, token.UnaryPrec))
				}
			}
		}
		return true
	})
	copyUpTo(root.End())
	return quoted
}

func requireExported(mod *source.Module, quoted *value.Code, member *ast.Ident) {
	if !member.IsExported() && quoted.Problem == nil {
		quoted.Problem = value.UnexportedMember(mod, member.Name, member.Pos())
	}
}
