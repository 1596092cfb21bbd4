// Command pulumi-tfgen-zoo generates the provider's schema. Run it with `make tfgen`.
package main

import (
	"os"

	"github.com/pulumi/pulumi-terraform-bridge/v3/pkg/pf/tfgen"

	provider "github.com/acme/pulumi-zoo/provider"
)

func main() {
	info := provider.Provider()
	// make says where the upstream's docs are. By itself, tfgen finds them only under a conventional module path.
	if docs := os.Getenv("UPSTREAM_DOCS"); docs != "" {
		info.UpstreamRepoPath = docs
	}
	tfgen.MainWithMuxer("zoo", info)
}
