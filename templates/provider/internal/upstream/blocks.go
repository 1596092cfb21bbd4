package upstream

import (
	"maps"

	"github.com/hashicorp/terraform-plugin-go/tfprotov6"
	"github.com/hashicorp/terraform-plugin-go/tftypes"
	wire "github.com/pulumi/pulumi-terraform-bridge/v3/pkg/vendored/tfplugin6"
)

// sentConfig gives a repeated block that is left out as an empty collection, as Terraform does. The bridge gives
// null, on which an upstream that counts its blocks would panic.
func sentConfig(schema *tfprotov6.Schema, config *tfprotov6.DynamicValue) *wire.DynamicValue {
	if config == nil || schema == nil || len(schema.Block.BlockTypes) == 0 {
		return sent(config)
	}
	// A config that does not fit the schema goes as it is, for the upstream to report.
	if value, err := config.Unmarshal(schema.ValueType()); err == nil {
		if filled, err := tfprotov6.NewDynamicValue(schema.ValueType(), withEmptyBlocks(schema.Block, value)); err == nil {
			return sent(&filled)
		}
	}
	return sent(config)
}

func withEmptyBlocks(block *tfprotov6.SchemaBlock, object tftypes.Value) tftypes.Value {
	var fields map[string]tftypes.Value
	if object.IsNull() || object.As(&fields) != nil {
		return object
	}
	fields = maps.Clone(fields)
	for _, nested := range block.BlockTypes {
		fields[nested.TypeName] = filledCollection(nested, fields[nested.TypeName])
	}
	return tftypes.NewValue(object.Type(), fields)
}

// filledCollection leaves an unknown value as it is, since As refuses one.
func filledCollection(nested *tfprotov6.SchemaNestedBlock, value tftypes.Value) tftypes.Value {
	fill := func(item tftypes.Value) tftypes.Value { return withEmptyBlocks(nested.Block, item) }
	switch nested.Nesting {
	case tfprotov6.SchemaNestedBlockNestingModeList, tfprotov6.SchemaNestedBlockNestingModeSet:
		var items []tftypes.Value
		if value.As(&items) == nil {
			return tftypes.NewValue(value.Type(), append([]tftypes.Value{}, each(items, fill)...))
		}
	case tfprotov6.SchemaNestedBlockNestingModeMap:
		var items map[string]tftypes.Value
		if value.As(&items) == nil {
			return tftypes.NewValue(value.Type(), eachValue(items, fill))
		}
	default:
		return fill(value)
	}
	return value
}
