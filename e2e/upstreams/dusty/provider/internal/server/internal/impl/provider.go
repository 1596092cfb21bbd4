package impl

import (
	"fmt"
	"os"

	client "example.com/acme/dusty-client"
	"github.com/hashicorp/terraform-plugin-sdk/helper/schema"
	"github.com/hashicorp/terraform-plugin-sdk/terraform"
)

func Provider() terraform.ResourceProvider {
	fmt.Println("dusty is starting")
	return &schema.Provider{
		Schema: map[string]*schema.Schema{
			"token": {
				Type: schema.TypeString, Required: true, Sensitive: true,
				DefaultFunc: schema.EnvDefaultFunc("DUSTY_LOGIN", nil),
				Description: "Read from DUSTY_LOGIN, which is now: " + os.Getenv("DUSTY_LOGIN"),
			},
			"region": {Type: schema.TypeString, Optional: true, Default: client.DefaultRegion},
		},
		ResourcesMap: map[string]*schema.Resource{"dst_storage_box": box(), "dst_crate": box()},
	}
}

func box() *schema.Resource {
	return &schema.Resource{
		Create: func(d *schema.ResourceData, _ any) error { d.SetId(d.Get("name").(string)); return nil },
		Read:   schema.Noop,
		Delete: schema.RemoveFromState,
		Schema: map[string]*schema.Schema{
			"name": {Type: schema.TypeString, Required: true, ForceNew: true},
			"code": {Type: schema.TypeString, Optional: true, ForceNew: true},
		},
	}
}
