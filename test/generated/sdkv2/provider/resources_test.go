package provider

import (
	"encoding/json"
	"os"
	"slices"
	"testing"
)

// TestEverythingIsMapped fails when the upstream has a resource or data source that the schema lacks.
func TestEverythingIsMapped(t *testing.T) {
	data, err := os.ReadFile("cmd/pulumi-resource-barn/schema.json")
	if err != nil {
		t.Fatal(err)
	}
	var schema struct{ Resources, Functions map[string]json.RawMessage }
	if err := json.Unmarshal(data, &schema); err != nil {
		t.Fatal(err)
	}

	prov := Provider()
	for name := range prov.P.ResourcesMap().Range {
		mapping := prov.Resources[name]
		if mapping == nil && slices.Contains(prov.IgnoreMappings, name) {
			continue
		}
		if mapping == nil || schema.Resources[string(mapping.Tok)] == nil {
			t.Errorf("the resource %s is not in the schema: run `make tfgen`", name)
		}
	}
	for name := range prov.P.DataSourcesMap().Range {
		mapping := prov.DataSources[name]
		if mapping == nil && slices.Contains(prov.IgnoreMappings, name) {
			continue
		}
		if mapping == nil || schema.Functions[string(mapping.Tok)] == nil {
			t.Errorf("the data source %s is not in the schema: run `make tfgen`", name)
		}
	}
}
