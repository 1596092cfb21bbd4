package overrides

import (
	"go/ast"
	"maps"
	"path"
	"slices"
	"strings"

	"inspect/source"
	"inspect/terraform"
	"inspect/value"
)

var providerLibraries = []string{
	terraform.SDKv1Schema, terraform.SDKv1Terraform, terraform.SDKv1Plugin,
	terraform.SDKv2Schema, terraform.SDKv2Plugin, terraform.FrameworkProvider,
}

// Candidates lists the exported functions that give a provider, as overrides. SDK providers come first.
func Candidates(mod *source.Module) []string {
	var sdk, framework []string
	for _, folder := range mod.Folders() {
		importPath := path.Join(mod.Path, folder)
		header := mod.Header(importPath)
		if header == nil || header.Name == "main" || slices.ContainsFunc(strings.Split(folder, "/"), namesTestFolder) ||
			!slices.ContainsFunc(header.Imports, func(path string) bool { return slices.Contains(providerLibraries, path) }) {
			continue
		}
		members := mod.Load(importPath).Members
		for _, name := range slices.Sorted(maps.Keys(members)) {
			switch kind, call := candidateCall(members[name]); kind {
			case terraform.SDKv1, terraform.SDKv2:
				sdk = append(sdk, importPath+"."+call)
			case terraform.PluginFramework:
				framework = append(framework, importPath+"."+call)
			}
		}
	}
	return append(append([]string{}, sdk...), framework...)
}

func candidateCall(d *source.Declaration) (framework, call string) {
	if d.Function == nil || !d.Importable() || strings.Contains(d.Name, "Test") || strings.Contains(d.Name, "Mock") {
		return "", ""
	}
	results := source.FieldsOf(d.Function.Type.Results, d.File)
	if !source.IsValueAndMaybeError(results) {
		return "", ""
	}
	parameters := source.FieldsOf(d.Function.Type.Params, d.File)
	if source.IsVariadic(parameters) {
		parameters = parameters[:len(parameters)-1]
	}
	var args []string
	for _, parameter := range parameters {
		if path, _ := parameter.Type.Named(); path == "testing" {
			return "", ""
		}
		args = append(args, plausibleArgument(parameter))
	}
	framework, _ = terraform.Provides(results[0].Type)
	return framework, d.Name + "(" + strings.Join(args, ", ") + ")"
}

func plausibleArgument(parameter source.Field) string {
	underlying := parameter.Type.Underlying()
	path, name := underlying.Named()
	_, isPointer := parameter.Type.Expr.(*ast.StarExpr)
	_, isStruct := underlying.Expr.(*ast.StructType)
	_, isFunction := underlying.Expr.(*ast.FuncType)
	switch {
	case path == "context":
		return "ctx"
	case underlying.Is(terraform.SDKv2Schema, "Provider"), parameter.Name == "primary":
		return "primary"
	case isFunction && strings.HasSuffix(strings.ToLower(parameter.Name), "meta"):
		return "primary.Meta"
	case isPointer:
	case name == "string" && (value.NamesVersion(parameter.Name) || parameter.Name == "v"):
		return "version"
	case path == "" && source.BasicZero(name) != nil:
		return source.BasicZero(name).ExactString()
	case path == "time" && name == "Duration":
		return "0"
	case isStruct:
		return source.BaseName(parameter.Type.Expr) + "{}"
	}
	return "nil"
}

func namesTestFolder(name string) bool {
	return name != "latest" && slices.ContainsFunc([]string{"test", "tests", "testing", "mock", "mocks", "acceptance"},
		func(word string) bool { return strings.HasPrefix(name, word) || strings.HasSuffix(name, word) })
}
