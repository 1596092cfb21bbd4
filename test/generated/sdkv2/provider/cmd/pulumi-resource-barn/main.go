// Command pulumi-resource-barn is the plugin that Pulumi starts to manage this provider's resources.
package main

import (
	_ "embed"

	"github.com/acme/pulumi-barn/provider/internal/plugin"
)

//go:embed schema.json
var schema []byte

func main() {
	plugin.Main(schema)
}
