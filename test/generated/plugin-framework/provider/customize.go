package provider

import "github.com/pulumi/pulumi-terraform-bridge/v3/pkg/tfbridge"

// customize is the place for what bridge.yaml cannot say. This file is yours, and regenerate never changes it.
//
// Change prov here, and then run `make tfgen generate_sdks`.
func customize(prov *tfbridge.ProviderInfo) {
}
