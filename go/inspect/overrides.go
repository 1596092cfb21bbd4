package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"strings"
	"unicode"
)

// overridePrelude makes an override a Go file, so that it is evaluated like the upstream's own code.
const overridePrelude = `package override; import ("context"; "os"; "time"); var _ = `

// applyOverrides wires the constructors that the user names as "<import path>.<Go expression>".
func applyOverrides(mod *module, overrides []string) (*success, *problem) {
	t := newTracer(mod)
	t.literally = true
	given := &scope{variables: map[string]*variable{}}
	t.define(given, "version", upstreamVersion)
	t.define(given, "ctx", background)

	var providers []provider
	var wired wiring
	for _, override := range overrides {
		end := untilEnd(func() {
			next := t.override(strings.TrimSpace(override), given)
			if next.framework != pluginFramework && given.find("primary") == nil {
				t.define(given, "primary", next.value) // for a framework half that takes the SDK half
			}
			providers = append(providers, next)
			wired = t.wire(providers)
		})
		if end.problem != nil {
			return nil, newProblem(badOverride, "The constructor %s cannot be used. %s", override, end.problem.Message)
		}
	}
	return &success{Wiring: wired, Main: ".", Notes: append([]string{}, t.notes...)}, nil
}

func (t *tracer) override(override string, given *scope) provider {
	path, source := splitOverride(override)
	if path == "" {
		t.fail(badOverride, "Write it as <import path>.<Go expression>, such as %s/provider.New(version).", t.mod.path)
	}
	pkg := t.mod.load(path)
	if pkg == nil {
		t.fail(badOverride, "The module %s has no package %s.", t.mod.path, path)
	}
	if pkg.name == "main" {
		t.fail(badOverride, "A main package cannot be imported.")
	}
	if _, err := parser.ParseExpr(source); err != nil {
		t.fail(badOverride, "It is not a Go expression: %v.", err)
	}
	content := []byte(overridePrelude + source)
	syntax, err := parser.ParseFile(t.mod.fileSet, "constructor", content, parser.SkipObjectResolution)
	if err != nil {
		t.fail(badOverride, "It is not a Go expression: %v.", err)
	}
	expr := syntax.Decls[1].(*ast.GenDecl).Specs[0].(*ast.ValueSpec).Values[0]
	s := &scope{parent: given, file: &file{pkg: pkg, syntax: syntax, text: content}}
	t.checkOverride(expr, s)

	made := t.evaluateOverride(expr, s)
	framework, calls := typeOf(made).provides()
	if framework == "" {
		t.fail(badOverride, "It gives neither a provider nor a function without parameters that returns one.")
	}
	for range calls {
		made = t.produce(made, site{at: expr.Pos()})
	}
	return provider{framework, made}
}

func (t *tracer) evaluateOverride(expr ast.Expr, s *scope) value {
	if _, isLiteral := expr.(*ast.CompositeLit); isLiteral {
		expr = &ast.UnaryExpr{OpPos: expr.Pos(), Op: token.AND, X: expr} // a pointer has every method
	}
	return first(t.evaluate(expr, s))
}

// splitOverride cuts at the dot before the expression. The path has dots too, and the arguments may have anything.
func splitOverride(override string) (path, source string) {
	head := override
	if end := strings.IndexAny(override, "({"); end >= 0 {
		head = override[:end]
	}
	start := strings.LastIndex(head, "/") + 1
	for i := start; i+1 < len(head); i++ {
		if head[i] == '.' && (head[i+1] == '&' || unicode.IsUpper(rune(head[i+1]))) {
			return override[:i], override[i+1:]
		}
	}
	if i := strings.LastIndex(head, "."); i >= start {
		return override[:i], override[i+1:]
	}
	return "", ""
}

// checkOverride finds the mistakes that would otherwise surface much later, as compiler errors.
func (t *tracer) checkOverride(root ast.Expr, s *scope) {
	labels := map[ast.Node]bool{}
	ast.Inspect(root, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.FuncLit:
			return false
		case *ast.SelectorExpr:
			labels[node.Sel] = true
		case *ast.KeyValueExpr:
			labels[node.Key] = true
		case *ast.CallExpr:
			t.checkArguments(node, s.file)
		case *ast.Ident:
			name := node.Name
			found := s.file.lookup(name)
			switch {
			case labels[node], s.find(name) != nil, found != nil && found.importable():
			case found != nil:
				t.fail(badOverride, "%s is not exported.", name)
			case name == "primary":
				t.fail(badOverride, "It uses primary, so an SDK provider's constructor must come before it.")
			case s.file.importPath(name) == "" && types.Universe.Lookup(name) == nil:
				t.fail(badOverride, "The package %s has no %s.", s.file.pkg.path, name)
			}
		}
		return true
	})
}

func (t *tracer) checkArguments(call *ast.CallExpr, f *file) {
	name, ok := call.Fun.(*ast.Ident)
	if !ok {
		return
	}
	callee := f.lookup(name.Name)
	if callee == nil || callee.function == nil || !callee.importable() {
		return
	}
	parameters := fieldsOf(callee.function.Type.Params, callee.file)
	if given := len(call.Args); given != len(parameters) && (!isVariadic(parameters) || given < len(parameters)-1) {
		declared := strings.TrimPrefix(types.ExprString(callee.function.Type), "func")
		t.fail(badOverride, "Its arguments do not match %s%s at %s.", callee.name, declared, t.mod.where(callee.function.Pos()))
	}
}
