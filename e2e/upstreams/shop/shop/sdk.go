// Package shop has validators, settings and docs of the kinds that SDKs and Registry pages are made from.
package shop

import (
	"fmt"
	"regexp"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/validation"
)

type attributes = map[string]*schema.Schema

func text(check schema.SchemaValidateFunc) *schema.Schema {
	return &schema.Schema{Type: schema.TypeString, Optional: true, ValidateFunc: check}
}

func oneOf(values ...string) *schema.Schema { return text(validation.StringInSlice(values, false)) }

func required() *schema.Schema {
	return &schema.Schema{Type: schema.TypeString, Required: true, ForceNew: true}
}

func blocks(inner attributes) *schema.Schema {
	return &schema.Schema{Type: schema.TypeList, Optional: true, Elem: &schema.Resource{Schema: inner}}
}

func create(d *schema.ResourceData, _ any) error {
	d.SetId("made")
	return nil
}

func resource(inputs attributes) *schema.Resource {
	return &schema.Resource{Schema: inputs, Create: create, Read: schema.Noop, Update: schema.Noop, Delete: schema.Noop}
}

func side(value any, key string) ([]string, []error) {
	if value != "left" && value != "right" {
		return nil, []error{fmt.Errorf("%s must be left or right, and never middle", key)}
	}
	return nil, nil
}

func Provider() *schema.Provider {
	return &schema.Provider{
		Schema: attributes{
			"api_token": {Type: schema.TypeString, Optional: true, Sensitive: true},
			"ssl_mode":  {Type: schema.TypeString, Optional: true, DefaultFunc: schema.EnvDefaultFunc("SHOPSSL", "REQUIRED")},
			"proxy":     blocks(attributes{"host_name": {Type: schema.TypeString, Optional: true, Description: "Used with ssl_mode."}}),
		},
		ResourcesMap: map[string]*schema.Resource{
			"shop_aisle": resource(attributes{"name": required(), "motto": text(nil)}),
			"shop_dns_servers": resource(attributes{
				"servers": {Type: schema.TypeList, Optional: true, Elem: &schema.Schema{Type: schema.TypeString}},
			}),
			"shop_shelf": resource(attributes{
				"aisle_id": required(),
				"odd":      oneOf("3d", "a-b", "a_b", "TCP", "tcp", "", "two words", "value", "*"),
				"any_case": text(validation.StringInSlice([]string{"Oak", "Pine"}, true)),
				"side":     text(side),
				"colours":  {Type: schema.TypeSet, Optional: true, Elem: &schema.Schema{Type: schema.TypeString, ValidateFunc: oneOf("red", "blue").ValidateFunc}},
				"board":    blocks(attributes{"finish": oneOf("matt", "gloss")}),
				"word":     text(validation.StringMatch(regexp.MustCompile(`^[a-z]{4}$`), "must have four letters, like tall or wide")),
				"source":   text(validation.Any(validation.IsCIDR, validation.StringInSlice([]string{"any", "none"}, false))),
				"prose":    {Type: schema.TypeString, Optional: true, Description: "One of `up` or `down`. Not with any_case."},
				"unwanted": oneOf("yes", "no"),
			}),
		},
		DataSourcesMap: map[string]*schema.Resource{
			"shop_stock": {Read: create, Schema: attributes{"order": oneOf("rising", "falling")}},
		},
	}
}
