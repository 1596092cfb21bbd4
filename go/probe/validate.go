package main

import (
	"context"
	"slices"

	"github.com/hashicorp/terraform-plugin-go/tfprotov6"
	"github.com/hashicorp/terraform-plugin-go/tftypes"
	shim "github.com/pulumi/pulumi-terraform-bridge/v3/pkg/tfshim"
)

// notYetKnown is how the SDK spells a value that comes from another resource. The tool's proposals use it too.
const notYetKnown = "74D93920-ED28-11E3-BAC9-0800200C9A66"

// A trial has the inputs that an example of one entity could have, best first.
type trial struct {
	Name         string
	IsDataSource bool
	Proposals    []map[string]any
}

// A judge has the upstream validate inputs. It refuses those of an entity that it does not have.
type judge func(t trial, inputs map[string]any) bool

// judges has one entry for each framework. An entry returns nil for a provider of another framework.
var judges []func(server any) judge

// firstValid returns, for each trial, the place of the first proposal that the upstream takes, or -1.
func firstValid(servers []any, trials []trial) []int {
	var bench []judge
	for _, server := range servers {
		for _, judgeOf := range judges {
			if j := judgeOf(server); j != nil {
				bench = append(bench, j)
			}
		}
	}
	places := []int{}
	for _, t := range trials {
		places = append(places, slices.IndexFunc(t.Proposals, func(inputs map[string]any) bool {
			// A validator that needs a configured provider may panic.
			defer func() { _ = recover() }()
			return slices.ContainsFunc(bench, func(j judge) bool { return j(t, inputs) })
		}))
	}
	return places
}

func sdkJudge(provider shim.Provider) judge {
	ctx := context.Background()
	return func(t trial, inputs map[string]any) bool {
		config := provider.NewResourceConfig(ctx, withIntegers(inputs).(map[string]any))
		if t.IsDataSource {
			_, problems := provider.ValidateDataSource(ctx, t.Name, config)
			return len(problems) == 0
		}
		_, problems := provider.ValidateResource(ctx, t.Name, config)
		return len(problems) == 0
	}
}

// withIntegers undoes what JSON does to whole numbers, which the SDK takes only as ints.
func withIntegers(plain any) any {
	switch plain := plain.(type) {
	case float64:
		if plain == float64(int(plain)) {
			return int(plain)
		}
	case []any:
		for i, item := range plain {
			plain[i] = withIntegers(item)
		}
	case map[string]any:
		for key, member := range plain {
			plain[key] = withIntegers(member)
		}
	}
	return plain
}

func protocolJudge(server tfprotov6.ProviderServer) judge {
	ctx := context.Background()
	schemas, _ := server.GetProviderSchema(ctx, &tfprotov6.GetProviderSchemaRequest{})
	return func(t trial, inputs map[string]any) bool {
		schema := schemas.ResourceSchemas[t.Name]
		if t.IsDataSource {
			schema = schemas.DataSourceSchemas[t.Name]
		}
		if schema == nil {
			return false
		}
		config, err := tfprotov6.NewDynamicValue(schema.ValueType(), valueOf(schema.ValueType(), withBlocks(schema.Block, inputs)))
		if err != nil {
			return false
		}
		if t.IsDataSource {
			answer, err := server.ValidateDataResourceConfig(ctx, &tfprotov6.ValidateDataResourceConfigRequest{TypeName: t.Name, Config: &config})
			return err == nil && !slices.ContainsFunc(answer.Diagnostics, isError)
		}
		answer, err := server.ValidateResourceConfig(ctx, &tfprotov6.ValidateResourceConfigRequest{TypeName: t.Name, Config: &config})
		return err == nil && !slices.ContainsFunc(answer.Diagnostics, isError)
	}
}

func isError(diagnostic *tfprotov6.Diagnostic) bool {
	return diagnostic.Severity == tfprotov6.DiagnosticSeverityError
}

// withBlocks makes each list or set of blocks that is left out an empty one, as Terraform does.
func withBlocks(block *tfprotov6.SchemaBlock, inputs map[string]any) map[string]any {
	for _, nested := range block.BlockTypes {
		if nested.Nesting == tfprotov6.SchemaNestedBlockNestingModeList || nested.Nesting == tfprotov6.SchemaNestedBlockNestingModeSet {
			given, _ := inputs[nested.TypeName].([]any)
			for _, item := range given {
				withBlocks(nested.Block, item.(map[string]any))
			}
			inputs[nested.TypeName] = given
		}
	}
	return inputs
}

func valueOf(kind tftypes.Type, plain any) tftypes.Value {
	switch plain {
	case nil:
		return tftypes.NewValue(kind, nil)
	case notYetKnown:
		return tftypes.NewValue(kind, tftypes.UnknownValue)
	}
	listOf := func(element tftypes.Type) tftypes.Value {
		items := []tftypes.Value{}
		for _, item := range plain.([]any) {
			items = append(items, valueOf(element, item))
		}
		return tftypes.NewValue(kind, items)
	}
	members := map[string]tftypes.Value{}
	switch kind := kind.(type) {
	case tftypes.List:
		return listOf(kind.ElementType)
	case tftypes.Set:
		return listOf(kind.ElementType)
	case tftypes.Map:
		for key, member := range plain.(map[string]any) {
			members[key] = valueOf(kind.ElementType, member)
		}
		return tftypes.NewValue(kind, members)
	case tftypes.Object:
		for name, memberKind := range kind.AttributeTypes {
			members[name] = valueOf(memberKind, plain.(map[string]any)[name])
		}
		return tftypes.NewValue(kind, members)
	}
	if kind.Is(tftypes.DynamicPseudoType) {
		kind = tftypes.String
	}
	return tftypes.NewValue(kind, plain)
}
