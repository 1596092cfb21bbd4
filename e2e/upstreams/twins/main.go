// Command terraform-provider-twins cannot be linked: it is built in package main, from two SDK providers in one mux.
package main

import (
	"context"
	"log"
	"os"

	"github.com/hashicorp/terraform-plugin-go/tfprotov5/tf5server"
	"github.com/hashicorp/terraform-plugin-mux/tf5muxserver"
	"github.com/hashicorp/terraform-plugin-sdk/v2/diag"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"
)

var version = "dev"

// create does what its input says, and leaves a file of that name to show how far it got.
func create(ctx context.Context, d *schema.ResourceData, _ any) diag.Diagnostics {
	says := d.Get("says").(string)
	log.Printf("[WARN] the twin says %s", says)
	mark := func(name string) diag.Diagnostics {
		return diag.FromErr(os.WriteFile(os.Getenv("TWINS_FOLDER")+"/"+name, []byte(version), 0o600))
	}
	switch says {
	case "panic":
		panic("the twins fell out")
	case "wait":
		mark("waiting")
		<-ctx.Done()
		return append(mark("stopped"), diag.Errorf("stopped waiting")...)
	}
	d.SetId(says)
	return mark(says)
}

func twin(name string) *schema.Provider {
	return &schema.Provider{ResourcesMap: map[string]*schema.Resource{name: {
		Schema: map[string]*schema.Schema{
			"says":    {Type: schema.TypeString, Required: true, ForceNew: true},
			"whisper": {Type: schema.TypeString, Optional: true, WriteOnly: true},
		},
		CreateContext: create,
		ReadContext:   schema.NoopContext,
		UpdateContext: schema.NoopContext,
		DeleteContext: schema.NoopContext,
	}}}
}

func main() {
	mux, err := tf5muxserver.NewMuxServer(context.Background(), twin("twins_left").GRPCProvider, twin("twins_right").GRPCProvider)
	if err != nil {
		log.Fatal(err)
	}
	if err := tf5server.Serve("example.com/acme/twins", mux.ProviderServer); err != nil {
		log.Fatal(err)
	}
}
