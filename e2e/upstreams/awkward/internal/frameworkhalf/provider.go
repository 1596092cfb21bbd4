// Package frameworkhalf holds the awkward IDs and functions.
package frameworkhalf

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/datasource"
	"github.com/hashicorp/terraform-plugin-framework/provider"
	providerschema "github.com/hashicorp/terraform-plugin-framework/provider/schema"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
)

type awkward struct{}

// New returns the half of the provider that is written with the Plugin Framework.
func New() provider.Provider {
	return awkward{}
}

func (awkward) Metadata(_ context.Context, _ provider.MetadataRequest, response *provider.MetadataResponse) {
	response.TypeName = "awkward"
}

// Schema repeats that of the other half, as a mux demands.
func (awkward) Schema(_ context.Context, _ provider.SchemaRequest, response *provider.SchemaResponse) {
	texts := func(names ...string) map[string]providerschema.Attribute {
		all := map[string]providerschema.Attribute{}
		for _, name := range names {
			all[name] = providerschema.StringAttribute{Optional: true}
		}
		return all
	}
	all := texts("config", "default", "from", "urn", "types", "provider")
	all["token"] = providerschema.StringAttribute{Optional: true, Sensitive: true}
	auth := providerschema.NestedBlockObject{Attributes: texts("auth", "provider_auth")}
	response.Schema = providerschema.Schema{
		Attributes: all,
		Blocks:     map[string]providerschema.Block{"auth": providerschema.ListNestedBlock{NestedObject: auth}},
	}
}

func (awkward) Configure(context.Context, provider.ConfigureRequest, *provider.ConfigureResponse) {}

func (awkward) DataSources(context.Context) []func() datasource.DataSource {
	return nil
}

func (awkward) Resources(context.Context) []func() resource.Resource {
	required := schema.StringAttribute{Required: true}
	optional := schema.StringAttribute{Optional: true}
	computed := schema.StringAttribute{Computed: true}
	return []func() resource.Resource{
		echoing("own_id", attributes{"id": computed, "value": optional}),
		echoing("numeric_id", attributes{"id": schema.Int64Attribute{Computed: true}, "value": optional}),
		echoing("input_id", attributes{"id": required}),
		echoing("numeric_input_id", attributes{"id": schema.Int64Attribute{Required: true}}),
		echoing("secret_id", attributes{"id": schema.StringAttribute{Computed: true, Sensitive: true}, "uuid": computed}),
		echoing("widget", attributes{"widget_id": computed, "name": required}),
		echoing("widget_part", attributes{"widget_id": required, "name": required}),
		echoing("no_id", attributes{"value": optional}),
		identified("lease", attributes{"pool": required, "slot": required}, "pool", "slot"),
		nesting("panel"),
	}
}
