package frameworkhalf

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/diag"
	"github.com/hashicorp/terraform-plugin-framework/path"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/identityschema"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/tfsdk"
	"github.com/hashicorp/terraform-plugin-go/tftypes"
)

type attributes = map[string]schema.Attribute

// echo is a resource whose state is its plan, with fixed values for what is computed.
type echo struct {
	name   string
	schema schema.Schema
}

func echoing(name string, all attributes) func() resource.Resource {
	return func() resource.Resource { return echo{name, schema.Schema{Attributes: all}} }
}

// nesting has the two kinds of block whose renames sit at different depths in the bridge's mapping.
func nesting(name string) func() resource.Resource {
	text := schema.StringAttribute{Optional: true}
	row := schema.NestedBlockObject{
		Attributes: attributes{name + "_row": text},
		Blocks:     map[string]schema.Block{"cell": schema.SingleNestedBlock{Attributes: attributes{"pulumi": text}}},
	}
	return func() resource.Resource {
		return echo{name, schema.Schema{
			Attributes: attributes{"id": schema.StringAttribute{Computed: true}},
			Blocks: map[string]schema.Block{
				"row":      schema.ListNestedBlock{NestedObject: row},
				"row_cell": schema.SingleNestedBlock{Attributes: attributes{"elem": text}},
			},
		}}
	}
}

func (e echo) Metadata(_ context.Context, _ resource.MetadataRequest, response *resource.MetadataResponse) {
	response.TypeName = "awkward_" + e.name
}

func (e echo) Schema(_ context.Context, _ resource.SchemaRequest, response *resource.SchemaResponse) {
	response.Schema = e.schema
}

func (echo) Create(_ context.Context, request resource.CreateRequest, response *resource.CreateResponse) {
	response.State.Raw = withKnownValues(request.Plan.Raw)
}

func (echo) Update(_ context.Context, request resource.UpdateRequest, response *resource.UpdateResponse) {
	response.State.Raw = withKnownValues(request.Plan.Raw)
}

func (echo) Read(context.Context, resource.ReadRequest, *resource.ReadResponse) {}

func (echo) Delete(context.Context, resource.DeleteRequest, *resource.DeleteResponse) {}

func withKnownValues(plan tftypes.Value) tftypes.Value {
	// The callback returns no error, so neither does Transform.
	state, _ := tftypes.Transform(plan, func(_ *tftypes.AttributePath, value tftypes.Value) (tftypes.Value, error) {
		switch {
		case value.IsKnown():
			return value, nil
		case value.Type().Is(tftypes.Number):
			return tftypes.NewValue(tftypes.Number, 42), nil
		default:
			return tftypes.NewValue(tftypes.String, "computed"), nil
		}
	})
	return state
}

// echoWithIdentity adds a Terraform resource identity, made of some of its string attributes.
type echoWithIdentity struct {
	echo
	identity []string
}

func identified(name string, all attributes, identity ...string) func() resource.Resource {
	return func() resource.Resource {
		return echoWithIdentity{echo{name, schema.Schema{Attributes: all}}, identity}
	}
}

func (e echoWithIdentity) IdentitySchema(_ context.Context, _ resource.IdentitySchemaRequest, response *resource.IdentitySchemaResponse) {
	response.IdentitySchema.Attributes = map[string]identityschema.Attribute{}
	for _, name := range e.identity {
		response.IdentitySchema.Attributes[name] = identityschema.StringAttribute{RequiredForImport: true}
	}
}

func (e echoWithIdentity) Create(ctx context.Context, request resource.CreateRequest, response *resource.CreateResponse) {
	e.echo.Create(ctx, request, response)
	response.Diagnostics = e.identify(ctx, response.State, response.Identity)
}

func (e echoWithIdentity) Read(ctx context.Context, _ resource.ReadRequest, response *resource.ReadResponse) {
	response.Diagnostics = e.identify(ctx, response.State, response.Identity)
}

func (e echoWithIdentity) Update(ctx context.Context, request resource.UpdateRequest, response *resource.UpdateResponse) {
	e.echo.Update(ctx, request, response)
	response.Diagnostics = e.identify(ctx, response.State, response.Identity)
}

func (e echoWithIdentity) identify(ctx context.Context, state tfsdk.State, identity *tfsdk.ResourceIdentity) diag.Diagnostics {
	var problems diag.Diagnostics
	for _, name := range e.identity {
		var value string
		problems.Append(state.GetAttribute(ctx, path.Root(name), &value)...)
		problems.Append(identity.SetAttribute(ctx, path.Root(name), value)...)
	}
	return problems
}
