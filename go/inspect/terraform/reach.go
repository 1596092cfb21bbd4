package terraform

import (
	"go/ast"
	"slices"

	"inspect/source"
)

// A Reach knows from which of a module's declarations a serving call can be reached.
type Reach struct {
	mod         *source.Module
	serving     map[*source.Declaration]bool
	nearServing map[string]bool
}

func NewReach(mod *source.Module) *Reach {
	return &Reach{mod: mod, serving: map[*source.Declaration]bool{}, nearServing: map[string]bool{}}
}

// MayServe reports whether a serving call can be reached from the declaration. It goes by names, and errs towards yes.
func (r *Reach) MayServe(d *source.Declaration) bool {
	serves, known := r.serving[d]
	if !known {
		serves = r.reachesServingCall(d, map[*source.Declaration]bool{})
		r.serving[d] = serves
	}
	return serves
}

func (r *Reach) reachesServingCall(d *source.Declaration, seen map[*source.Declaration]bool) bool {
	if d == nil || d.TypeSpec != nil || seen[d] || !r.importsServingLibrary(d.File.Package.Path) {
		return false
	}
	seen[d] = true
	var root ast.Node = d.ValueSpec
	if d.Function != nil {
		root = d.Function.Body
	}
	for node := range ast.Preorder(root) {
		var referenced []*source.Declaration
		switch node := node.(type) {
		case *ast.Ident:
			referenced = append(referenced, d.File.Lookup(node.Name))
		case *ast.SelectorExpr:
			path := d.File.ImportPath(source.BaseName(node.X))
			if IsServingFunction(path, node.Sel.Name) {
				return true
			}
			referenced = r.methodsNamed(node.Sel.Name, d.File)
			if r.importsServingLibrary(path) {
				referenced = append(referenced, r.mod.Member(path, node.Sel.Name))
			}
		}
		if slices.ContainsFunc(referenced, func(next *source.Declaration) bool { return r.reachesServingCall(next, seen) }) {
			return true
		}
	}
	return false
}

// methodsNamed finds the methods that a selector in the file could mean, in packages that could serve.
func (r *Reach) methodsNamed(name string, from *source.File) []*source.Declaration {
	paths := []string{from.Package.Path}
	for _, spec := range from.Syntax.Imports {
		paths = append(paths, source.PathOf(spec))
	}
	var found []*source.Declaration
	for _, path := range paths {
		if r.importsServingLibrary(path) {
			for _, methods := range r.mod.Load(path).Methods {
				if method := methods[name]; method != nil {
					found = append(found, method)
				}
			}
		}
	}
	return found
}

// importsServingLibrary looks at import lists alone, which spares parsing the packages that only hold resources.
func (r *Reach) importsServingLibrary(importPath string) bool {
	imports, known := r.nearServing[importPath]
	if header := r.mod.Header(importPath); !known && header != nil {
		r.nearServing[importPath] = false // ends an import cycle
		imports = slices.ContainsFunc(header.Imports, func(path string) bool {
			// Resources import tfsdk for its other contents, so it counts only in a main package.
			return ServingFunctions[path] != nil && (path != EarlyFramework || header.Name == "main")
		}) || slices.ContainsFunc(header.Imports, r.importsServingLibrary)
		r.nearServing[importPath] = imports
	}
	return imports
}
