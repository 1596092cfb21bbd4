package terraform

import (
	"go/ast"
	"slices"
	"strings"

	"inspect/source"
)

// MentionsServer reports whether the type is spelled with a type of the libraries that serve and mux providers.
func MentionsServer(t source.Type) bool {
	if t.Expr == nil {
		return false
	}
	if _, isStruct := t.Underlying().Expr.(*ast.StructType); !isStruct {
		t = t.Underlying()
	}
	for node := range ast.Preorder(t.Expr) {
		if selector, ok := node.(*ast.SelectorExpr); ok && IsServerType(source.Type{Expr: selector, File: t.File}.Named()) {
			return true
		}
	}
	return false
}

// Provides tells which framework's provider the type is, and how many calls lie between the two: 1 for a factory.
// The framework is "" for any other type.
func Provides(t source.Type) (framework string, calls int) {
	for ; calls < source.MaxTypeDepth; calls++ {
		underlying := t.Underlying()
		switch path, name := underlying.Named(); {
		case path == SDKv2Schema && name == "Provider":
			return SDKv2, calls
		case path == SDKv1Schema && name == "Provider", path == SDKv1Terraform && name == "ResourceProvider":
			return SDKv1, calls
		case path == SDKv2Plugin && name == "ProviderFunc":
			return SDKv2, calls + 1
		case path == SDKv1Plugin && name == "ProviderFunc", path == SDKv1Terraform && name == "ResourceProviderFactory":
			return SDKv1, calls + 1
		case isFrameworkProvider(t, 0):
			return PluginFramework, calls
		}
		signature, ok := underlying.Expr.(*ast.FuncType)
		results, _ := underlying.Results()
		if !ok || signature.Params.NumFields() > 0 || !source.IsValueAndMaybeError(results) {
			break
		}
		t = results[0].Type
	}
	return "", 0
}

func isFrameworkProvider(t source.Type, depth int) bool {
	path, name := t.Underlying().Named()
	if path == FrameworkProvider {
		return name == "Provider" || strings.HasPrefix(name, "ProviderWith")
	}
	if t.Method("Resources") != nil && t.Method("DataSources") != nil && t.Method("Configure") != nil {
		return true
	}
	members := t.Fields()
	if contract, ok := t.Underlying().Expr.(*ast.InterfaceType); ok {
		members = source.FieldsOf(contract.Methods, t.Underlying().File)
	}
	return depth < source.MaxTypeDepth && slices.ContainsFunc(members, func(f source.Field) bool {
		return f.Embedded && isFrameworkProvider(f.Type, depth+1)
	})
}

// Promoter finds the embedded field through which the type has the named member. It knows the members of
// the SDK's provider, whose source is not at hand.
func Promoter(t source.Type, name string) (source.Field, bool) { return promoterWithin(t, name, 0) }

func promoterWithin(t source.Type, name string, depth int) (source.Field, bool) {
	for _, embedded := range t.Fields() {
		if !embedded.Embedded || depth > source.MaxTypeDepth {
			continue
		}
		inner := embedded.Type
		_, deeper := promoterWithin(inner, name, depth+1)
		if deeper || inner.Method(name) != nil ||
			slices.ContainsFunc(inner.Fields(), func(f source.Field) bool { return f.Name == name }) ||
			inner.Is(SDKv2Schema, "Provider") && slices.Contains(sdkProviderMembers, name) {
			return embedded, true
		}
	}
	return source.Field{}, false
}
