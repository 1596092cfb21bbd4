package frameworkhalf

import (
	"context"

	"example.com/acme/terraform-provider-depot/store"
	"github.com/hashicorp/terraform-plugin-framework/path"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema/planmodifier"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema/stringplanmodifier"
	"github.com/hashicorp/terraform-plugin-framework/schema/validator"
)

var replaces = []planmodifier.String{stringplanmodifier.RequiresReplace()}

// named is a resource that has nothing but a unique name and a zone.
type named struct {
	base
	field       string
	isValidated bool
}

func (n *named) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	name := schema.StringAttribute{Required: true, PlanModifiers: replaces}
	if n.isValidated {
		name.Validators = []validator.String{nameRule{}}
	}
	resp.Schema.Attributes = map[string]schema.Attribute{
		"id":    schema.StringAttribute{Computed: true},
		n.field: name,
		"zone":  schema.StringAttribute{Required: true, PlanModifiers: replaces},
	}
}

func (n *named) Create(ctx context.Context, req resource.CreateRequest, resp *resource.CreateResponse) {
	plan := objectOf(req.Plan.Raw)
	name := unquoted(plan[n.field])
	if !failed(&resp.Diagnostics, n.client.Create(name, store.Object{"zone": plan["zone"]})) {
		resp.State.Raw = req.Plan.Raw
		resp.Diagnostics = resp.State.SetAttribute(ctx, path.Root("id"), name)
	}
}

func (*named) Read(context.Context, resource.ReadRequest, *resource.ReadResponse) {}

func (*named) Update(context.Context, resource.UpdateRequest, *resource.UpdateResponse) {}

func (n *named) Delete(_ context.Context, req resource.DeleteRequest, resp *resource.DeleteResponse) {
	failed(&resp.Diagnostics, n.client.Delete(unquoted(objectOf(req.State.Raw)["id"]), ""))
}

type nameRule struct{}

func (nameRule) Description(context.Context) string         { return "" }
func (nameRule) MarkdownDescription(context.Context) string { return "" }

func (nameRule) ValidateString(_ context.Context, req validator.StringRequest, resp *validator.StringResponse) {
	if !req.ConfigValue.IsUnknown() && !store.NameRule.MatchString(req.ConfigValue.ValueString()) {
		resp.Diagnostics.AddAttributeError(req.Path, "Invalid name", store.NameRule.String())
	}
}
