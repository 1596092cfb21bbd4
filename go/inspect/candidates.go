package main

import (
	"go/ast"
	"maps"
	"path"
	"slices"
	"strings"
)

var providerLibraries = []string{sdkV1Schema, sdkV1Terraform, sdkV1Plugin, sdkV2Schema, sdkV2Plugin, frameworkProvider}

// findCandidates lists the exported functions that give a provider, as overrides. SDK providers come first.
func findCandidates(mod *module) []string {
	var sdk, framework []string
	for _, folder := range mod.folders() {
		importPath := path.Join(mod.path, folder)
		header := mod.header(importPath)
		if header == nil || header.Name == "main" || slices.ContainsFunc(strings.Split(folder, "/"), namesTestFolder) ||
			!slices.ContainsFunc(header.Imports, func(path string) bool { return slices.Contains(providerLibraries, path) }) {
			continue
		}
		members := mod.load(importPath).members
		for _, name := range slices.Sorted(maps.Keys(members)) {
			switch kind, call := candidateCall(members[name]); kind {
			case sdkV1, sdkV2:
				sdk = append(sdk, importPath+"."+call)
			case pluginFramework:
				framework = append(framework, importPath+"."+call)
			}
		}
	}
	return append(append([]string{}, sdk...), framework...)
}

func candidateCall(d *declaration) (framework, call string) {
	if d.function == nil || !d.importable() || strings.Contains(d.name, "Test") || strings.Contains(d.name, "Mock") {
		return "", ""
	}
	results := fieldsOf(d.function.Type.Results, d.file)
	if !isValueAndMaybeError(results) {
		return "", ""
	}
	parameters := fieldsOf(d.function.Type.Params, d.file)
	if isVariadic(parameters) {
		parameters = parameters[:len(parameters)-1]
	}
	var args []string
	for _, parameter := range parameters {
		if path, _ := parameter.typ.named(); path == "testing" {
			return "", ""
		}
		args = append(args, plausibleArgument(parameter))
	}
	framework, _ = results[0].typ.provides()
	return framework, d.name + "(" + strings.Join(args, ", ") + ")"
}

func plausibleArgument(parameter field) string {
	underlying := parameter.typ.underlying()
	path, name := underlying.named()
	_, isPointer := parameter.typ.expr.(*ast.StarExpr)
	_, isStruct := underlying.expr.(*ast.StructType)
	_, isFunction := underlying.expr.(*ast.FuncType)
	switch {
	case path == "context":
		return "ctx"
	case underlying.is(sdkV2Schema, "Provider"), parameter.name == "primary":
		return "primary"
	case isFunction && strings.HasSuffix(strings.ToLower(parameter.name), "meta"):
		return "primary.Meta"
	case isPointer:
	case name == "string" && (namesVersion(parameter.name) || parameter.name == "v"):
		return "version"
	case path == "" && basicZero(name) != nil:
		return basicZero(name).ExactString()
	case path == "time" && name == "Duration":
		return "0"
	case isStruct:
		return baseName(parameter.typ.expr) + "{}"
	}
	return "nil"
}

func namesTestFolder(name string) bool {
	return name != "latest" && slices.ContainsFunc([]string{"test", "tests", "testing", "mock", "mocks", "acceptance"},
		func(word string) bool { return strings.HasPrefix(name, word) || strings.HasSuffix(name, word) })
}
