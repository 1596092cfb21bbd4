// Package notes is the half of the provider that is written with the SDK.
package notes

import (
	"context"

	"example.com/former-owner/terraform-provider-notes/internal/store"
	"github.com/hashicorp/terraform-plugin-sdk/v2/diag"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"
)

func Provider(version string) *schema.Provider {
	return &schema.Provider{
		Schema: map[string]*schema.Schema{
			"author":     {Type: schema.TypeString, Optional: true},
			"page_sizes": {Type: schema.TypeList, Optional: true, Elem: &schema.Schema{Type: schema.TypeInt}},
		},
		ResourcesMap: map[string]*schema.Resource{
			"notes_note":    note(version),
			"notes_scratch": note(version),
		},
	}
}

func note(version string) *schema.Resource {
	write := func(_ context.Context, d *schema.ResourceData, _ any) diag.Diagnostics {
		d.SetId(d.Get("title").(string))
		_ = d.Set("written_by", version)
		return diag.FromErr(store.Write(d.Id(), d.Get("note").(string)))
	}
	return &schema.Resource{
		CreateContext: write,
		UpdateContext: write,
		ReadContext:   schema.NoopContext,
		DeleteContext: func(_ context.Context, d *schema.ResourceData, _ any) diag.Diagnostics {
			return diag.FromErr(store.Remove(d.Id()))
		},
		Schema: map[string]*schema.Schema{
			"title": {Type: schema.TypeString, Required: true, ForceNew: true},
			// Named like its resource, which C# forbids.
			"note":       {Type: schema.TypeString, Required: true},
			"written_by": {Type: schema.TypeString, Computed: true},
			"rule": {Type: schema.TypeList, Optional: true, Elem: &schema.Resource{Schema: map[string]*schema.Schema{
				"filter_json": {Type: schema.TypeString, Optional: true},
				"open_ports":  {Type: schema.TypeList, Optional: true, Elem: &schema.Schema{Type: schema.TypeInt}},
			}}},
		},
	}
}
