package bridgeyaml

import "github.com/pulumi/pulumi-terraform-bridge/v3/pkg/tfbridge"

// deletesFirst holds the resources that have a deleteBeforeReplace of their own in bridge.yaml.
var deletesFirst = map[string]bool{}

// orderReplacements has a resource deleted before its replacement is created. That is Terraform's order, and so the
// one that the upstream is written for. Where Pulumi can make up the name, the order depends on whether it did.
func orderReplacements(prov *tfbridge.ProviderInfo) {
	for name, mapping := range prov.Resources {
		if first, isChosen := deletesFirst[name]; isChosen {
			mapping.DeleteBeforeReplace = first
		} else if autoNamedField(mapping) == "" {
			mapping.DeleteBeforeReplace = true
		}
	}
}

// autoNamedField returns the Terraform name of the attribute that Pulumi can make up, if there is one.
func autoNamedField(mapping *tfbridge.ResourceInfo) string {
	for name, field := range mapping.Fields {
		if field != nil && field.Default != nil && field.Default.AutoNamed {
			return name
		}
	}
	return ""
}
