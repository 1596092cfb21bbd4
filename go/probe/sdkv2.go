package main

import (
	"slices"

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
	refineFrom := func(resources map[string]*schema.Resource) func(*entity) {
		return func(e *entity) { markConstrainedSDKv2(e.Attributes, resources[e.Name].SchemaMap()) }
	}
	described := contents{
		Config:      d.config(shimmed),
		Resources:   d.entities(shimmed.ResourcesMap(), refineFrom(provider.ResourcesMap)),
		DataSources: d.entities(shimmed.DataSourcesMap(), refineFrom(provider.DataSourcesMap)),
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
