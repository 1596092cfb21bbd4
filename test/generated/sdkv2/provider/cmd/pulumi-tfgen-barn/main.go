// Command pulumi-tfgen-barn generates the provider's schema. Run it with `make tfgen`.
package main

import (
	"os"

	"github.com/pulumi/pulumi-terraform-bridge/v3/pkg/tfgen"

	provider "github.com/acme/pulumi-barn/provider"
	"github.com/acme/pulumi-barn/provider/internal/docs"
)

func main() {
	info := provider.Provider()
	// make says where the upstream's docs are. By itself, tfgen finds them only under a conventional module path.
	if folder := os.Getenv("UPSTREAM_DOCS"); folder != "" {
		info.UpstreamRepoPath = folder
	}
	docs.Improve(&info, docs.Upstream{Homepage: "https://github.com/keeper/terraform-provider-barn", License: "MPL-2.0"})
	tfgen.Main("barn", info.Version, info)
}
