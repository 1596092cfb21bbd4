package main

import (
	"example.com/acme/terraform-provider-depot/sdkhalf"
	"github.com/hashicorp/terraform-plugin-sdk/v2/plugin"
)

func main() {
	plugin.Serve(&plugin.ServeOpts{ProviderFunc: sdkhalf.Provider})
}
