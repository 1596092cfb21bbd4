package framework

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/datasource"
	"github.com/hashicorp/terraform-plugin-framework/datasource/schema"
	"github.com/hashicorp/terraform-plugin-framework/provider"
	"github.com/hashicorp/terraform-plugin-framework/types"
)

type withMirror struct{ provider.Provider }

// WithMirror returns the provider with a data source that gives back its arguments, and a function.
func WithMirror(version string, names ...string) provider.Provider {
	return withMirror{New(version, names...)}
}

func (withMirror) DataSources(context.Context) []func() datasource.DataSource {
	return []func() datasource.DataSource{func() datasource.DataSource { return mirror{} }}
}

type mirror struct{}

func (mirror) Metadata(_ context.Context, req datasource.MetadataRequest, resp *datasource.MetadataResponse) {
	resp.TypeName = req.ProviderTypeName + "_mirror"
}

func (mirror) Schema(_ context.Context, _ datasource.SchemaRequest, resp *datasource.SchemaResponse) {
	resp.Schema.Attributes = map[string]schema.Attribute{
		"note":       schema.StringAttribute{Optional: true},
		"open_ports": schema.ListAttribute{Optional: true, ElementType: types.Int64Type},
	}
}

func (mirror) Read(_ context.Context, req datasource.ReadRequest, resp *datasource.ReadResponse) {
	resp.State.Raw = req.Config.Raw
}
