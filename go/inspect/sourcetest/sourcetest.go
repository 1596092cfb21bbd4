// Package sourcetest makes small upstreams for the tests of the other packages.
package sourcetest

import (
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"path"
	"path/filepath"
	"strings"
	"testing"

	"inspect/source"
)

// Path is the import path of every module made here.
const Path = "example.com/acme"

// Files maps paths to content. A Go file without a package clause gets one, and the known imports that it uses, all
// on its first line.
type Files map[string]string

var knownImports = []string{
	"context", "errors", "flag", "fmt", "log", "os", Path + "/acme",
	"github.com/hashicorp/terraform-plugin-sdk/v2/plugin",
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema",
	"github.com/hashicorp/terraform-plugin-framework/provider",
	"github.com/hashicorp/terraform-plugin-framework/providerserver",
	"github.com/hashicorp/terraform-plugin-go/tfprotov5",
	"github.com/hashicorp/terraform-plugin-go/tfprotov5/tf5server",
	"github.com/hashicorp/terraform-plugin-mux/tf5muxserver",
}

// Constructors is a package, to be put in acme/, that gives a provider of each framework.
const Constructors = `
const Name = "acme"
var Agent string
func Provider() *schema.Provider { return hidden() }
func With(options ...any) *schema.Provider { return hidden() }
func Fallible(ctx context.Context) (*schema.Provider, error) { return hidden(), nil }
func Framework(version string) provider.Provider { return nil }
func Secondary(primary *schema.Provider) provider.Provider { return nil }
func Register(p *schema.Provider) error { return nil }
func hidden() *schema.Provider { return &schema.Provider{} }`

// Module writes the files to a temporary folder, and opens it.
func Module(t *testing.T, files Files) *source.Module {
	t.Helper()
	dir := t.TempDir()
	for name, content := range files {
		if path.Ext(name) == ".go" {
			content = complete(name, content)
		}
		file := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(file), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(file, []byte(content), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	mod, err := source.Open(dir, Path)
	if err != nil {
		t.Fatal(err)
	}
	return mod
}

// Main is the package of a main.go with these declarations, in a module that also has the Constructors.
func Main(t *testing.T, declarations string) *source.Package {
	t.Helper()
	mod := Module(t, Files{"main.go": declarations, "acme/acme.go": Constructors})
	main := mod.Load(Path)
	if mod.SyntaxError != nil {
		t.Fatal(mod.SyntaxError)
	}
	return main
}

func complete(name, content string) string {
	if _, err := parser.ParseFile(token.NewFileSet(), "", content, parser.PackageClauseOnly); err == nil {
		return content
	}
	header := "package main; "
	if path.Base(name) != "main.go" {
		header = "package " + path.Base(path.Dir(name)) + "; "
	}
	syntax, _ := parser.ParseFile(token.NewFileSet(), "", header+content, parser.SkipObjectResolution)
	qualifiers := map[string]bool{}
	for node := range ast.Preorder(syntax) {
		if selector, ok := node.(*ast.SelectorExpr); ok {
			qualifiers[source.BaseName(selector.X)] = true
		}
	}
	parts := []string{header}
	for _, known := range knownImports {
		if qualifiers[path.Base(known)] {
			parts = append(parts, `import "`+known+`"; `)
		}
	}
	return strings.Join(append(parts, content), "")
}
