// Package bridgeyaml carries out the keys of bridge.yaml that take more than a line of resources.go.
package bridgeyaml

import "github.com/pulumi/pulumi-terraform-bridge/v3/pkg/tfbridge"

// Extend applies what has to wait until every token is final, such as the aliases of renamed resources.
func Extend(prov *tfbridge.ProviderInfo) {
	renameParameters(*prov)
	orderReplacements(prov)
}
