package sdkhalf

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"example.com/acme/terraform-provider-depot/store"
	"github.com/hashicorp/terraform-plugin-sdk/v2/diag"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"
)

func inputs() map[string]*schema.Schema {
	optional := func(kind schema.ValueType, element any) *schema.Schema {
		return &schema.Schema{Type: kind, Optional: true, Elem: element}
	}
	texts := &schema.Schema{Type: schema.TypeString}
	part := &schema.Resource{Schema: map[string]*schema.Schema{
		"material": optional(schema.TypeString, nil),
		"size":     {Type: schema.TypeInt, Optional: true, Default: 1},
	}}
	return map[string]*schema.Schema{
		"key":     {Type: schema.TypeString, Required: true, ForceNew: true},
		"zone":    {Type: schema.TypeString, Required: true, ForceNew: true},
		"colour":  {Type: schema.TypeString, Optional: true, Default: "brown"},
		"lid":     {Type: schema.TypeList, Optional: true, MaxItems: 1, Elem: part},
		"note":    optional(schema.TypeString, nil),
		"weight":  optional(schema.TypeInt, nil),
		"barcode": optional(schema.TypeInt, nil),
		"items":   optional(schema.TypeList, texts),
		"tags":    optional(schema.TypeSet, texts),
		"labels":  optional(schema.TypeMap, texts),
		"straps":  optional(schema.TypeSet, part),
	}
}

// boxSchema has a port in version 0, which version 1 turns into a list.
func boxSchema(version int) map[string]*schema.Schema {
	all := inputs()
	all["password"] = &schema.Schema{Type: schema.TypeString, Optional: true, WriteOnly: true}
	all["serial"] = &schema.Schema{Type: schema.TypeInt, Computed: true}
	if version == 0 {
		all["port"] = &schema.Schema{Type: schema.TypeString, Computed: true}
	} else {
		all["ports"] = &schema.Schema{Type: schema.TypeList, Computed: true, Elem: &schema.Schema{Type: schema.TypeInt}}
	}
	return all
}

func box() *schema.Resource {
	r := &schema.Resource{
		Schema:        boxSchema(0),
		Timeouts:      &schema.ResourceTimeout{Create: schema.DefaultTimeout(10 * time.Minute)},
		Importer:      &schema.ResourceImporter{StateContext: schema.ImportStatePassthroughContext},
		CreateContext: create,
		ReadContext:   read,
		UpdateContext: func(_ context.Context, d *schema.ResourceData, client any) diag.Diagnostics {
			return diag.FromErr(client.(store.Client).Update(d.Id(), known(d), objectOf(d)))
		},
		DeleteContext: func(_ context.Context, d *schema.ResourceData, client any) diag.Diagnostics {
			return diag.FromErr(client.(store.Client).Delete(d.Id(), known(d)))
		},
	}
	if !store.IsOldRelease() {
		r.StateUpgraders = []schema.StateUpgrader{{Type: r.CoreConfigSchema().ImpliedType(), Upgrade: upgrade}}
		r.Schema, r.SchemaVersion = boxSchema(1), 1
	}
	return r
}

func upgrade(_ context.Context, state map[string]any, _ any) (map[string]any, error) {
	port, err := strconv.Atoi(fmt.Sprint(state["port"]))
	delete(state, "port")
	state["ports"] = []any{port}
	return state, err
}

func create(_ context.Context, d *schema.ResourceData, client any) diag.Diagnostics {
	key, object := d.Get("key").(string), objectOf(d)
	object["timeout"] = text(d.Timeout(schema.TimeoutCreate).String())
	if err := client.(store.Client).Create(key, object); err != nil {
		return diag.FromErr(err)
	}
	d.SetId(key)
	if store.FailsHalfWay(object) {
		return diag.FromErr(store.ErrHalfWay)
	}
	setOutputs(d)
	return nil
}

func read(_ context.Context, d *schema.ResourceData, client any) diag.Diagnostics {
	object := client.(store.Client).Read(d.Id())
	if object == nil {
		d.SetId("")
		return nil
	}
	for name, input := range inputs() {
		var value any
		if input.Type == schema.TypeInt {
			value, _ = strconv.Atoi(object[name])
		} else {
			_ = json.Unmarshal([]byte(object[name]), &value)
		}
		if err := d.Set(name, value); err != nil {
			return diag.FromErr(err)
		}
	}
	setOutputs(d)
	return nil
}

func setOutputs(d *schema.ResourceData) {
	if d.Get("note") == "numbered" {
		_ = d.Set("serial", store.Serial)
	} else {
		_ = d.Set("serial", 1)
	}
	if store.IsOldRelease() {
		_ = d.Set("port", "80")
	} else {
		_ = d.Set("ports", []any{80})
	}
}

func known(d *schema.ResourceData) string {
	return fmt.Sprintf("serial=%v ports=%s", d.Get("serial"), text(d.Get("ports")))
}

// objectOf also records which inputs the config has, since only that tells an empty value from an absent one.
func objectOf(d *schema.ResourceData) store.Object {
	object, config := store.Object{}, d.GetRawConfig()
	var configured []string
	for name := range inputs() {
		object[name] = text(d.Get(name))
		// Only one box tells of its colour, so that the others do not all repeat what it shows about defaults.
		if !config.GetAttr(name).IsNull() && (name != "colour" || d.Get("note") == "defaulted") {
			configured = append(configured, name)
		}
	}
	slices.Sort(configured)
	object["configured"] = strings.Join(configured, " ")
	if password := config.GetAttr("password"); !password.IsNull() {
		object["password"] = text(password.AsString())
	}
	return object
}

func text(value any) string {
	if set, isSet := value.(*schema.Set); isSet {
		value = set.List()
	}
	encoded, _ := json.Marshal(value)
	return string(encoded)
}
