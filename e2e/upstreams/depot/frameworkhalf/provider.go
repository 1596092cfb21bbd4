// Package frameworkhalf is the depot provider on the Plugin Framework.
package frameworkhalf

import (
	"context"

	"example.com/acme/terraform-provider-depot/store"
	"github.com/hashicorp/terraform-plugin-framework/datasource"
	"github.com/hashicorp/terraform-plugin-framework/diag"
	"github.com/hashicorp/terraform-plugin-framework/path"
	"github.com/hashicorp/terraform-plugin-framework/provider"
	"github.com/hashicorp/terraform-plugin-framework/provider/schema"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/types"
)

type depot struct{}

func New() provider.Provider { return depot{} }

func (depot) Metadata(_ context.Context, _ provider.MetadataRequest, resp *provider.MetadataResponse) {
	resp.TypeName = "depot"
}

func (depot) Schema(_ context.Context, _ provider.SchemaRequest, resp *provider.SchemaResponse) {
	resp.Schema.Attributes = map[string]schema.Attribute{"region": schema.StringAttribute{Optional: true}}
}

func (depot) Configure(ctx context.Context, req provider.ConfigureRequest, resp *provider.ConfigureResponse) {
	var region types.String
	resp.Diagnostics = req.Config.GetAttribute(ctx, path.Root("region"), &region)
	resp.ResourceData = store.Client{Region: region.ValueString()}
}

func (depot) DataSources(context.Context) []func() datasource.DataSource { return nil }

func (depot) Resources(context.Context) []func() resource.Resource {
	return []func() resource.Resource{
		func() resource.Resource { return &box{base{name: "depot_pf_box"}} },
		func() resource.Resource {
			return &named{base: base{name: "depot_pf_shelf"}, field: "name", isValidated: true}
		},
		func() resource.Resource { return &named{base: base{name: "depot_pf_slot"}, field: "name"} },
		func() resource.Resource { return &named{base: base{name: "depot_pf_bin"}, field: "bin_label"} },
	}
}

// base is what all the resources have in common.
type base struct {
	name   string
	client store.Client
}

func (b *base) Metadata(_ context.Context, _ resource.MetadataRequest, resp *resource.MetadataResponse) {
	resp.TypeName = b.name
}

func (b *base) Configure(_ context.Context, req resource.ConfigureRequest, _ *resource.ConfigureResponse) {
	b.client, _ = req.ProviderData.(store.Client)
}

// failed adds the error, if there is one.
func failed(diagnostics *diag.Diagnostics, err error) bool {
	if err != nil {
		diagnostics.AddError("The depot refused", err.Error())
	}
	return err != nil
}
