package frameworkhalf

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"strconv"

	"example.com/acme/terraform-provider-depot/store"
	"github.com/hashicorp/terraform-plugin-framework/path"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema/int64default"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema/stringdefault"
	"github.com/hashicorp/terraform-plugin-framework/types"
	"github.com/hashicorp/terraform-plugin-go/tftypes"
)

type box struct{ base }

// Schema has a port in version 0, which version 1 turns into a list.
func (*box) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema.Attributes = map[string]schema.Attribute{
		"id":       schema.StringAttribute{Computed: true},
		"serial":   schema.Int64Attribute{Computed: true},
		"key":      schema.StringAttribute{Required: true, PlanModifiers: replaces},
		"zone":     schema.StringAttribute{Required: true, PlanModifiers: replaces},
		"colour":   schema.StringAttribute{Optional: true, Computed: true, Default: stringdefault.StaticString("brown")},
		"note":     schema.StringAttribute{Optional: true},
		"weight":   schema.Int64Attribute{Optional: true},
		"barcode":  schema.Int64Attribute{Optional: true},
		"items":    schema.ListAttribute{Optional: true, ElementType: types.StringType},
		"tags":     schema.SetAttribute{Optional: true, ElementType: types.StringType},
		"labels":   schema.MapAttribute{Optional: true, ElementType: types.StringType},
		"password": schema.StringAttribute{Optional: true, WriteOnly: true},
		"extra":    schema.DynamicAttribute{Optional: true},
	}
	material := schema.StringAttribute{Optional: true}
	resp.Schema.Blocks = map[string]schema.Block{
		"lid": schema.SingleNestedBlock{Attributes: map[string]schema.Attribute{
			"material": material,
			"size":     schema.Int64Attribute{Optional: true, Computed: true, Default: int64default.StaticInt64(1)},
		}},
		"straps": schema.SetNestedBlock{NestedObject: schema.NestedBlockObject{Attributes: map[string]schema.Attribute{
			"material": material,
			"size":     schema.Int64Attribute{Optional: true},
		}}},
		"timeouts": schema.SingleNestedBlock{Attributes: map[string]schema.Attribute{
			"create": schema.StringAttribute{Optional: true},
		}},
	}
	if store.IsOldRelease() {
		resp.Schema.Attributes["port"] = schema.StringAttribute{Computed: true}
	} else {
		resp.Schema.Version = 1
		resp.Schema.Attributes["ports"] = schema.ListAttribute{Computed: true, ElementType: types.Int64Type}
	}
}

func (*box) UpgradeState(context.Context) map[int64]resource.StateUpgrader {
	upgrade := func(ctx context.Context, req resource.UpgradeStateRequest, resp *resource.UpgradeStateResponse) {
		var old map[string]json.RawMessage
		failed(&resp.Diagnostics, json.Unmarshal(req.RawState.JSON, &old))
		object := store.Object{"ports": "[" + unquoted(string(old["port"])) + "]"}
		delete(old, "port")
		for name, text := range old {
			object[name] = string(text)
		}
		resp.State.Raw = valueOf(object, resp.State.Schema.Type().TerraformType(ctx))
	}
	return map[int64]resource.StateUpgrader{0: {StateUpgrader: upgrade}}
}

func (b *box) Create(ctx context.Context, req resource.CreateRequest, resp *resource.CreateResponse) {
	object := inputsOf(req.Plan.Raw, req.Config.Raw)
	if failed(&resp.Diagnostics, b.client.Create(unquoted(object["key"]), object)) {
		return
	}
	if store.FailsHalfWay(object) {
		// As many providers do, this leaves the other outputs unknown.
		resp.State.Raw = req.Plan.Raw
		resp.State.SetAttribute(ctx, path.Root("id"), unquoted(object["key"]))
		failed(&resp.Diagnostics, store.ErrHalfWay)
		return
	}
	resp.State.Raw = stateOf(object, req.Plan.Schema.Type().TerraformType(ctx))
}

func (b *box) Read(ctx context.Context, req resource.ReadRequest, resp *resource.ReadResponse) {
	if object := b.client.Read(unquoted(objectOf(req.State.Raw)["id"])); object != nil {
		resp.State.Raw = stateOf(object, req.State.Schema.Type().TerraformType(ctx))
	} else {
		resp.State.RemoveResource(ctx)
	}
}

func (b *box) Update(ctx context.Context, req resource.UpdateRequest, resp *resource.UpdateResponse) {
	object := inputsOf(req.Plan.Raw, req.Config.Raw)
	failed(&resp.Diagnostics, b.client.Update(unquoted(object["key"]), known(req.State.Raw), object))
	resp.State.Raw = stateOf(object, req.Plan.Schema.Type().TerraformType(ctx))
}

func (b *box) Delete(_ context.Context, req resource.DeleteRequest, resp *resource.DeleteResponse) {
	failed(&resp.Diagnostics, b.client.Delete(unquoted(objectOf(req.State.Raw)["id"]), known(req.State.Raw)))
}

func (*box) ImportState(ctx context.Context, req resource.ImportStateRequest, resp *resource.ImportStateResponse) {
	resource.ImportStatePassthroughID(ctx, path.Root("id"), req, resp)
}

// inputsOf takes the password from the config, the only place where a write-only value is.
func inputsOf(plan, config tftypes.Value) store.Object {
	object := objectOf(plan)
	if password, isSet := objectOf(config)["password"]; isSet {
		object["password"] = password
	}
	return object
}

func stateOf(inputs store.Object, kind tftypes.Type) tftypes.Value {
	state := maps.Clone(inputs)
	delete(state, "password")
	state["id"], state["serial"] = state["key"], "1"
	if state["note"] == `"numbered"` {
		state["serial"] = strconv.Itoa(store.Serial)
	}
	if store.IsOldRelease() {
		state["port"] = `"80"`
	} else {
		state["ports"] = "[80]"
	}
	return valueOf(state, kind)
}

func known(state tftypes.Value) string {
	object := objectOf(state)
	return fmt.Sprintf("serial=%s ports=%s", object["serial"], object["ports"])
}
