package notes

import (
	"context"

	"github.com/hashicorp/terraform-plugin-sdk/v2/diag"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"
)

// WithEcho returns the provider with a data source that gives back its arguments.
func WithEcho(version string) *schema.Provider {
	provider := Provider(version)
	provider.DataSourcesMap = map[string]*schema.Resource{"notes_echo": {
		ReadContext: func(_ context.Context, d *schema.ResourceData, _ any) diag.Diagnostics {
			d.SetId("echo")
			return nil
		},
		Schema: map[string]*schema.Schema{
			"note": {Type: schema.TypeString, Optional: true},
			"rule": note(version).Schema["rule"],
		},
	}}
	return provider
}
