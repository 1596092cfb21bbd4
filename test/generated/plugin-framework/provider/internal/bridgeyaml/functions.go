package bridgeyaml

import "github.com/pulumi/pulumi-terraform-bridge/v3/pkg/tfbridge"

// renameParameters changes the signatures that the bridge has read, since its mappings have no place for this.
// The upstream is not affected: it gets its arguments by position.
func renameParameters(prov tfbridge.ProviderInfo) {
	names := map[string]map[string]string{
		"parse_tag": {
			// "default" cannot name a parameter in TypeScript.
			"default": "defaultValue",
		},
	}
	for terraformName, function := range prov.P.Functions() {
		rename := func(name *string) {
			if chosen, ok := names[terraformName][*name]; ok {
				*name = chosen
			}
		}
		for i := range function.Parameters {
			rename(&function.Parameters[i].Name)
		}
		if function.VariadicParameter != nil {
			rename(&function.VariadicParameter.Name)
		}
	}
}
