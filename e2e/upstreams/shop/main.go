package main

import (
	"context"
	"log"

	"github.com/guessed/terraform-provider-shop/shop"
	"github.com/hashicorp/terraform-plugin-framework/providerserver"
	"github.com/hashicorp/terraform-plugin-go/tfprotov5/tf5server"
	"github.com/hashicorp/terraform-plugin-mux/tf5muxserver"
)

func main() {
	mux, err := tf5muxserver.NewMuxServer(context.Background(),
		shop.Provider().GRPCProvider, providerserver.NewProtocol5(shop.Framework()))
	if err == nil {
		err = tf5server.Serve("example.com/acme/shop", mux.ProviderServer)
	}
	if err != nil {
		log.Fatal(err)
	}
}
