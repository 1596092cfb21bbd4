package main

import (
	"go/ast"
	"go/token"
	"go/types"
	"strconv"
)

type sourcePackage struct {
	module     *module
	path, name string
	files      []*file
	members    map[string]*declaration
	methods    map[string]map[string]*declaration // by type, then by name
	inits      []*declaration
	reassigned map[string]bool
}

type file struct {
	pkg      *sourcePackage
	syntax   *ast.File
	text     []byte
	resolved *types.Info // filled when needed
}

// A declaration is one top-level name: a function, a method, a type, a variable or a constant.
type declaration struct {
	name       string
	file       *file
	function   *ast.FuncDecl
	typeSpec   *ast.TypeSpec
	valueSpec  *ast.ValueSpec
	index      int // among the names of valueSpec
	isConstant bool
}

func newSourcePackage(mod *module, path, name string) *sourcePackage {
	return &sourcePackage{
		module:  mod,
		path:    path,
		name:    name,
		members: map[string]*declaration{},
		methods: map[string]map[string]*declaration{},
	}
}

func (p *sourcePackage) add(f *file) {
	p.files = append(p.files, f)
	for _, decl := range f.syntax.Decls {
		switch decl := decl.(type) {
		case *ast.FuncDecl:
			p.addFunction(&declaration{name: decl.Name.Name, file: f, function: decl})
		case *ast.GenDecl:
			for _, spec := range decl.Specs {
				switch spec := spec.(type) {
				case *ast.TypeSpec:
					p.members[spec.Name.Name] = &declaration{name: spec.Name.Name, file: f, typeSpec: spec}
				case *ast.ValueSpec:
					for i, name := range spec.Names {
						p.members[name.Name] = &declaration{
							name: name.Name, file: f, valueSpec: spec, index: i, isConstant: decl.Tok == token.CONST,
						}
					}
				}
			}
		}
	}
}

func (p *sourcePackage) addFunction(d *declaration) {
	switch receiver := d.function.Recv; {
	case d.function.Body == nil:
	case receiver.NumFields() > 0:
		owner := baseName(receiver.List[0].Type)
		if p.methods[owner] == nil {
			p.methods[owner] = map[string]*declaration{}
		}
		p.methods[owner][d.name] = d
	case d.name == "init":
		p.inits = append(p.inits, d)
	default:
		p.members[d.name] = d
	}
}

// isReassigned reports whether a function of the package assigns to something of this name, or takes its address.
func (p *sourcePackage) isReassigned(name string) bool {
	if p.reassigned == nil {
		p.reassigned = map[string]bool{}
		for _, f := range p.files {
			for _, target := range changedNames(f.syntax) {
				p.reassigned[target.Name] = true
			}
		}
	}
	return p.reassigned[name]
}

// changedNames lists the variables that code assigns to, in whole or in part, or takes the address of.
func changedNames(root ast.Node) []*ast.Ident {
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

// importable reports whether code in another package can name the declaration.
func (d *declaration) importable() bool {
	return ast.IsExported(d.name) && d.file.pkg.name != "main"
}

// importPath gives the path of the package that the file knows by this name, or "".
func (f *file) importPath(name string) string {
	for _, spec := range f.syntax.Imports {
		path := pathOf(spec)
		if spec.Name != nil && spec.Name.Name == name || spec.Name == nil && f.pkg.module.packageName(path) == name {
			return path
		}
	}
	return ""
}

// lookup finds the top-level declaration that a bare name in the file refers to.
func (f *file) lookup(name string) *declaration {
	if found := f.pkg.members[name]; found != nil {
		return found
	}
	for _, spec := range f.syntax.Imports {
		if spec.Name != nil && spec.Name.Name == "." && ast.IsExported(name) {
			if found := f.pkg.module.member(pathOf(spec), name); found != nil {
				return found
			}
		}
	}
	return nil
}

func (m *module) member(importPath, name string) *declaration {
	if loaded := m.load(importPath); loaded != nil {
		return loaded.members[name]
	}
	return nil
}

func pathOf(spec *ast.ImportSpec) string {
	path, _ := strconv.Unquote(spec.Path.Value)
	return path
}

// baseName gives the T of T, *T, pkg.T and T[A].
func baseName(expr ast.Expr) string {
	switch expr := expr.(type) {
	case *ast.Ident:
		return expr.Name
	case *ast.SelectorExpr:
		return expr.Sel.Name
	case *ast.StarExpr:
		return baseName(expr.X)
	case *ast.IndexExpr:
		return baseName(expr.X)
	case *ast.IndexListExpr:
		return baseName(expr.X)
	}
	return ""
}
