package main

import (
	"maps"
	"slices"
	"strings"

	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"
)

// fitFunctions respells the signatures of provider functions that a language's generator gets wrong. What goes
// over the wire stays the same: named arguments, and an object with the one property "result".
func fitFunctions(spec schema.PackageSpec, language string) {
	for token, function := range spec.Functions {
		var returned *schema.TypeSpec
		if function.ReturnType != nil {
			returned = function.ReturnType.TypeSpec
		}
		// Java would drop a result that is no object. Go would not compile one when there are no arguments.
		if returned != nil && (language == "java" || language == "go" && function.Inputs == nil) {
			function.ReturnType = &schema.ReturnTypeSpec{ObjectTypeSpec: &schema.ObjectTypeSpec{
				Type:       "object",
				Properties: map[string]schema.PropertySpec{"result": {TypeSpec: *returned}},
				Required:   []string{"result"},
			}}
		}
		// Most generators refer to the wrong class for an object that is passed by position.
		if takesObjects(function) {
			function.MultiArgumentInputs = nil
		}
		spec.Functions[token] = function
	}
}

func takesObjects(function schema.FunctionSpec) bool {
	isObject := func(input schema.PropertySpec) bool { return holdsObjects(&input.TypeSpec) }
	return function.Inputs != nil && slices.ContainsFunc(slices.Collect(maps.Values(function.Inputs.Properties)), isObject)
}

func holdsObjects(t *schema.TypeSpec) bool {
	return t != nil && (strings.HasPrefix(t.Ref, "#/types/") || holdsObjects(t.Items) || holdsObjects(t.AdditionalProperties))
}
