// Package sdkhalf is the depot provider on the SDK.
package sdkhalf

import (
	"context"

	"example.com/acme/terraform-provider-depot/store"
	"github.com/hashicorp/terraform-plugin-sdk/v2/diag"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/validation"
)

func Provider() *schema.Provider {
	return &schema.Provider{
		Schema: map[string]*schema.Schema{"region": {Type: schema.TypeString, Optional: true}},
		ConfigureContextFunc: func(_ context.Context, d *schema.ResourceData) (any, diag.Diagnostics) {
			return store.Client{Region: d.Get("region").(string)}, nil
		},
		ResourcesMap: map[string]*schema.Resource{
			"depot_sdk_box":   box(),
			"depot_sdk_shelf": named("name", validation.StringMatch(store.NameRule, "")),
			"depot_sdk_slot":  named("name", nil),
			"depot_sdk_bin":   named("bin_label", nil),
		},
	}
}

// named is a resource that has nothing but a unique name and a zone.
func named(field string, validate schema.SchemaValidateFunc) *schema.Resource {
	return &schema.Resource{
		Schema: map[string]*schema.Schema{
			field:  {Type: schema.TypeString, Required: true, ForceNew: true, ValidateFunc: validate},
			"zone": {Type: schema.TypeString, Required: true, ForceNew: true},
		},
		CreateContext: func(_ context.Context, d *schema.ResourceData, client any) diag.Diagnostics {
			name := d.Get(field).(string)
			if err := client.(store.Client).Create(name, store.Object{"zone": text(d.Get("zone"))}); err != nil {
				return diag.FromErr(err)
			}
			d.SetId(name)
			return nil
		},
		ReadContext: schema.NoopContext,
		DeleteContext: func(_ context.Context, d *schema.ResourceData, client any) diag.Diagnostics {
			return diag.FromErr(client.(store.Client).Delete(d.Id(), ""))
		},
	}
}
