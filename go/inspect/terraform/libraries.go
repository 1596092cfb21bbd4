// Package terraform knows Terraform's libraries: which calls serve a provider, and which types are providers or servers.
package terraform

import (
	"slices"
	"strings"
)

const (
	SDKv1           = "sdkv1"
	SDKv2           = "sdkv2"
	PluginFramework = "pf"
)

// The Terraform libraries are known by import path alone, so their source is never needed.
const (
	hashicorp         = "github.com/hashicorp/"
	PreSDKPlugin      = hashicorp + "terraform/plugin"
	SDKv1Plugin       = hashicorp + "terraform-plugin-sdk/plugin"
	SDKv1Schema       = hashicorp + "terraform-plugin-sdk/helper/schema"
	SDKv1Terraform    = hashicorp + "terraform-plugin-sdk/terraform"
	SDKv2Plugin       = hashicorp + "terraform-plugin-sdk/v2/plugin"
	SDKv2Schema       = hashicorp + "terraform-plugin-sdk/v2/helper/schema"
	FrameworkProvider = hashicorp + "terraform-plugin-framework/provider"
	FrameworkServer   = hashicorp + "terraform-plugin-framework/providerserver"
	EarlyFramework    = hashicorp + "terraform-plugin-framework/tfsdk"
	protocol5         = hashicorp + "terraform-plugin-go/tfprotov5"
	protocol6         = hashicorp + "terraform-plugin-go/tfprotov6"
	muxRoot           = hashicorp + "terraform-plugin-mux"
)

// ServingFunctions are the calls that hand a provider to Terraform, by import path.
var ServingFunctions = map[string][]string{
	PreSDKPlugin:             {"Serve"},
	SDKv1Plugin:              {"Serve", "Debug", "DebugServe"},
	SDKv2Plugin:              {"Serve", "Debug", "DebugServe"},
	FrameworkServer:          {"Serve"},
	EarlyFramework:           {"Serve"},
	protocol5 + "/tf5server": {"Serve"},
	protocol6 + "/tf6server": {"Serve"},
	protocol5 + "/server":    {"Serve"},
	protocol6 + "/server":    {"Serve"},
}

// sdkProviderMembers are those that upstreams reach through a struct that embeds *schema.Provider.
var sdkProviderMembers = []string{"GRPCProvider", "ResourcesMap", "DataSourcesMap", "Schema", "ConfigureContextFunc"}

func IsServingFunction(path, name string) bool {
	return slices.Contains(ServingFunctions[path], name)
}

func IsMux(path string) bool {
	return path == muxRoot || strings.HasPrefix(path, muxRoot+"/")
}

func IsServerType(path, name string) bool {
	switch path {
	case protocol5, protocol6, SDKv2Schema:
		return strings.Contains(name, "ProviderServer")
	case SDKv1Plugin, SDKv2Plugin, FrameworkServer:
		return name == "ServeOpts" || strings.HasPrefix(name, "GRPCProvider")
	}
	return IsMux(path)
}
