package main

import (
	"go/ast"
	"slices"
)

// mayServe reports whether a serving call can be reached from the declaration. It goes by names, and errs towards yes.
func (m *module) mayServe(d *declaration) bool {
	serves, known := m.serving[d]
	if !known {
		serves = m.reachesServingCall(d, map[*declaration]bool{})
		m.serving[d] = serves
	}
	return serves
}

func (m *module) reachesServingCall(d *declaration, seen map[*declaration]bool) bool {
	if d == nil || d.typeSpec != nil || seen[d] || !m.importsServingLibrary(d.file.pkg.path) {
		return false
	}
	seen[d] = true
	var root ast.Node = d.valueSpec
	if d.function != nil {
		root = d.function.Body
	}
	for node := range ast.Preorder(root) {
		var referenced []*declaration
		switch node := node.(type) {
		case *ast.Ident:
			referenced = append(referenced, d.file.lookup(node.Name))
		case *ast.SelectorExpr:
			path := d.file.importPath(baseName(node.X))
			if isServingFunction(path, node.Sel.Name) {
				return true
			}
			referenced = m.methodsNamed(node.Sel.Name, d.file)
			if m.importsServingLibrary(path) {
				referenced = append(referenced, m.member(path, node.Sel.Name))
			}
		}
		if slices.ContainsFunc(referenced, func(next *declaration) bool { return m.reachesServingCall(next, seen) }) {
			return true
		}
	}
	return false
}

// methodsNamed finds the methods that a selector in the file could mean, in packages that could serve.
func (m *module) methodsNamed(name string, from *file) []*declaration {
	paths := []string{from.pkg.path}
	for _, spec := range from.syntax.Imports {
		paths = append(paths, pathOf(spec))
	}
	var found []*declaration
	for _, path := range paths {
		if m.importsServingLibrary(path) {
			for _, methods := range m.load(path).methods {
				if method := methods[name]; method != nil {
					found = append(found, method)
				}
			}
		}
	}
	return found
}

// importsServingLibrary looks at import lists alone, which spares parsing the packages that only hold resources.
func (m *module) importsServingLibrary(importPath string) bool {
	imports, known := m.nearServing[importPath]
	if header := m.header(importPath); !known && header != nil {
		m.nearServing[importPath] = false // ends an import cycle
		imports = slices.ContainsFunc(header.Imports, func(path string) bool {
			// Resources import tfsdk for its other contents, so it counts only in a main package.
			return servingFunctions[path] != nil && (path != earlyFramework || header.Name == "main")
		}) || slices.ContainsFunc(header.Imports, m.importsServingLibrary)
		m.nearServing[importPath] = imports
	}
	return imports
}
