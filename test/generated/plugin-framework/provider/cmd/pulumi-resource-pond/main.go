// Command pulumi-resource-pond is the plugin that Pulumi starts to manage this provider's resources.
package main

import (
	"context"
	_ "embed"
	"os"

	"github.com/pulumi/pulumi-terraform-bridge/v3/pkg/pf/tfbridge"

	provider "github.com/acme/infra/providers/pond/provider"
)

//go:embed schema.json
var schema []byte

func main() {
	// Pulumi reads the plugin's port from stdout, so whatever the upstream prints before that must go elsewhere.
	stdout := os.Stdout
	os.Stdout = os.Stderr
	info := provider.Provider()
	os.Stdout = stdout

	checkInputTypes(&info)
	checkConfigTypes(&info)
	if !asksAboutPlugin(os.Args[1:]) {
		serve(info)
		return
	}
	tfbridge.Main(context.Background(), "pond", info, tfbridge.ProviderMetadata{PackageSchema: schema})
}
