// Package enums lets an input that allows a fixed set of strings be given as an enum too.
//
// enums.json lists those inputs. It follows the upstream's validators and bridge.yaml.
package enums

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/pulumi/pulumi-terraform-bridge/v3/pkg/tfbridge"
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"
)

//go:embed enums.json
var definitions []byte

const localTypes = "#/types/"

type enum struct {
	// Kind is "resource" or "dataSource", and Name its Terraform name. Path is in Pulumi's names.
	Kind, Name string
	Path       []string
	Token      string
	AnyCase    bool
	Members    []schema.EnumValueSpec
}

// Enable adds the enums to the provider's schema. An enum's value is its string, so the plugin needs nothing.
func Enable(prov *tfbridge.ProviderInfo) {
	earlier := prov.SchemaPostProcessor
	prov.SchemaPostProcessor = func(spec *schema.PackageSpec) {
		if earlier != nil {
			earlier(spec)
		}
		var all []enum
		if err := json.Unmarshal(definitions, &all); err != nil {
			panic(fmt.Errorf("enums.json: %w", err))
		}
		if spec.Types == nil {
			spec.Types = map[string]schema.ComplexTypeSpec{}
		}
		for _, e := range all {
			for _, inputs := range e.inputsIn(spec, prov) {
				e.offer(spec, inputs, e.Path)
			}
		}
	}
}

func (e enum) inputsIn(spec *schema.PackageSpec, prov *tfbridge.ProviderInfo) (all []map[string]schema.PropertySpec) {
	if mapping := prov.Resources[e.Name]; e.Kind == "resource" && mapping != nil {
		resource := spec.Resources[string(mapping.Tok)]
		if all = append(all, resource.InputProperties); resource.StateInputs != nil {
			all = append(all, resource.StateInputs.Properties)
		}
	}
	if mapping := prov.DataSources[e.Name]; e.Kind == "dataSource" && mapping != nil {
		if inputs := spec.Functions[string(mapping.Tok)].Inputs; inputs != nil {
			all = append(all, inputs.Properties)
		}
	}
	return all
}

// offer makes the string at the end of a path a union with the enum. Outputs share nested types with inputs, but
// every SDK shows such a union as a string there. A property that Go code has renamed or retyped is left as it is.
func (e enum) offer(spec *schema.PackageSpec, owner map[string]schema.PropertySpec, path []string) {
	property, exists := owner[path[0]]
	item := innermost(&property.TypeSpec)
	if len(path) > 1 {
		e.offer(spec, spec.Types[strings.TrimPrefix(item.Ref, localTypes)].Properties, path[1:])
		return
	}
	if !exists || item.Type != "string" || item.Ref != "" || item.OneOf != nil {
		return
	}
	item.OneOf = []schema.TypeSpec{{Type: "string"}, {Type: "string", Ref: localTypes + e.Token}}
	owner[path[0]] = property
	spec.Types[e.Token] = schema.ComplexTypeSpec{
		ObjectTypeSpec: schema.ObjectTypeSpec{
			Type:        "string",
			Description: fmt.Sprintf("The values that `%s` allows.", path[0]),
			// The generators skip this. It tells `validate` that no other string will do.
			Language: map[string]schema.RawMessage{"validator": fmt.Appendf(nil, `{"anyCase":%t}`, e.AnyCase)},
		},
		Enum: e.Members,
	}
}

// innermost returns the type inside any lists and maps, in a copy that nothing else has.
func innermost(outer *schema.TypeSpec) *schema.TypeSpec {
	for _, inner := range []**schema.TypeSpec{&outer.Items, &outer.AdditionalProperties} {
		if *inner != nil {
			copied := **inner
			*inner = &copied
			return innermost(&copied)
		}
	}
	return outer
}
