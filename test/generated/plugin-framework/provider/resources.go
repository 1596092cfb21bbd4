// Package provider maps the pond Terraform provider to Pulumi.
//
// The mappings follow bridge.yaml. Edits made here are kept when the repository is regenerated.
package provider

import (
	_ "embed"

	"github.com/keeper/terraform-provider-pond/shim"
	pfbridge "github.com/pulumi/pulumi-terraform-bridge/v3/pkg/pf/tfbridge"
	"github.com/pulumi/pulumi-terraform-bridge/v3/pkg/tfbridge"
	bridgeinfo "github.com/pulumi/pulumi-terraform-bridge/v3/pkg/tfbridge/info"
	"github.com/pulumi/pulumi-terraform-bridge/v3/pkg/tfbridge/tokens"
	tfshim "github.com/pulumi/pulumi-terraform-bridge/v3/pkg/tfshim"

	"github.com/acme/infra/providers/pond/provider/internal/bridgeyaml"
	"github.com/acme/infra/providers/pond/provider/pkg/version"
)

const (
	mainPkg = "pond"
	mainMod = "index"
)

// metadata remembers the tokens and list shapes of earlier releases. `make tfgen` keeps it current.
//
//go:embed cmd/pulumi-resource-pond/bridge-metadata.json
var metadata []byte

// upstreamProvider returns the Terraform provider that does the work.
func upstreamProvider() tfshim.Provider {
	return pfbridge.ShimProvider(shim.NewProvider())
}

// Provider returns all that the bridge needs to generate the schema and to serve the provider.
func Provider() tfbridge.ProviderInfo {
	prov := tfbridge.ProviderInfo{
		P:            upstreamProvider(),
		Version:      version.Version,
		MetadataInfo: tfbridge.NewProviderMetadata(metadata),

		// These describe the upstream, so that tfgen can find its docs and credit it.
		Name:              "pond",
		ResourcePrefix:    "pond",
		GitHubHost:        "github.com",
		GitHubOrg:         "keeper",
		TFProviderLicense: tfbridge.Ref(tfbridge.MPL20LicenseType),

		DisplayName:       "Pond",
		Description:       "A Pulumi package for creating and managing Pond resources.",
		Publisher:         "acme",
		Keywords:          []string{"pulumi", mainPkg, "category/utility"},
		License:           "Apache-2.0",
		Homepage:          "https://github.com/acme/infra",
		Repository:        "https://github.com/acme/infra",
		LogoURL:           "https://raw.githubusercontent.com/acme/infra/main/providers/pond/docs/logo.svg",
		PluginDownloadURL: "github://api.github.com/acme/infra",

		Resources:   resourceMappings(),
		DataSources: dataSourceMappings(),
		Functions:   functionMappings(),

		JavaScript: &tfbridge.JavaScriptInfo{
			PackageName:          "@acme/pond",
			TypeScriptVersion:    "^5.0.0",
			RespectSchemaVersion: true,
		},
		Python: &tfbridge.PythonInfo{
			PackageName:          "acme_pond",
			PyProject:            struct{ Enabled bool }{Enabled: true},
			RespectSchemaVersion: true,
		},
		// The Go SDK holds no version: it takes it from the module's tag.
		Golang: &tfbridge.GolangInfo{
			ImportBasePath:                 "github.com/acme/infra/providers/pond/sdk/go/pond",
			GenerateResourceContainerTypes: true,
			GenerateExtraInputTypes:        true,
		},
		CSharp: &tfbridge.CSharpInfo{
			RootNamespace:        "Acme",
			Namespaces:           map[string]string{mainPkg: "Pond"},
			PackageReferences:    map[string]string{"Pulumi": "3.*"},
			RespectSchemaVersion: true,
		},
		Java: &tfbridge.JavaInfo{
			BasePackage: "com.acme",
			Packages:    map[string]string{mainPkg: "pond"},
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
		"pond_fish": {
			Tok: tfbridge.MakeResource(mainPkg, mainMod, "Fish"),
			Fields: map[string]*tfbridge.SchemaInfo{
				// Pulumi IDs are strings.
				"id": {
					Type: "string",
				},
				"name": {
					Default: bridgeyaml.MadeUpName(bridgeyaml.NameStyle{Separator: "_", MaxLength: 255, RandomLength: 7}),
				},
			},
		},
		"pond_pump": {
			Tok: tfbridge.MakeResource(mainPkg, mainMod, "Pump"),
			// It is identified by pump_id.
			ComputeID: bridgeyaml.IDFrom("pumpId"),
		},
	}
}

func dataSourceMappings() map[string]*tfbridge.DataSourceInfo {
	return map[string]*tfbridge.DataSourceInfo{
		"pond_level": {
			Tok: tfbridge.MakeDataSource(mainPkg, mainMod, "getLevel"),
		},
	}
}

// functionMappings gives a token to what Terraform calls as provider::pond::NAME.
func functionMappings() map[string]*bridgeinfo.Function {
	return map[string]*bridgeinfo.Function{
		"parse_tag": {
			Tok: tfbridge.MakeDataSource(mainPkg, mainMod, "parseTag"),
		},
	}
}
