package main

import (
	"context"
	"log"

	"example.com/acme/terraform-provider-depot/frameworkhalf"
	"github.com/hashicorp/terraform-plugin-framework/providerserver"
)

func main() {
	options := providerserver.ServeOpts{Address: "example.com/acme/depot"}
	if err := providerserver.Serve(context.Background(), frameworkhalf.New, options); err != nil {
		log.Fatal(err)
	}
}
