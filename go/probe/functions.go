package main

import (
	"errors"
	"fmt"
	"maps"
	"reflect"
	"regexp"
	"slices"

	"github.com/hashicorp/terraform-plugin-go/tfprotov6"
	"github.com/hashicorp/terraform-plugin-go/tftypes"
	"github.com/pulumi/pulumi-terraform-bridge/v3/pkg/tfbridge"
	shim "github.com/pulumi/pulumi-terraform-bridge/v3/pkg/tfshim"
	shimschema "github.com/pulumi/pulumi-terraform-bridge/v3/pkg/tfshim/schema"
)

// Bridges before v3.134.0 lack this method, and the probe has to compile with them too.
var _, bridgeHasFunctions = reflect.TypeFor[shim.Provider]().MethodByName("Functions")

// Nothing can rename the attributes of a function's objects, so they must suit every SDK as they are.
var usableAttribute = regexp.MustCompile(`^[A-Za-z][A-Za-z0-9_]*$`)

// addFunctions describes each function that the bridge can carry, and says why it cannot carry the others.
func (c *contents) addFunctions(functions map[string]*tfprotov6.Function) {
	if !bridgeHasFunctions {
		return
	}
	for name, function := range functions {
		c.Unsupported = slices.DeleteFunc(c.Unsupported, func(u unsupported) bool {
			return u.Kind == "function" && u.Name == name
		})
		if described, err := describeFunction(name, function); err != nil {
			c.Unsupported = append(c.Unsupported, unsupported{Kind: "function", Name: name, Reason: err.Error()})
		} else {
			c.Functions = append(c.Functions, described)
		}
	}
}

func describeFunction(name string, function *tfprotov6.Function) (entity, error) {
	d := describer{framework: "pf"}
	described := entity{Name: name, Framework: d.framework, Deprecated: function.DeprecationMessage != ""}
	described.Attributes = []attribute{}
	parameters := slices.Clone(function.Parameters)
	if rest := function.VariadicParameter; rest != nil {
		list := tftypes.List{ElementType: rest.Type}
		parameters = append(parameters, &tfprotov6.FunctionParameter{Name: rest.Name, Type: list, AllowNullValue: true})
	}
	for _, parameter := range parameters {
		schema, err := schemaOfType(parameter.Type)
		if err != nil {
			return entity{}, err
		}
		a := attribute{Name: parameter.Name, shape: d.shape(schema)}
		a.Required, a.Optional = !parameter.AllowNullValue, parameter.AllowNullValue
		// Unlike an attribute, a parameter that is a list is not made plural.
		if pulumiName := tfbridge.TerraformToPulumiNameV2(a.Name, nil, nil); pulumiName != a.Name {
			a.PulumiName = pulumiName
		}
		described.Attributes = append(described.Attributes, a)
	}

	result, err := schemaOfType(function.Return.Type)
	if err != nil {
		return entity{}, err
	}
	returns := d.shape(result)
	described.Returns = &returns
	return described, nil
}

// schemaOfType spells a type as a schema, which is what the bridge names an object's attributes by.
func schemaOfType(t tftypes.Type) (shim.Schema, error) {
	schema := &shimschema.Schema{Type: shim.TypeDynamic, Optional: true}
	var err error
	switch t := t.(type) {
	case tftypes.Tuple:
		err = errors.New("Pulumi has no type for a tuple")
	case tftypes.List:
		schema.Type = shim.TypeList
		schema.Elem, err = schemaOfType(t.ElementType)
	case tftypes.Set:
		schema.Type = shim.TypeSet
		schema.Elem, err = schemaOfType(t.ElementType)
	case tftypes.Map:
		schema.Type = shim.TypeMap
		schema.Elem, err = schemaOfType(t.ElementType)
	case tftypes.Object:
		schema.Type = shim.TypeMap
		schema.Elem, err = resourceOfObject(t)
	default:
		for kind, primitive := range map[shim.ValueType]tftypes.Type{
			shim.TypeString: tftypes.String, shim.TypeBool: tftypes.Bool, shim.TypeFloat: tftypes.Number,
		} {
			if t.Is(primitive) {
				schema.Type = kind
			}
		}
	}
	return schema.Shim(), err
}

func resourceOfObject(object tftypes.Object) (shim.Resource, error) {
	names := slices.Sorted(maps.Keys(object.AttributeTypes))
	schemas := shimschema.SchemaMap{}
	for _, name := range names {
		schema, err := schemaOfType(object.AttributeTypes[name])
		if err != nil {
			return nil, err
		}
		schemas[name] = schema
	}
	taken := map[string]bool{"pulumi": true}
	for _, name := range names {
		pulumiName := tfbridge.TerraformToPulumiNameV2(name, schemas, nil)
		if taken[pulumiName] || !usableAttribute.MatchString(pulumiName) {
			return nil, fmt.Errorf("its attribute %q needs another name in Pulumi, and the bridge cannot give one", name)
		}
		taken[pulumiName] = true
	}
	return (&shimschema.Resource{Schema: schemas}).Shim(), nil
}
