// Command boilerplate serves the time provider with the least wiring that a hand-made bridge has.
// The benchmark copies it into the generated repository's module, beside that repository's schema and metadata.
package main

import (
	"context"
	_ "embed"

	"github.com/hashicorp/terraform-provider-time/shim"
	pfbridge "github.com/pulumi/pulumi-terraform-bridge/v3/pkg/pf/tfbridge"
	"github.com/pulumi/pulumi-terraform-bridge/v3/pkg/tfbridge"
	"github.com/pulumi/pulumi-terraform-bridge/v3/pkg/tfbridge/tokens"
)

//go:embed schema.json
var schema []byte

//go:embed bridge-metadata.json
var metadata []byte

func main() {
	info := tfbridge.ProviderInfo{
		P:            pfbridge.ShimProvider(shim.NewProvider()),
		Name:         "time",
		Version:      "1.0.0",
		MetadataInfo: tfbridge.NewProviderMetadata(metadata),
	}
	info.MustComputeTokens(tokens.SingleModule("time_", "index", tokens.MakeStandard("time")))
	info.MustApplyAutoAliases()
	info.SetAutonaming(255, "-")
	pfbridge.Main(context.Background(), "time", info, pfbridge.ProviderMetadata{PackageSchema: schema})
}
