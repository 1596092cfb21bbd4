package main

import (
	"slices"

	"github.com/hashicorp/go-cty/cty"
	"github.com/hashicorp/terraform-plugin-sdk/v2/diag"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"
	shimv2 "github.com/pulumi/pulumi-terraform-bridge/v3/pkg/tfshim/sdk-v2"
)

func init() {
	describers = append(describers, describeSDKv2)
	judges = append(judges, func(server any) judge {
		if provider, ok := server.(*schema.Provider); ok {
			return sdkJudge(shimv2.NewProvider(provider))
		}
		return nil
	})
}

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
			// Without a validator it is tied to other attributes, which no value can settle.
			hasValidator := s.ValidateFunc != nil || s.ValidateDiagFunc != nil
			describeName(e, s.Description, func(name string) bool { return hasValidator && len(problemsSDKv2(s, name)) == 0 })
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
		text := s
		if element, ok := s.Elem.(*schema.Schema); ok && s.Type != schema.TypeMap {
			text = element
		}
		if text.Type == schema.TypeString {
			describeValues(&attributes[i], func(value string) []string { return problemsSDKv2(text, value) })
		}
		if block, ok := s.Elem.(*schema.Resource); ok && attributes[i].Element != nil {
			markConstrainedSDKv2(attributes[i].Element.Attributes, block.SchemaMap())
		}
	}
}

func problemsSDKv2(s *schema.Schema, value string) (messages []string) {
	if s.ValidateDiagFunc != nil {
		for _, problem := range s.ValidateDiagFunc(value, cty.GetAttrPath("name")) {
			if problem.Severity == diag.Error {
				messages = append(messages, problem.Summary+" "+problem.Detail)
			}
		}
	} else if s.ValidateFunc != nil {
		_, problems := s.ValidateFunc(value, "name")
		messages = messagesOf(problems)
	}
	return messages
}
