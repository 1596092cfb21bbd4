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

// NameThatDecidesOrder returns the property that makes a resource be deleted first when the program sets it.
func NameThatDecidesOrder(prov *tfbridge.ProviderInfo, token string) (property string, decides bool) {
	for name, mapping := range prov.Resources {
		if string(mapping.Tok) != token {
			continue
		}
		field := autoNamedField(mapping)
		if _, isChosen := deletesFirst[name]; !isChosen && field != "" {
			return tfbridge.TerraformToPulumiNameV2(field, prov.P.ResourcesMap().Get(name).Schema(), mapping.Fields), true
		}
	}
	return "", false
}
