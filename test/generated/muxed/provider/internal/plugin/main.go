// Package plugin serves the provider to Pulumi.
package plugin

import (
	"context"
	"os"

	"github.com/pulumi/pulumi-terraform-bridge/v3/pkg/pf/tfbridge"

	provider "github.com/acme/pulumi-zoo/provider"
)

var schema []byte

// Main serves the provider, with the schema that tfgen has made of it.
func Main(packageSchema []byte) {
	schema = packageSchema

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
	tfbridge.MainWithMuxer(context.Background(), "zoo", info, schema)
}
