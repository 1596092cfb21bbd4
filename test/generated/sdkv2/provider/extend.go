package provider

import "github.com/pulumi/pulumi-terraform-bridge/v3/pkg/tfbridge"

// extend applies what has to wait until every token is final, such as the aliases of renamed resources.
func extend(prov *tfbridge.ProviderInfo) {
	orderReplacements(prov)
}
