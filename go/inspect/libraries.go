package main

import (
	"slices"
	"strings"
)

const (
	sdkV1           = "sdkv1"
	sdkV2           = "sdkv2"
	pluginFramework = "pf"
)

// The Terraform libraries are known by import path alone, so their source is never needed.
const (
	hashicorp         = "github.com/hashicorp/"
	preSDKPlugin      = hashicorp + "terraform/plugin"
	sdkV1Plugin       = hashicorp + "terraform-plugin-sdk/plugin"
	sdkV1Schema       = hashicorp + "terraform-plugin-sdk/helper/schema"
	sdkV1Terraform    = hashicorp + "terraform-plugin-sdk/terraform"
	sdkV2Plugin       = hashicorp + "terraform-plugin-sdk/v2/plugin"
	sdkV2Schema       = hashicorp + "terraform-plugin-sdk/v2/helper/schema"
	frameworkProvider = hashicorp + "terraform-plugin-framework/provider"
	frameworkServer   = hashicorp + "terraform-plugin-framework/providerserver"
	earlyFramework    = hashicorp + "terraform-plugin-framework/tfsdk"
	protocol5         = hashicorp + "terraform-plugin-go/tfprotov5"
	protocol6         = hashicorp + "terraform-plugin-go/tfprotov6"
	muxRoot           = hashicorp + "terraform-plugin-mux"
)

// servingFunctions are the calls that hand a provider to Terraform, by import path.
var servingFunctions = map[string][]string{
	preSDKPlugin:             {"Serve"},
	sdkV1Plugin:              {"Serve", "Debug", "DebugServe"},
	sdkV2Plugin:              {"Serve", "Debug", "DebugServe"},
	frameworkServer:          {"Serve"},
	earlyFramework:           {"Serve"},
	protocol5 + "/tf5server": {"Serve"},
	protocol6 + "/tf6server": {"Serve"},
	protocol5 + "/server":    {"Serve"},
	protocol6 + "/server":    {"Serve"},
}

// sdkProviderMembers are those that upstreams reach through a struct that embeds *schema.Provider.
var sdkProviderMembers = []string{"GRPCProvider", "ResourcesMap", "DataSourcesMap", "Schema", "ConfigureContextFunc"}

func isServingFunction(path, name string) bool {
	return slices.Contains(servingFunctions[path], name)
}

func isMux(path string) bool {
	return path == muxRoot || strings.HasPrefix(path, muxRoot+"/")
}

func isServerType(path, name string) bool {
	switch path {
	case protocol5, protocol6, sdkV2Schema:
		return strings.Contains(name, "ProviderServer")
	case sdkV1Plugin, sdkV2Plugin, frameworkServer:
		return name == "ServeOpts" || strings.HasPrefix(name, "GRPCProvider")
	}
	return isMux(path)
}

func isFlagPackage(path string) bool {
	return path == "flag" || path == "github.com/spf13/pflag"
}
