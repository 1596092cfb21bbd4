package main

import (
	byhand "github.com/acme/pulumi-xyz/provider/v3"
	"github.com/pulumi/pulumi-terraform-bridge/v3/pkg/tfgen"
)

func main() {
	info := byhand.Provider()
	tfgen.Main("xyz", info.Version, info)
}
