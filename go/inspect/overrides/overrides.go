// Package overrides wires the constructors that the user names, and suggests some to name.
package overrides

import (
	"go/ast"
	"go/parser"
	"go/token"
	"strings"
	"unicode"

	"inspect/paths"
	"inspect/problem"
	"inspect/serving"
	"inspect/source"
	"inspect/stdlib"
	"inspect/terraform"
	"inspect/trace"
	"inspect/value"
	"inspect/wiring"
)

// overridePrelude makes an override a Go file, so that it is evaluated like the upstream's own code.
const overridePrelude = `package override; import ("context"; "os"; "time"); var _ = `

// Apply wires the constructors that the user names as "<import path>.<Go expression>".
func Apply(mod *source.Module, overrides []string) (wired wiring.Wiring, notes []string, failure *problem.Problem) {
	t := trace.New(paths.New(mod), terraform.NewReach(mod), stdlib.Call, serving.Call)
	t.Literally = true
	given := value.NewScope(nil)
	t.Define(given, "version", value.UpstreamVersion)
	t.Define(given, "ctx", value.Background)

	var providers []value.Provider
	for _, override := range overrides {
		cause := paths.UntilEnd(func() {
			next := construct(t, strings.TrimSpace(override), given)
			if next.Framework != terraform.PluginFramework && given.Find("primary") == nil {
				t.Define(given, "primary", next.Value) // for a framework half that takes the SDK half
			}
			providers = append(providers, next)
			wired = wiring.Write(providers, t.Path, t.Effects)
		})
		if cause != nil {
			return wiring.Wiring{}, nil, problem.New(problem.BadOverride,
				"The constructor %s cannot be used. %s", override, cause.Message)
		}
	}
	return wired, t.Path.Notes(), nil
}

func construct(t *trace.Tracer, override string, given *value.Scope) value.Provider {
	path, expression := splitOverride(override)
	if path == "" {
		paths.Fail(problem.BadOverride,
			"Write it as <import path>.<Go expression>, such as %s/provider.New(version).", t.Module.Path)
	}
	pkg := t.Module.Load(path)
	if pkg == nil {
		paths.Fail(problem.BadOverride, "The module %s has no package %s.", t.Module.Path, path)
	}
	if pkg.Name == "main" {
		paths.Fail(problem.BadOverride, "A main package cannot be imported.")
	}
	if _, err := parser.ParseExpr(expression); err != nil {
		paths.Fail(problem.BadOverride, "It is not a Go expression: %v.", err)
	}
	parsed, err := pkg.Parse("constructor", []byte(overridePrelude+expression))
	if err != nil {
		paths.Fail(problem.BadOverride, "It is not a Go expression: %v.", err)
	}
	expr := parsed.Syntax.Decls[1].(*ast.GenDecl).Specs[0].(*ast.ValueSpec).Values[0]
	s := &value.Scope{Parent: given, File: parsed}
	checkOverride(expr, s)

	made := evaluateOverride(t, expr, s)
	framework, calls := terraform.Provides(value.TypeOf(made))
	if framework == "" {
		paths.Fail(problem.BadOverride, "It gives neither a provider nor a function without parameters that returns one.")
	}
	for range calls {
		made = t.Produce(made, trace.Site{At: expr.Pos()})
	}
	return value.Provider{Framework: framework, Value: made}
}

func evaluateOverride(t *trace.Tracer, expr ast.Expr, s *value.Scope) value.Value {
	if _, isLiteral := expr.(*ast.CompositeLit); isLiteral {
		expr = &ast.UnaryExpr{OpPos: expr.Pos(), Op: token.AND, X: expr} // a pointer has every method
	}
	return value.First(t.Evaluate(expr, s))
}

// splitOverride cuts at the dot before the expression. The path has dots too, and the arguments may have anything.
func splitOverride(override string) (path, expression string) {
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
