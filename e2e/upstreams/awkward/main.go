// A provider whose names and IDs break a Pulumi SDK in every way that the mapping knows of.
package main

import (
	"context"
	"log"

	"github.com/hashicorp/terraform-plugin-framework/providerserver"
	"github.com/hashicorp/terraform-plugin-go/tfprotov5/tf5server"
	"github.com/hashicorp/terraform-plugin-mux/tf5muxserver"

	"example.com/acme/terraform-provider-awkward/internal/frameworkhalf"
	"example.com/acme/terraform-provider-awkward/internal/sdkhalf"
)

func main() {
	mux, err := tf5muxserver.NewMuxServer(context.Background(),
		sdkhalf.New().GRPCProvider,
		providerserver.NewProtocol5(frameworkhalf.New()),
	)
	if err != nil {
		log.Fatal(err)
	}
	if err := tf5server.Serve("registry.terraform.io/acme/awkward", mux.ProviderServer); err != nil {
		log.Fatal(err)
	}
}
