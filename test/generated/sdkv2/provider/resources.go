// Package provider maps the barn Terraform provider to Pulumi.
//
// The mappings follow bridge.yaml. Edits made here are kept when the repository is regenerated.
package provider

import (
	_ "embed"

	"github.com/keeper/terraform-provider-barn/barn"
	"github.com/pulumi/pulumi-terraform-bridge/v3/pkg/tfbridge"
	"github.com/pulumi/pulumi-terraform-bridge/v3/pkg/tfbridge/tokens"
	tfshim "github.com/pulumi/pulumi-terraform-bridge/v3/pkg/tfshim"
	shimv2 "github.com/pulumi/pulumi-terraform-bridge/v3/pkg/tfshim/sdk-v2"

	"github.com/acme/pulumi-barn/provider/internal/bridgeyaml"
	"github.com/acme/pulumi-barn/provider/pkg/version"
)

const (
	mainPkg = "barn"
	mainMod = "index"
)

// metadata remembers the tokens and list shapes of earlier releases. `make tfgen` keeps it current.
//
//go:embed cmd/pulumi-resource-barn/bridge-metadata.json
var metadata []byte

// upstreamProvider returns the Terraform provider that does the work.
func upstreamProvider() tfshim.Provider {
	return shimv2.NewProvider(barn.Provider())
}

// Provider returns all that the bridge needs to generate the schema and to serve the provider.
func Provider() tfbridge.ProviderInfo {
	prov := tfbridge.ProviderInfo{
		P:            upstreamProvider(),
		Version:      version.Version,
		MetadataInfo: tfbridge.NewProviderMetadata(metadata),

		// These describe the upstream, so that tfgen can find its docs and credit it.
		Name:              "barn",
		ResourcePrefix:    "barn",
		GitHubHost:        "github.com",
		GitHubOrg:         "keeper",
		TFProviderLicense: tfbridge.Ref(tfbridge.MPL20LicenseType),

		DisplayName:       "Barn",
		Description:       "A Pulumi package for creating and managing Barn resources.",
		Publisher:         "acme",
		Keywords:          []string{"pulumi", mainPkg, "category/utility"},
		License:           "Apache-2.0",
		Homepage:          "https://github.com/acme/pulumi-barn",
		Repository:        "https://github.com/acme/pulumi-barn",
		LogoURL:           "https://raw.githubusercontent.com/acme/pulumi-barn/main/docs/logo.svg",
		PluginDownloadURL: "github://api.github.com/acme/pulumi-barn",

		Resources:   resourceMappings(),
		DataSources: dataSourceMappings(),

		JavaScript: &tfbridge.JavaScriptInfo{
			PackageName:          "@acme/barn",
			TypeScriptVersion:    "^5.0.0",
			RespectSchemaVersion: true,
		},
		Python: &tfbridge.PythonInfo{
			PackageName:          "acme_barn",
			PyProject:            struct{ Enabled bool }{Enabled: true},
			RespectSchemaVersion: true,
		},
		// The Go SDK holds no version: it takes it from the module's tag.
		Golang: &tfbridge.GolangInfo{
			ImportBasePath:                 "github.com/acme/pulumi-barn/sdk/go/barn",
			GenerateResourceContainerTypes: true,
			GenerateExtraInputTypes:        true,
		},
		CSharp: &tfbridge.CSharpInfo{
			RootNamespace:        "Acme",
			Namespaces:           map[string]string{mainPkg: "Barn"},
			PackageReferences:    map[string]string{"Pulumi": "3.*"},
			RespectSchemaVersion: true,
		},
		Java: &tfbridge.JavaInfo{
			BasePackage: "com.acme",
			Packages:    map[string]string{mainPkg: "barn"},
		},
	}

	customize(&prov)

	// Whatever a newer upstream adds gets a token too, until it is listed below.
	prov.MustComputeTokens(tokens.SingleModule(prov.ResourcePrefix+"_", mainMod, tokens.MakeStandard(mainPkg)))
	prov.MustApplyAutoAliases()
	bridgeyaml.Extend(&prov)

	return prov
}

func resourceMappings() map[string]*tfbridge.ResourceInfo {
	return map[string]*tfbridge.ResourceInfo{
		"barn_feed_schedule": {
			Tok: tfbridge.MakeResource(mainPkg, mainMod, "FeedSchedule"),
		},
		"barn_stall": {
			Tok: tfbridge.MakeResource(mainPkg, mainMod, "Stall"),
			Fields: map[string]*tfbridge.SchemaInfo{
				"name": tfbridge.AutoName("name", 255, "-"),
			},
		},
	}
}

func dataSourceMappings() map[string]*tfbridge.DataSourceInfo {
	return map[string]*tfbridge.DataSourceInfo{
		"barn_stall": {
			Tok: tfbridge.MakeDataSource(mainPkg, mainMod, "getStall"),
		},
	}
}
