package main

import (
	"github.com/hashicorp/terraform-plugin-sdk/helper/schema"
	shimv1 "github.com/pulumi/pulumi-terraform-bridge/v3/pkg/tfshim/sdk-v1"
)

func init() {
	describers = append(describers, describeSDKv1)
	judges = append(judges, func(server any) judge {
		if provider, ok := server.(*schema.Provider); ok {
			return sdkJudge(shimv1.NewProvider(provider))
		}
		return nil
	})
}

func describeSDKv1(server any, docs *docs) (contents, bool) {
	provider, ok := server.(*schema.Provider)
	if !ok {
		return contents{}, false
	}
	shimmed, d := shimv1.NewProvider(provider), describer{framework: "sdkv1"}
	refine := func(e *entity) {
		schemas := provider.ResourcesMap[e.Name].Schema
		markConstrainedSDKv1(e.Attributes, schemas)
		if s := schemas["name"]; s != nil {
			describeName(e, s.Description, func(name string) bool { return s.ValidateFunc != nil && len(problemsSDKv1(s, name)) == 0 })
		}
	}
	refineDataSource := func(e *entity) { markConstrainedSDKv1(e.Attributes, provider.DataSourcesMap[e.Name].Schema) }
	described := contents{
		Config:      d.config(shimmed),
		Resources:   d.entities(shimmed.ResourcesMap(), refine),
		DataSources: d.entities(shimmed.DataSourcesMap(), refineDataSource),
	}
	findVariables(described.Config, shimmed.Schema(), docs)
	return described, true
}

func markConstrainedSDKv1(attributes []attribute, schemas map[string]*schema.Schema) {
	for i := range attributes {
		s := schemas[attributes[i].Name]
		if s == nil {
			continue
		}
		attributes[i].Constrained = s.ValidateFunc != nil || len(s.ConflictsWith) > 0
		text := s
		if element, ok := s.Elem.(*schema.Schema); ok && s.Type != schema.TypeMap {
			text = element
		}
		if text.Type == schema.TypeString && text.ValidateFunc != nil {
			describeValues(&attributes[i], func(value string) []string { return problemsSDKv1(text, value) })
		}
		if block, ok := s.Elem.(*schema.Resource); ok {
			markConstrainedSDKv1(nestedAttributes(attributes[i].shape), block.Schema)
		}
	}
}

func problemsSDKv1(s *schema.Schema, value string) []string {
	_, problems := s.ValidateFunc(value, "name")
	return messagesOf(problems)
}
