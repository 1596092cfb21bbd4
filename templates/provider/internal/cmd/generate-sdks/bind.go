package main

import (
	"context"
	"fmt"

	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"
)

type languages = map[string]schema.Language

// bind makes a package of the schema. Newer versions of Pulumi want a loader for that, and this compiles with both
// kinds, so it goes on working when the bridge is changed in go.mod.
func bind(spec schema.PackageSpec) (*schema.Package, error) {
	options := schema.ValidationOptions{AllowDanglingReferences: true}
	switch importSpec := any(schema.ImportSpec).(type) {
	case func(schema.PackageSpec, languages, schema.Loader, schema.ValidationOptions) (*schema.Package, error):
		return importSpec(spec, nil, noOtherPackages{}, options)
	case func(schema.PackageSpec, languages, schema.ValidationOptions) (*schema.Package, error):
		return importSpec(spec, nil, options)
	}
	return nil, fmt.Errorf("this version of Pulumi is not supported: its ImportSpec is a %T", schema.ImportSpec)
}

// noOtherPackages is the loader for a schema that refers only to itself, as a bridged provider's does.
type noOtherPackages struct{ schema.Loader }

func (noOtherPackages) LoadPackageV2(_ context.Context, other *schema.PackageDescriptor) (*schema.Package, error) {
	return nil, fmt.Errorf("the schema refers to the package %s, which generate-sdks cannot load", other.Name)
}
