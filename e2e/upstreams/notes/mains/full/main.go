package main

import (
	"context"
	"log"

	"example.com/former-owner/terraform-provider-notes/internal/framework"
	"example.com/former-owner/terraform-provider-notes/notes"
	"github.com/hashicorp/terraform-plugin-framework/providerserver"
	"github.com/hashicorp/terraform-plugin-go/tfprotov5/tf5server"
	"github.com/hashicorp/terraform-plugin-mux/tf5muxserver"
)

var version = "dev"

func main() {
	mux, err := tf5muxserver.NewMuxServer(context.Background(),
		notes.WithEcho(version).GRPCProvider, providerserver.NewProtocol5(framework.WithMirror(version, "label")))
	if err == nil {
		err = tf5server.Serve("example.com/acme/notes", mux.ProviderServer)
	}
	if err != nil {
		log.Fatal(err)
	}
}
