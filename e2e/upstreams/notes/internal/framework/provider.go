// Package framework is the half of the provider that is written with the Plugin Framework.
package framework

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/datasource"
	"github.com/hashicorp/terraform-plugin-framework/provider"
	"github.com/hashicorp/terraform-plugin-framework/provider/schema"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/types"
)

type notesProvider struct {
	version string
	names   []string
}

// New returns a provider with one note-like resource for each name.
func New(version string, names ...string) provider.Provider {
	return notesProvider{version: version, names: names}
}

func (notesProvider) Metadata(_ context.Context, _ provider.MetadataRequest, resp *provider.MetadataResponse) {
	resp.TypeName = "notes"
}

func (notesProvider) Schema(_ context.Context, _ provider.SchemaRequest, resp *provider.SchemaResponse) {
	resp.Schema.Attributes = map[string]schema.Attribute{
		"author":     schema.StringAttribute{Optional: true},
		"page_sizes": schema.ListAttribute{Optional: true, ElementType: types.Int64Type},
	}
}

func (notesProvider) Configure(context.Context, provider.ConfigureRequest, *provider.ConfigureResponse) {
}

func (notesProvider) DataSources(context.Context) []func() datasource.DataSource { return nil }

func (p notesProvider) Resources(context.Context) (resources []func() resource.Resource) {
	for _, name := range p.names {
		resources = append(resources, func() resource.Resource { return note{name: name, version: p.version} })
	}
	return resources
}
