// Package aged has a default of the wrong type, which only later versions of the Plugin Framework refuse.
package aged

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/datasource"
	"github.com/hashicorp/terraform-plugin-framework/provider"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema/listdefault"
	"github.com/hashicorp/terraform-plugin-framework/types"
)

type cellar struct{}

func New() provider.Provider { return cellar{} }

func (cellar) Metadata(_ context.Context, _ provider.MetadataRequest, r *provider.MetadataResponse) {
	r.TypeName = "aged"
}
func (cellar) Schema(context.Context, provider.SchemaRequest, *provider.SchemaResponse)          {}
func (cellar) Configure(context.Context, provider.ConfigureRequest, *provider.ConfigureResponse) {}
func (cellar) DataSources(context.Context) []func() datasource.DataSource                        { return nil }
func (cellar) Resources(context.Context) []func() resource.Resource {
	return []func() resource.Resource{func() resource.Resource { return cheese{} }}
}

type cheese struct{}

func (cheese) Metadata(_ context.Context, _ resource.MetadataRequest, r *resource.MetadataResponse) {
	r.TypeName = "aged_cheese"
}

func (cheese) Schema(_ context.Context, _ resource.SchemaRequest, r *resource.SchemaResponse) {
	r.Schema.Attributes = map[string]schema.Attribute{"notes": schema.ListAttribute{
		ElementType: types.StringType,
		Optional:    true,
		Computed:    true,
		Default:     listdefault.StaticValue(types.ListNull(types.BoolType)),
	}}
}

func (cheese) Create(_ context.Context, q resource.CreateRequest, r *resource.CreateResponse) {
	r.State.Raw = q.Plan.Raw
}
func (cheese) Read(context.Context, resource.ReadRequest, *resource.ReadResponse)       {}
func (cheese) Update(context.Context, resource.UpdateRequest, *resource.UpdateResponse) {}
func (cheese) Delete(context.Context, resource.DeleteRequest, *resource.DeleteResponse) {}
