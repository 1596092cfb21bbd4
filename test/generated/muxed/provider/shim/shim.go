// Package shim reaches the upstream's constructor, which is in an internal package.
//
// Go allows that import because this module's path lies beside the internal folder. provider/go.mod points the
// path here with a replace.
package shim

import (
	pfprovider "github.com/hashicorp/terraform-plugin-framework/provider"
	sdkschema "github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"
	"github.com/keeper/terraform-provider-zoo/internal/zoo"
)

// upstreamVersion is what the upstream's own release is stamped with.
const upstreamVersion = "1.2.3"

// NewProviders constructs the Terraform provider as its own main does.
func NewProviders() (*sdkschema.Provider, pfprovider.Provider) {
	return zoo.Provider(upstreamVersion), zoo.Framework()
}
