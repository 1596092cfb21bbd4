package framework

import (
	"context"

	"example.com/former-owner/terraform-provider-notes/internal/store"
	"github.com/hashicorp/terraform-plugin-framework/diag"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema/planmodifier"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema/stringplanmodifier"
	"github.com/hashicorp/terraform-plugin-framework/tfsdk"
	"github.com/hashicorp/terraform-plugin-framework/types"
)

type note struct{ name, version string }

type model struct {
	ID        types.String `tfsdk:"id"`
	Title     types.String `tfsdk:"title"`
	Note      types.String `tfsdk:"note"`
	WrittenBy types.String `tfsdk:"written_by"`
	Rule      types.List   `tfsdk:"rule"`
}

func (n note) Metadata(_ context.Context, req resource.MetadataRequest, resp *resource.MetadataResponse) {
	resp.TypeName = req.ProviderTypeName + "_" + n.name
}

func (note) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	stable := []planmodifier.String{stringplanmodifier.UseStateForUnknown()}
	resp.Schema.Attributes = map[string]schema.Attribute{
		"id":         schema.StringAttribute{Computed: true, PlanModifiers: stable},
		"title":      schema.StringAttribute{Required: true, PlanModifiers: []planmodifier.String{stringplanmodifier.RequiresReplace()}},
		"note":       schema.StringAttribute{Required: true},
		"written_by": schema.StringAttribute{Computed: true, PlanModifiers: stable},
	}
	resp.Schema.Blocks = map[string]schema.Block{
		"rule": schema.ListNestedBlock{NestedObject: schema.NestedBlockObject{Attributes: map[string]schema.Attribute{
			"filter_json": schema.StringAttribute{Optional: true},
			"open_ports":  schema.ListAttribute{Optional: true, ElementType: types.Int64Type},
		}}},
	}
}

func (n note) write(ctx context.Context, plan tfsdk.Plan, state *tfsdk.State) diag.Diagnostics {
	var m model
	diags := plan.Get(ctx, &m)
	m.ID = m.Title
	if m.WrittenBy.IsUnknown() {
		m.WrittenBy = types.StringValue(n.version)
	}
	if err := store.Write(m.Title.ValueString(), m.Note.ValueString()); err != nil {
		diags.AddError("cannot write the note", err.Error())
	}
	return append(diags, state.Set(ctx, m)...)
}

func (n note) Create(ctx context.Context, req resource.CreateRequest, resp *resource.CreateResponse) {
	resp.Diagnostics = n.write(ctx, req.Plan, &resp.State)
}

func (n note) Update(ctx context.Context, req resource.UpdateRequest, resp *resource.UpdateResponse) {
	resp.Diagnostics = n.write(ctx, req.Plan, &resp.State)
}

func (note) Read(context.Context, resource.ReadRequest, *resource.ReadResponse) {}

func (note) Delete(ctx context.Context, req resource.DeleteRequest, resp *resource.DeleteResponse) {
	var m model
	resp.Diagnostics = req.State.Get(ctx, &m)
	if err := store.Remove(m.Title.ValueString()); err != nil {
		resp.Diagnostics.AddError("cannot remove the note", err.Error())
	}
}
