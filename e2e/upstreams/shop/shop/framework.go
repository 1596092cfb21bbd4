package shop

import (
	"context"
	"os"

	"github.com/hashicorp/terraform-plugin-framework-validators/listvalidator"
	"github.com/hashicorp/terraform-plugin-framework-validators/resourcevalidator"
	"github.com/hashicorp/terraform-plugin-framework-validators/stringvalidator"
	"github.com/hashicorp/terraform-plugin-framework/datasource"
	"github.com/hashicorp/terraform-plugin-framework/path"
	"github.com/hashicorp/terraform-plugin-framework/provider"
	settings "github.com/hashicorp/terraform-plugin-framework/provider/schema"
	framework "github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/schema/validator"
	"github.com/hashicorp/terraform-plugin-framework/types"
)

const tokenVariable = "SHOP_API_TOKEN"

type half struct{}

func Framework() provider.Provider { return half{} }

func (half) Metadata(_ context.Context, _ provider.MetadataRequest, resp *provider.MetadataResponse) {
	resp.TypeName = "shop"
}

func (half) Schema(_ context.Context, _ provider.SchemaRequest, resp *provider.SchemaResponse) {
	resp.Schema.Attributes = map[string]settings.Attribute{
		"api_token": settings.StringAttribute{Optional: true, Sensitive: true},
		"ssl_mode":  settings.StringAttribute{Optional: true},
	}
	resp.Schema.Blocks = map[string]settings.Block{"proxy": settings.ListNestedBlock{NestedObject: settings.NestedBlockObject{
		Attributes: map[string]settings.Attribute{"host_name": settings.StringAttribute{Optional: true, Description: "Used with ssl_mode."}},
	}}}
}

func (half) Configure(_ context.Context, _ provider.ConfigureRequest, resp *provider.ConfigureResponse) {
	resp.ResourceData = os.Getenv(tokenVariable) + os.Getenv("SHOP_TRACE")
}

func (half) DataSources(context.Context) []func() datasource.DataSource { return nil }

func (half) Resources(context.Context) []func() framework.Resource {
	return []func() framework.Resource{func() framework.Resource { return till{} }}
}

// till needs exactly one of two optional inputs, and leaves a file when it is created.
type till struct{}

func (till) Metadata(_ context.Context, _ framework.MetadataRequest, resp *framework.MetadataResponse) {
	resp.TypeName = "shop_till"
}

func (till) Schema(_ context.Context, _ framework.SchemaRequest, resp *framework.SchemaResponse) {
	oneOf := func(values ...string) []validator.String { return []validator.String{stringvalidator.OneOf(values...)} }
	resp.Schema.Attributes = map[string]schema.Attribute{
		"id":       schema.StringAttribute{Computed: true},
		"label":    schema.StringAttribute{Optional: true},
		"number":   schema.Int64Attribute{Optional: true},
		"currency": schema.StringAttribute{Optional: true, Validators: oneOf("EUR", "GBP")},
		"cards": schema.ListAttribute{Optional: true, ElementType: types.StringType, Validators: []validator.List{
			listvalidator.SizeAtLeast(2), listvalidator.ValueStringsAre(oneOf("credit", "debit")...),
		}},
	}
	resp.Schema.Blocks = map[string]schema.Block{"drawer": schema.ListNestedBlock{NestedObject: schema.NestedBlockObject{
		Attributes: map[string]schema.Attribute{"lock": schema.StringAttribute{Optional: true, Validators: oneOf("key", "code")}},
	}}}
}

func (till) ConfigValidators(context.Context) []framework.ConfigValidator {
	return []framework.ConfigValidator{resourcevalidator.ExactlyOneOf(path.MatchRoot("label"), path.MatchRoot("number"))}
}

func (till) Create(ctx context.Context, req framework.CreateRequest, resp *framework.CreateResponse) {
	_ = os.WriteFile(os.Getenv("SHOP_TRACE"), nil, 0o600)
	resp.State.Raw = req.Plan.Raw
	resp.Diagnostics.Append(resp.State.SetAttribute(ctx, path.Root("id"), "made")...)
}

func (till) Read(context.Context, framework.ReadRequest, *framework.ReadResponse)       {}
func (till) Update(context.Context, framework.UpdateRequest, *framework.UpdateResponse) {}
func (till) Delete(context.Context, framework.DeleteRequest, *framework.DeleteResponse) {}
