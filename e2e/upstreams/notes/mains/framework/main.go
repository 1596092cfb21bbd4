package main

import (
	"context"
	"log"

	"example.com/former-owner/terraform-provider-notes/internal/framework"
	"github.com/hashicorp/terraform-plugin-framework/provider"
	"github.com/hashicorp/terraform-plugin-framework/providerserver"
)

var version = "dev"

func main() {
	construct := func() provider.Provider { return framework.New(version, "note", "label") }
	options := providerserver.ServeOpts{Address: "example.com/acme/notes"}
	if err := providerserver.Serve(context.Background(), construct, options); err != nil {
		log.Fatal(err)
	}
}
