// Command pulumi-tfgen-pond generates the provider's schema. Run it with `make tfgen`.
package main

import (
	"os"

	"github.com/pulumi/pulumi-terraform-bridge/v3/pkg/pf/tfgen"

	provider "github.com/acme/infra/providers/pond/provider"
	"github.com/acme/infra/providers/pond/provider/internal/docs"
)

func main() {
	info := provider.Provider()
	// make says where the upstream's docs are. By itself, tfgen finds them only under a conventional module path.
	if folder := os.Getenv("UPSTREAM_DOCS"); folder != "" {
		info.UpstreamRepoPath = folder
	}
	docs.Improve(&info, docs.Upstream{Homepage: "https://github.com/keeper/terraform-provider-pond", License: "MPL-2.0"})
	tfgen.Main("pond", info)
}
