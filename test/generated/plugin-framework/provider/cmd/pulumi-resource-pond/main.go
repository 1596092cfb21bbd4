// Command pulumi-resource-pond is the plugin that Pulumi starts to manage this provider's resources.
package main

import (
	_ "embed"

	"github.com/acme/infra/providers/pond/provider/internal/plugin"
)

//go:embed schema.json
var schema []byte

func main() {
	plugin.Main(schema)
}
