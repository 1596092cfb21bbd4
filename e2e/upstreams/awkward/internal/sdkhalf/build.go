package sdkhalf

import (
	"context"

	"github.com/hashicorp/terraform-plugin-sdk/v2/diag"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"
)

type attributes = map[string]*schema.Schema

func text() *schema.Schema {
	return &schema.Schema{Type: schema.TypeString, Optional: true}
}

func texts(names ...string) attributes {
	all := attributes{}
	for _, name := range names {
		all[name] = text()
	}
	return all
}

func textList() *schema.Schema {
	return &schema.Schema{Type: schema.TypeList, Optional: true, Elem: &schema.Schema{Type: schema.TypeString}}
}

func blocks(nested attributes) *schema.Schema {
	return &schema.Schema{Type: schema.TypeList, Optional: true, Elem: &schema.Resource{Schema: nested}}
}

func block(nested attributes) *schema.Schema {
	single := blocks(nested)
	single.MaxItems = 1
	return single
}

func setID(_ context.Context, data *schema.ResourceData, _ any) diag.Diagnostics {
	data.SetId("sdk-id")
	return nil
}

func doNothing(context.Context, *schema.ResourceData, any) diag.Diagnostics {
	return nil
}

func resource(all attributes) *schema.Resource {
	return &schema.Resource{
		Schema:        all,
		CreateContext: setID,
		ReadContext:   doNothing,
		UpdateContext: doNothing,
		DeleteContext: doNothing,
	}
}

func plainResource() *schema.Resource {
	return resource(texts("value"))
}

func dataSource(all attributes) *schema.Resource {
	return &schema.Resource{Schema: all, ReadContext: setID}
}

// oddText would end a comment or a string in one language or another.
const oddText = "Use domain\\user, /* this */, \"\"\"that\"\"\", `${x}` or <b> & \"the other\""

func oddlyDescribed(build func(attributes) *schema.Resource) *schema.Resource {
	value := text()
	value.Description, value.Deprecated = oddText, oddText
	described := build(attributes{"value": value})
	described.Description, described.DeprecationMessage = oddText, oddText
	return described
}
