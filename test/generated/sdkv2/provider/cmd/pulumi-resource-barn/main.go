// Command pulumi-resource-barn is the plugin that Pulumi starts to manage this provider's resources.
package main

import (
	_ "embed"
	"os"

	"github.com/pulumi/pulumi-terraform-bridge/v3/pkg/tfbridge"

	provider "github.com/acme/pulumi-barn/provider"
)

//go:embed schema.json
var schema []byte

func main() {
	// Pulumi reads the plugin's port from stdout, so whatever the upstream prints before that must go elsewhere.
	stdout := os.Stdout
	os.Stdout = os.Stderr
	info := provider.Provider()
	os.Stdout = stdout

	if !asksAboutPlugin(os.Args[1:]) {
		serve(info)
		return
	}
	tfbridge.Main("barn", info.Version, info, schema)
}
