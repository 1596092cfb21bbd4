// Package provider maps the zoo Terraform provider to Pulumi.
//
// The mappings follow bridge.yaml. Edits made here are kept when the repository is regenerated.
package provider

import (
	"context"
	_ "embed"

	"github.com/keeper/terraform-provider-zoo/shim"
	pfbridge "github.com/pulumi/pulumi-terraform-bridge/v3/pkg/pf/tfbridge"
	"github.com/pulumi/pulumi-terraform-bridge/v3/pkg/tfbridge"
	"github.com/pulumi/pulumi-terraform-bridge/v3/pkg/tfbridge/tokens"
	tfshim "github.com/pulumi/pulumi-terraform-bridge/v3/pkg/tfshim"
	shimv2 "github.com/pulumi/pulumi-terraform-bridge/v3/pkg/tfshim/sdk-v2"

	"github.com/acme/pulumi-zoo/provider/internal/bridgeyaml"
	"github.com/acme/pulumi-zoo/provider/pkg/version"
)

const (
	mainPkg = "zoo"
	mainMod = "index"
)

// metadata remembers the tokens and list shapes of earlier releases. `make tfgen` keeps it current.
//
//go:embed cmd/pulumi-resource-zoo/bridge-metadata.json
var metadata []byte

// upstreamProvider returns the Terraform provider that does the work.
func upstreamProvider() tfshim.Provider {
	sdkProvider, frameworkProvider := shim.NewProviders()
	return pfbridge.MuxShimWithPF(
		context.Background(),
		shimv2.NewProvider(sdkProvider),
		frameworkProvider,
	)
}

// Provider returns all that the bridge needs to generate the schema and to serve the provider.
func Provider() tfbridge.ProviderInfo {
	prov := tfbridge.ProviderInfo{
		P:            upstreamProvider(),
		Version:      version.Version,
		MetadataInfo: tfbridge.NewProviderMetadata(metadata),

		// These describe the upstream, so that tfgen can find its docs and credit it.
		Name:              "zoo",
		ResourcePrefix:    "zoo",
		GitHubHost:        "github.com",
		GitHubOrg:         "keeper",
		TFProviderLicense: tfbridge.Ref(tfbridge.MPL20LicenseType),

		DisplayName:       "Zoo",
		Description:       "A Pulumi package for creating and managing Zoo resources.",
		Publisher:         "acme",
		Keywords:          []string{"pulumi", mainPkg, "category/utility"},
		License:           "Apache-2.0",
		Homepage:          "https://github.com/acme/pulumi-zoo",
		Repository:        "https://github.com/acme/pulumi-zoo",
		LogoURL:           "https://raw.githubusercontent.com/acme/pulumi-zoo/main/docs/logo.svg",
		PluginDownloadURL: "github://api.github.com/acme/pulumi-zoo",

		Resources:   resourceMappings(),
		DataSources: dataSourceMappings(),
		Config: map[string]*tfbridge.SchemaInfo{
			// It has a default when it is not set.
			"api_token": {
				MarkAsOptional: tfbridge.True(),
			},
		},

		JavaScript: &tfbridge.JavaScriptInfo{
			PackageName:          "@acme/zoo",
			TypeScriptVersion:    "^5.0.0",
			RespectSchemaVersion: true,
		},
		Python: &tfbridge.PythonInfo{
			PackageName:          "acme_zoo",
			PyProject:            struct{ Enabled bool }{Enabled: true},
			RespectSchemaVersion: true,
		},
		// The Go SDK holds no version: it takes it from the module's tag.
		Golang: &tfbridge.GolangInfo{
			ImportBasePath:                 "github.com/acme/pulumi-zoo/sdk/go/zoo",
			GenerateResourceContainerTypes: true,
			GenerateExtraInputTypes:        true,
		},
		CSharp: &tfbridge.CSharpInfo{
			RootNamespace:        "Acme",
			Namespaces:           map[string]string{mainPkg: "Zoo"},
			PackageReferences:    map[string]string{"Pulumi": "3.*"},
			RespectSchemaVersion: true,
		},
		Java: &tfbridge.JavaInfo{
			BasePackage: "com.acme",
			Packages:    map[string]string{mainPkg: "zoo"},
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
		"zoo_animal": {
			Tok: tfbridge.MakeResource(mainPkg, mainMod, "Animal"),
			Fields: map[string]*tfbridge.SchemaInfo{
				// C# forbids a member named like its class, Animal.
				"animal": {
					CSharpName: "AnimalValue",
				},
				"name": tfbridge.AutoName("name", 255, "-"),
			},
		},
		"zoo_cage": {
			Tok: tfbridge.MakeResource(mainPkg, mainMod, "Cage"),
			// It is identified by uuid.
			ComputeID: bridgeyaml.IDFrom("uuid"),
		},
	}
}

func dataSourceMappings() map[string]*tfbridge.DataSourceInfo {
	return map[string]*tfbridge.DataSourceInfo{
		"zoo_animal": {
			Tok: tfbridge.MakeDataSource(mainPkg, mainMod, "getAnimal"),
		},
	}
}
