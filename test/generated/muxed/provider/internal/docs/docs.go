// Package docs mends what tfgen makes of the upstream's docs, and adapts the upstream's guide for the Registry.
package docs

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"log"
	"os"
	"strings"

	"github.com/pulumi/pulumi-terraform-bridge/v3/pkg/tfbridge"
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"
)

// guidePath is relative to .make, where tfgen runs. generate-sdks puts the guide into docs/_index.md.
const guidePath = "guide.md"

// Upstream is what is known of the Terraform provider. Homepage and License may be empty.
type Upstream struct{ Homepage, License string }

// Improve has tfgen mend the schema's docs, after it has read them and before it converts their examples.
func Improve(prov *tfbridge.ProviderInfo, upstream Upstream) {
	keepNamesInExamples(prov)
	addFrontMatter(prov)
	earlier := prov.SchemaPostProcessor
	prov.SchemaPostProcessor = func(spec *schema.PackageSpec) {
		if earlier != nil {
			earlier(spec)
		}
		credit(spec, prov, upstream)
		names := namesOf(prov)
		// Only make sets this, so tfgen writes no stray file when it is run by hand.
		if os.Getenv("UPSTREAM_DOCS") != "" {
			if err := os.WriteFile(guidePath, []byte(guide(spec, prov, names, upstream)), 0o644); err != nil {
				log.Fatal(err)
			}
		}
		eachDescription(spec, func(text string) string {
			return rewrite(text, names.forEachLanguage, func(b block) string { return names.inCommands(withProviderOptions(b).String()) })
		})
	}
}

// addFrontMatter gives it to a page that has none, whose title tfgen would put into the description.
func addFrontMatter(prov *tfbridge.ProviderInfo) {
	add := tfbridge.DocsEdit{Path: "*", Edit: func(_ string, page []byte) ([]byte, error) {
		if bytes.HasPrefix(bytes.TrimLeft(page, "\ufeff\r\n "), []byte("# ")) {
			page = append([]byte("---\nlayout: page\n---\n\n"), bytes.TrimLeft(page, "\ufeff\r\n ")...)
		}
		return page, nil
	}}
	prov.DocRules = cmp.Or(prov.DocRules, &tfbridge.DocRuleInfo{})
	earlier := prov.DocRules.EditRules
	prov.DocRules.EditRules = func(rules []tfbridge.DocsEdit) []tfbridge.DocsEdit {
		if earlier != nil {
			rules = earlier(rules)
		}
		return append(rules, add)
	}
}

func eachDescription(spec *schema.PackageSpec, change func(string) string) {
	inProperties := func(properties map[string]schema.PropertySpec) {
		for name, property := range properties {
			property.Description = change(property.Description)
			properties[name] = property
		}
	}
	inObject := func(object *schema.ObjectTypeSpec) {
		if object != nil {
			object.Description = change(object.Description)
			inProperties(object.Properties)
		}
	}
	inProperties(spec.Config.Variables)
	inProperties(spec.Provider.InputProperties)
	inProperties(spec.Provider.Properties)
	for token, resource := range spec.Resources {
		inObject(&resource.ObjectTypeSpec)
		inObject(resource.StateInputs)
		inProperties(resource.InputProperties)
		spec.Resources[token] = resource
	}
	for token, function := range spec.Functions {
		function.Description = change(function.Description)
		inObject(function.Inputs)
		inObject(function.Outputs)
		spec.Functions[token] = function
	}
	for token, named := range spec.Types {
		inObject(&named.ObjectTypeSpec)
		spec.Types[token] = named
	}
}

// credit corrects the links to the upstream, which tfgen guesses from its module path.
func credit(spec *schema.PackageSpec, prov *tfbridge.ProviderInfo, upstream Upstream) {
	guessed := fmt.Sprintf("https://%s/%s/terraform-provider-%s", prov.GetGitHubHost(), prov.GetGitHubOrg(), prov.Name)
	correct := func(text string) string {
		return link.ReplaceAllStringFunc(text, func(whole string) string {
			parts := link.FindStringSubmatch(whole)
			rest, isGuessed := strings.CutPrefix(parts[2], guessed)
			switch {
			case !isGuessed:
				return whole
			case upstream.Homepage == "":
				return parts[1]
			default:
				return fmt.Sprintf("[%s](%s%s)", parts[1], upstream.Homepage, rest)
			}
		})
	}
	spec.Attribution = correct(spec.Attribution)
	for language, encoded := range spec.Language {
		var settings map[string]any
		if json.Unmarshal(encoded, &settings) != nil {
			continue
		}
		if readme, _ := settings["readme"].(string); correct(readme) != readme {
			settings["readme"] = correct(readme)
			spec.Language[language], _ = json.Marshal(settings)
		}
	}
}
