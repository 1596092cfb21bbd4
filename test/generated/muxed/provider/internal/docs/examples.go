package docs

import (
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/pulumi/pulumi-terraform-bridge/v3/pkg/tfbridge"
	"github.com/zclconf/go-cty/cty"
)

const (
	// The converter first reads an example as Terraform 0.11, and then takes `provider` for a string. This is newer.
	newerSyntax = "\nterraform {\n  experiments = [for e in [] : e]\n}\n"
	// tfgen leaves out an example that does not convert, together with its heading and its text.
	unconvertible = "no example for Pulumi {\n"
)

// keepNamesInExamples stops the converter from dropping each name that Pulumi could make up.
func keepNamesInExamples(prov *tfbridge.ProviderInfo) {
	for _, mapping := range prov.Resources {
		for _, field := range mapping.Fields {
			if field != nil && field.Default != nil {
				field.Default.AutoNamed = false
			}
		}
	}
}

func parseBlocks(code string) (hclsyntax.Blocks, bool) {
	file, problems := hclsyntax.ParseConfig([]byte(code), "", hcl.InitialPos)
	if problems.HasErrors() {
		return nil, false
	}
	return file.Body.(*hclsyntax.Body).Blocks, true
}

// textOf gives a string's value, or else an expression as it is written.
func textOf(attribute *hclsyntax.Attribute, code string) string {
	if value, problems := attribute.Expr.Value(nil); !problems.HasErrors() && value.Type() == cty.String && !value.IsNull() {
		return value.AsString()
	}
	return string(attribute.Expr.Range().SliceBytes([]byte(code)))
}

// withProviderOptions has `provider = NAME.ALIAS` become a resource option, if the example defines that provider.
func withProviderOptions(b block) block {
	blocks, isValid := parseBlocks(b.code)
	if !b.isHCL() || !isValid {
		return b
	}
	var aliases []string
	for _, defined := range blocks {
		if alias := defined.Body.Attributes["alias"]; alias != nil && defined.Type == "provider" && len(defined.Labels) == 1 {
			aliases = append(aliases, defined.Labels[0]+"."+textOf(alias, b.code))
		}
	}
	code := b.code
	for _, user := range slices.Backward(blocks) {
		option := user.Body.Attributes["provider"]
		if option == nil || user.Type == "provider" {
			continue
		}
		chosen := textOf(option, b.code)
		_, alias, hasAlias := strings.Cut(chosen, ".")
		isNamedAlike := func(other *hclsyntax.Block) bool {
			return other.Type != "provider" && slices.Contains(other.Labels, alias)
		}
		switch {
		case !hasAlias:
			code = code[:option.Range().Start.Byte] + code[option.Range().End.Byte:]
		case user.Type == "resource" && slices.Contains(aliases, chosen) && !slices.ContainsFunc(blocks, isNamedAlike):
			// The converter makes a variable of the alias, but passes a reference to it on as it is written.
			code = code[:option.Expr.Range().Start.Byte] + tfbridge.TerraformToPulumiNameV2(alias, nil, nil) + code[option.Expr.Range().End.Byte:]
		default:
			b.code = unconvertible
			return b
		}
	}
	if len(aliases) > 0 {
		code += newerSyntax
	}
	b.code = code
	return b
}
