package main

import (
	_ "embed"

	byhand "github.com/acme/pulumi-xyz/provider/v3"
	"github.com/pulumi/pulumi-terraform-bridge/v3/pkg/tfbridge"
)

//go:embed schema.json
var schema []byte

func main() {
	info := byhand.Provider()
	tfbridge.Main("xyz", info.Version, info, schema)
}
