package main

import (
	"cmp"
	"context"
	"reflect"
	"slices"

	"github.com/hashicorp/terraform-plugin-framework/provider"
	"github.com/hashicorp/terraform-plugin-framework/providerserver"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/schema/validator"
	"github.com/hashicorp/terraform-plugin-go/tfprotov6"
	pfbridge "github.com/pulumi/pulumi-terraform-bridge/v3/pkg/pf/tfbridge"
)

func init() {
	describers = append(describers, describePF)
	judges = append(judges, func(server any) judge {
		if upstream, ok := server.(provider.Provider); ok {
			return protocolJudge(providerserver.NewProtocol6(upstream)())
		}
		return nil
	})
}

func describePF(server any, _ *docs) (contents, bool) {
	upstream, ok := server.(provider.Provider)
	if !ok {
		return contents{}, false
	}
	ctx := context.Background()
	shimmed, d := pfbridge.ShimProvider(upstream), describer{framework: "pf"}
	resources, dataSources := resourcesByName(ctx, upstream), dataSourceSchemas(ctx, upstream)
	protocol := providerserver.NewProtocol6(upstream)()
	described := contents{
		Config:      d.config(shimmed),
		Resources:   d.entities(shimmed.ResourcesMap(), func(e *entity) { refinePF(ctx, e, resources[e.Name]) }),
		DataSources: d.entities(shimmed.DataSourcesMap(), func(e *entity) { findValuesPF(ctx, e.Attributes, dataSources[e.Name]) }),
		Unsupported: unsupportedPF(ctx, protocol),
	}
	described.addFunctions(servedSchema(ctx, protocol).Functions)
	return described, true
}

// servedSchema fails if the bridge's version of the framework refuses a schema that the upstream's own may take.
func servedSchema(ctx context.Context, server tfprotov6.ProviderServer) *tfprotov6.GetProviderSchemaResponse {
	answer, err := server.GetProviderSchema(ctx, &tfprotov6.GetProviderSchemaRequest{})
	if err != nil {
		panic(err)
	}
	for _, diagnostic := range answer.Diagnostics {
		if isError(diagnostic) {
			fail("the bridge's Plugin Framework refuses the schema: ", diagnostic.Summary, ": ", diagnostic.Detail)
		}
	}
	return answer
}

func resourcesByName(ctx context.Context, upstream provider.Provider) map[string]resource.Resource {
	var about provider.MetadataResponse
	upstream.Metadata(ctx, provider.MetadataRequest{}, &about)
	resources := map[string]resource.Resource{}
	for _, construct := range upstream.Resources(ctx) {
		var named resource.MetadataResponse
		r := construct()
		r.Metadata(ctx, resource.MetadataRequest{ProviderTypeName: about.TypeName}, &named)
		resources[named.TypeName] = r
	}
	return resources
}

// refinePF adds what the bridge's view of a resource leaves out.
func refinePF(ctx context.Context, e *entity, r resource.Resource) {
	var described resource.SchemaResponse
	r.Schema(ctx, resource.SchemaRequest{}, &described)
	for i := range e.Attributes {
		a := &e.Attributes[i]
		if own, ok := described.Schema.Attributes[a.Name]; ok {
			a.Constrained = hasField(own, "Validators") || hasField(own, "CustomType")
			a.HasDefault = hasField(own, "Default")
		}
	}
	findValuesPF(ctx, e.Attributes, described.Schema)
	if own, ok := described.Schema.Attributes["name"].(schema.StringAttribute); ok {
		describeName(e, cmp.Or(own.MarkdownDescription, own.Description), func(name string) bool { return isValidPF(ctx, own, name) })
	}

	if identified, ok := r.(resource.ResourceWithIdentity); ok {
		var identity resource.IdentitySchemaResponse
		identified.IdentitySchema(ctx, resource.IdentitySchemaRequest{}, &identity)
		for name, part := range identity.IdentitySchema.Attributes {
			if part.IsRequiredForImport() {
				e.Identity = append(e.Identity, name)
			}
		}
		slices.Sort(e.Identity)
	}
}

func isValidPF(ctx context.Context, own schema.StringAttribute, name string) bool {
	refuses := func(check validator.String) bool { return problemsPF(ctx, check, "String", name).HasError() }
	// A custom type has rules of its own.
	return own.CustomType == nil && !slices.ContainsFunc(own.Validators, refuses)
}

// hasField reports whether a field is set. The framework's attribute types share field names but no interface.
func hasField(attribute any, name string) bool {
	value := reflect.Indirect(reflect.ValueOf(attribute))
	if value.Kind() != reflect.Struct {
		return false
	}
	field := value.FieldByName(name)
	return field.IsValid() && !field.IsZero()
}

// unsupportedPF lists all that the provider serves besides resources and data sources. It goes by the fields of
// the protocol's answer, so that kinds which are newer than this program are listed too.
func unsupportedPF(ctx context.Context, server tfprotov6.ProviderServer) []unsupported {
	answer, err := server.GetMetadata(ctx, &tfprotov6.GetMetadataRequest{})
	if err != nil {
		panic(err)
	}
	kindNames := map[string]string{
		"EphemeralResources": "ephemeral resource", "Functions": "function", "ListResources": "list resource",
		"Actions": "action", "StateStores": "state store",
	}
	var found []unsupported
	fields := reflect.ValueOf(*answer)
	for _, field := range reflect.VisibleFields(fields.Type()) {
		isCarried := field.Name == "Resources" || field.Name == "DataSources"
		if isCarried || field.Type.Kind() != reflect.Slice || field.Type.Elem().Kind() != reflect.Struct {
			continue
		}
		kind := cmp.Or(kindNames[field.Name], field.Name)
		for _, item := range fields.FieldByIndex(field.Index).Seq2() {
			found = append(found, unsupported{Kind: kind, Name: item.Field(0).String()})
		}
	}
	return found
}
