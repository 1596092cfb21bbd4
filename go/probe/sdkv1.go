package main

import (
	"github.com/hashicorp/terraform-plugin-sdk/helper/schema"
	shimv1 "github.com/pulumi/pulumi-terraform-bridge/v3/pkg/tfshim/sdk-v1"
)

func init() { describers = append(describers, describeSDKv1) }

func describeSDKv1(server any, docs *docs) (contents, bool) {
	provider, ok := server.(*schema.Provider)
	if !ok {
		return contents{}, false
	}
	shimmed, d := shimv1.NewProvider(provider), describer{framework: "sdkv1"}
	refine := func(e *entity) {
		for i := range e.Attributes {
			s := provider.ResourcesMap[e.Name].Schema[e.Attributes[i].Name]
			e.Attributes[i].Constrained = s != nil && (s.ValidateFunc != nil || len(s.ConflictsWith) > 0)
		}
		if s := provider.ResourcesMap[e.Name].Schema["name"]; s != nil {
			describeName(e, s.Description, func(name string) bool {
				if s.ValidateFunc == nil {
					return false
				}
				_, problems := s.ValidateFunc(name, "name")
				return len(problems) == 0
			})
		}
	}
	described := contents{
		Config:      d.config(shimmed),
		Resources:   d.entities(shimmed.ResourcesMap(), refine),
		DataSources: d.entities(shimmed.DataSourcesMap(), func(*entity) {}),
	}
	findVariables(described.Config, shimmed.Schema(), docs)
	return described, true
}
