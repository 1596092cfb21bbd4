package source

import (
	"go/ast"
	"go/token"
	"go/types"
	"strconv"
)

// A Package is the files of one folder that are built on Linux, without tests.
type Package struct {
	Module     *Module
	Path, Name string
	Files      []*File
	Members    map[string]*Declaration
	Methods    map[string]map[string]*Declaration // by type, then by name
	Inits      []*Declaration
	reassigned map[string]bool
}

type File struct {
	Package  *Package
	Syntax   *ast.File
	Text     []byte
	resolved *types.Info // filled when needed
}

// A Declaration is one top-level name: a function, a method, a type, a variable or a constant.
type Declaration struct {
	Name       string
	File       *File
	Function   *ast.FuncDecl
	TypeSpec   *ast.TypeSpec
	ValueSpec  *ast.ValueSpec
	Index      int // among the names of ValueSpec
	IsConstant bool
}

func newSourcePackage(mod *Module, path, name string) *Package {
	return &Package{
		Module:  mod,
		Path:    path,
		Name:    name,
		Members: map[string]*Declaration{},
		Methods: map[string]map[string]*Declaration{},
	}
}

func (p *Package) add(f *File) {
	p.Files = append(p.Files, f)
	for _, decl := range f.Syntax.Decls {
		switch decl := decl.(type) {
		case *ast.FuncDecl:
			p.addFunction(&Declaration{Name: decl.Name.Name, File: f, Function: decl})
		case *ast.GenDecl:
			for _, spec := range decl.Specs {
				switch spec := spec.(type) {
				case *ast.TypeSpec:
					p.Members[spec.Name.Name] = &Declaration{Name: spec.Name.Name, File: f, TypeSpec: spec}
				case *ast.ValueSpec:
					for i, name := range spec.Names {
						p.Members[name.Name] = &Declaration{
							Name: name.Name, File: f, ValueSpec: spec, Index: i, IsConstant: decl.Tok == token.CONST,
						}
					}
				}
			}
		}
	}
}

func (p *Package) addFunction(d *Declaration) {
	switch receiver := d.Function.Recv; {
	case d.Function.Body == nil:
	case receiver.NumFields() > 0:
		owner := BaseName(receiver.List[0].Type)
		if p.Methods[owner] == nil {
			p.Methods[owner] = map[string]*Declaration{}
		}
		p.Methods[owner][d.Name] = d
	case d.Name == "init":
		p.Inits = append(p.Inits, d)
	default:
		p.Members[d.Name] = d
	}
}

// Importable reports whether code in another package can name the declaration.
func (d *Declaration) Importable() bool {
	return ast.IsExported(d.Name) && d.File.Package.Name != "main"
}

// ImportPath gives the path of the package that the file knows by this name, or "".
func (f *File) ImportPath(name string) string {
	for _, spec := range f.Syntax.Imports {
		path := PathOf(spec)
		if spec.Name != nil && spec.Name.Name == name || spec.Name == nil && f.Package.Module.PackageName(path) == name {
			return path
		}
	}
	return ""
}

// Lookup finds the top-level declaration that a bare name in the file refers to.
func (f *File) Lookup(name string) *Declaration {
	if found := f.Package.Members[name]; found != nil {
		return found
	}
	for _, spec := range f.Syntax.Imports {
		if spec.Name != nil && spec.Name.Name == "." && ast.IsExported(name) {
			if found := f.Package.Module.Member(PathOf(spec), name); found != nil {
				return found
			}
		}
	}
	return nil
}

// Member finds a top-level name in one of the module's packages, or returns nil.
func (m *Module) Member(importPath, name string) *Declaration {
	if loaded := m.Load(importPath); loaded != nil {
		return loaded.Members[name]
	}
	return nil
}

func PathOf(spec *ast.ImportSpec) string {
	path, _ := strconv.Unquote(spec.Path.Value)
	return path
}

// BaseName gives the T of T, *T, pkg.T and T[A].
func BaseName(expr ast.Expr) string {
	switch expr := expr.(type) {
	case *ast.Ident:
		return expr.Name
	case *ast.SelectorExpr:
		return expr.Sel.Name
	case *ast.StarExpr:
		return BaseName(expr.X)
	case *ast.IndexExpr:
		return BaseName(expr.X)
	case *ast.IndexListExpr:
		return BaseName(expr.X)
	}
	return ""
}
