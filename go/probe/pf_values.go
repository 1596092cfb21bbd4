package main

import (
	"context"
	"reflect"

	"github.com/hashicorp/terraform-plugin-framework/attr"
	"github.com/hashicorp/terraform-plugin-framework/datasource"
	"github.com/hashicorp/terraform-plugin-framework/diag"
	"github.com/hashicorp/terraform-plugin-framework/path"
	"github.com/hashicorp/terraform-plugin-framework/provider"
	"github.com/hashicorp/terraform-plugin-framework/schema/validator"
	"github.com/hashicorp/terraform-plugin-framework/types"
)

func dataSourceSchemas(ctx context.Context, upstream provider.Provider) map[string]any {
	var metadata provider.MetadataResponse
	upstream.Metadata(ctx, provider.MetadataRequest{}, &metadata)
	schemas := map[string]any{}
	for _, construct := range upstream.DataSources(ctx) {
		source, named, described := construct(), datasource.MetadataResponse{}, datasource.SchemaResponse{}
		source.Metadata(ctx, datasource.MetadataRequest{ProviderTypeName: metadata.TypeName}, &named)
		source.Schema(ctx, datasource.SchemaRequest{}, &described)
		schemas[named.TypeName] = described.Schema
	}
	return schemas
}

// findValuesPF goes through a schema, a nested attribute or a block by the names of their fields, which they share.
func findValuesPF(ctx context.Context, attributes []attribute, holder any) {
	field := func(of any, name string) reflect.Value {
		if !hasField(of, name) {
			return reflect.Value{}
		}
		return reflect.Indirect(reflect.ValueOf(of)).FieldByName(name)
	}
	if nested := field(holder, "NestedObject"); nested.IsValid() {
		holder = nested.Interface()
	}
	for i := range attributes {
		a := &attributes[i]
		for _, group := range []reflect.Value{field(holder, "Attributes"), field(holder, "Blocks")} {
			if !group.IsValid() || !group.MapIndex(reflect.ValueOf(a.Name)).IsValid() {
				continue
			}
			own := group.MapIndex(reflect.ValueOf(a.Name)).Interface()
			findValuesPF(ctx, nestedAttributes(a.shape), own)
			checks := field(own, "Validators")
			if !checks.IsValid() || a.Kind != "string" && (a.Element == nil || a.Element.Kind != "string") {
				continue
			}
			for _, check := range checks.Seq2() {
				describeValues(a, func(value string) (messages []string) {
					for _, problem := range problemsPF(ctx, check.Interface(), checks.Type().Elem().Name(), value).Errors() {
						messages = append(messages, problem.Detail())
					}
					return messages
				})
			}
		}
	}
}

// problemsPF runs a validator on a string, or on a collection that holds only that string.
func problemsPF(ctx context.Context, check any, kind, value string) diag.Diagnostics {
	at, matching, text := path.Root("name"), path.MatchRoot("name"), types.StringValue(value)
	switch kind {
	case "String":
		var answer validator.StringResponse
		check.(validator.String).ValidateString(ctx, validator.StringRequest{Path: at, PathExpression: matching, ConfigValue: text}, &answer)
		return answer.Diagnostics
	case "List":
		answer, list := validator.ListResponse{}, types.ListValueMust(types.StringType, []attr.Value{text})
		check.(validator.List).ValidateList(ctx, validator.ListRequest{Path: at, PathExpression: matching, ConfigValue: list}, &answer)
		return answer.Diagnostics
	case "Set":
		answer, set := validator.SetResponse{}, types.SetValueMust(types.StringType, []attr.Value{text})
		check.(validator.Set).ValidateSet(ctx, validator.SetRequest{Path: at, PathExpression: matching, ConfigValue: set}, &answer)
		return answer.Diagnostics
	case "Map":
		answer, entries := validator.MapResponse{}, types.MapValueMust(types.StringType, map[string]attr.Value{"key": text})
		check.(validator.Map).ValidateMap(ctx, validator.MapRequest{Path: at, PathExpression: matching, ConfigValue: entries}, &answer)
		return answer.Diagnostics
	}
	return nil
}
