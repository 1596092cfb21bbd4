package main

import (
	"slices"

	"github.com/hashicorp/go-cty/cty"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"
	shimv2 "github.com/pulumi/pulumi-terraform-bridge/v3/pkg/tfshim/sdk-v2"
)

func init() { describers = append(describers, describeSDKv2) }

func describeSDKv2(server any, docs *docs) (contents, bool) {
	provider, ok := server.(*schema.Provider)
	if !ok {
		return contents{}, false
	}
	shimmed, d := shimv2.NewProvider(provider), describer{framework: "sdkv2"}
	refineResource := func(e *entity) {
		schemas := provider.ResourcesMap[e.Name].SchemaMap()
		markConstrainedSDKv2(e.Attributes, schemas)
		if s := schemas["name"]; s != nil {
			describeName(e, s.Description, func(name string) bool { return isValidSDKv2(s, name) })
		}
	}
	refineDataSource := func(e *entity) { markConstrainedSDKv2(e.Attributes, provider.DataSourcesMap[e.Name].SchemaMap()) }
	described := contents{
		Config:      d.config(shimmed),
		Resources:   d.entities(shimmed.ResourcesMap(), refineResource),
		DataSources: d.entities(shimmed.DataSourcesMap(), refineDataSource),
	}
	findVariables(described.Config, shimmed.Schema(), docs)
	return described, true
}

func markConstrainedSDKv2(attributes []attribute, schemas map[string]*schema.Schema) {
	for i := range attributes {
		s := schemas[attributes[i].Name]
		if s == nil {
			continue
		}
		ties := slices.Concat(s.ConflictsWith, s.ExactlyOneOf, s.AtLeastOneOf, s.RequiredWith)
		attributes[i].Constrained = s.ValidateFunc != nil || s.ValidateDiagFunc != nil || len(ties) > 0
		if block, ok := s.Elem.(*schema.Resource); ok && attributes[i].Element != nil {
			markConstrainedSDKv2(attributes[i].Element.Attributes, block.SchemaMap())
		}
	}
}

func isValidSDKv2(s *schema.Schema, name string) bool {
	if s.ValidateDiagFunc != nil {
		return !s.ValidateDiagFunc(name, cty.GetAttrPath("name")).HasError()
	}
	if s.ValidateFunc != nil {
		_, problems := s.ValidateFunc(name, "name")
		return len(problems) == 0
	}
	// It is tied to other attributes, which no value can settle.
	return false
}
