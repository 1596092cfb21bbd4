package main

import (
	"context"
	"log"

	"example.com/acme/terraform-provider-depot/frameworkhalf"
	"example.com/acme/terraform-provider-depot/sdkhalf"
	"github.com/hashicorp/terraform-plugin-framework/providerserver"
	"github.com/hashicorp/terraform-plugin-go/tfprotov5/tf5server"
	"github.com/hashicorp/terraform-plugin-mux/tf5muxserver"
)

func main() {
	mux, err := tf5muxserver.NewMuxServer(context.Background(),
		sdkhalf.Provider().GRPCProvider, providerserver.NewProtocol5(frameworkhalf.New()))
	if err == nil {
		err = tf5server.Serve("example.com/acme/depot", mux.ProviderServer)
	}
	if err != nil {
		log.Fatal(err)
	}
}
