package docs

import (
	"encoding/json"
	"fmt"
	"io"
	"log"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/pulumi/pulumi-terraform-bridge/v3/pkg/tfbridge"
	"github.com/pulumi/pulumi-terraform-bridge/v3/pkg/tfgen"
	tfshim "github.com/pulumi/pulumi-terraform-bridge/v3/pkg/tfshim"
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"
	"github.com/pulumi/pulumi/sdk/v3/go/common/diag"
	"github.com/pulumi/pulumi/sdk/v3/go/common/diag/colors"
	"github.com/spf13/afero"
	ctyjson "github.com/zclconf/go-cty/cty/json"
)

var plainWord = regexp.MustCompile(`^[\w./:@][\w./:@,=+-]*$`)

// split divides an example into the provider's own settings, and the program that remains.
func split(b block, prov *tfbridge.ProviderInfo) (settings []*hclsyntax.Body, program string) {
	blocks, isValid := parseBlocks(b.code)
	if !isValid {
		return nil, b.code
	}
	var variables hclsyntax.Blocks
	written := func(part *hclsyntax.Block) string { return string(part.Range().SliceBytes([]byte(b.code))) + "\n\n" }
	for _, part := range blocks {
		isOwn := len(part.Labels) == 1 && (part.Labels[0] == prov.Name || part.Labels[0] == prov.ResourcePrefix)
		switch {
		case part.Type == "provider" && isOwn && part.Body.Attributes["alias"] == nil:
			settings = append(settings, part.Body)
		case part.Type == "variable" && len(part.Labels) == 1:
			variables = append(variables, part)
		case part.Type != "terraform":
			program += written(part)
		}
	}
	for _, variable := range slices.Backward(variables) {
		if strings.Contains(program, "var."+variable.Labels[0]) {
			program = written(variable) + program
		}
	}
	return settings, program
}

// usesOthers reports whether a program has resources of another provider, whose names the converter would make up.
func usesOthers(program string, prov *tfbridge.ProviderInfo) bool {
	blocks, _ := parseBlocks(program)
	return slices.ContainsFunc(blocks, func(b *hclsyntax.Block) bool {
		return len(b.Labels) == 2 && prov.Resources[b.Labels[0]] == nil && prov.DataSources[b.Labels[0]] == nil
	})
}

// convertAll has a second tfgen convert the page's programs, as if each were the description of a function.
func convertAll(spec *schema.PackageSpec, prov *tfbridge.ProviderInfo, page string) map[string]string {
	var programs []string
	rewrite(page, strings.TrimSpace, func(b block) string {
		if _, program := split(b, prov); b.isHCL() && program != "" && !usesOthers(program, prov) {
			programs = append(programs, program)
		}
		return ""
	})
	if len(programs) == 0 {
		return nil
	}

	var bare schema.PackageSpec
	encoded, err := json.Marshal(spec)
	exitOn(err)
	exitOn(json.Unmarshal(encoded, &bare))
	eachDescription(&bare, func(string) string { return "" })
	token := func(i int) string { return fmt.Sprintf("%s:index/guideExample%[2]d:guideExample%[2]d", spec.Name, i) }
	if bare.Functions == nil {
		bare.Functions = map[string]schema.FunctionSpec{}
	}
	for i, program := range programs {
		example := withProviderOptions(block{language: "hcl", code: program})
		bare.Functions[token(i)] = schema.FunctionSpec{Description: "## Example Usage\n\n" + fenced("hcl", example.code)}
	}
	generator, err := tfgen.NewGenerator(tfgen.GeneratorOptions{
		Package: spec.Name, Version: prov.Version, Language: tfgen.Schema, ProviderInfo: *prov, Root: afero.NewMemMapFs(),
		Sink: diag.DefaultSink(io.Discard, io.Discard, diag.FormatOptions{Color: colors.Never}),
	})
	exitOn(err)
	result, err := generator.UnstableGenerateFromSchema(&tfgen.GenerateSchemaResult{PackageSpec: bare})
	exitOn(err)
	converted := map[string]string{}
	for i, program := range programs {
		converted[program] = result.PackageSpec.Functions[token(i)].Description
	}
	return converted
}

func exitOn(err error) {
	if err != nil {
		log.Fatal("error: converting the upstream's guide: ", err)
	}
}

// inPulumi shows the settings of an example as commands, and its program in each language.
func inPulumi(b block, prov *tfbridge.ProviderInfo, converted map[string]string) (shown string) {
	settings, program := split(b, prov)
	var lines []string
	for _, body := range settings {
		lines = append(lines, configCommands(body, prov.P.Schema(), prov.Config, packageName+":")...)
	}
	if len(lines) > 0 {
		shown = fenced("sh", strings.Join(lines, "\n")) + "\n"
	}
	var offered []string
	var choices strings.Builder
	rewrite(converted[program], strings.TrimSpace, func(b block) string {
		if slices.Contains(languages, b.language) {
			offered = append(offered, b.language)
			fmt.Fprintf(&choices, "{{%% choosable language %s %%}}\n\n%s\n{{%% /choosable %%}}\n", b.language, fenced(b.language, noShortcodes.Replace(b.code)))
		}
		return ""
	})
	switch {
	case len(offered) > 0:
		return fmt.Sprintf("%s{{< chooser language %q >}}\n%s{{< /chooser >}}\n", shown, strings.Join(offered, ","), &choices)
	case program != "":
		return shown + fenced("hcl", "# This part is in Terraform's language, as it does not convert.\n"+program)
	default:
		return shown
	}
}

func configCommands(body *hclsyntax.Body, attributes tfshim.SchemaMap, fields map[string]*tfbridge.SchemaInfo, start string) (lines []string) {
	written := slices.SortedFunc(maps.Values(body.Attributes), func(a, b *hclsyntax.Attribute) int {
		return a.Range().Start.Byte - b.Range().Start.Byte
	})
	for _, setting := range written {
		attribute, exists := attributes.GetOk(setting.Name)
		if !exists {
			continue
		}
		key := start + tfbridge.TerraformToPulumiNameV2(setting.Name, attributes, fields)
		line := "pulumi config set "
		if !strings.HasSuffix(start, ":") {
			line += "--path "
		}
		if field := fields[setting.Name]; attribute.Sensitive() || field != nil && field.Secret != nil && *field.Secret {
			line += "--secret "
		}
		lines = append(lines, line+shellWord(key)+" "+shellWord(valueOf(setting)))
	}
	seen := map[string]int{}
	for _, nested := range body.Blocks {
		attribute, exists := attributes.GetOk(nested.Type)
		if !exists {
			continue
		}
		key := start + tfbridge.TerraformToPulumiNameV2(nested.Type, attributes, fields)
		if attribute.Type() != tfshim.TypeMap && attribute.MaxItems() != 1 {
			key += fmt.Sprintf("[%d]", seen[nested.Type])
			seen[nested.Type]++
		}
		if inner, mappings := objectIn(attribute, fields[nested.Type]); inner != nil {
			lines = append(lines, configCommands(nested.Body, inner, mappings, key+".")...)
		}
	}
	return lines
}

// valueOf is a literal as config takes it, or a placeholder for what Terraform would work out.
func valueOf(setting *hclsyntax.Attribute) string {
	value, problems := setting.Expr.Value(nil)
	if problems.HasErrors() || !value.IsWhollyKnown() {
		return "YOUR_" + strings.ToUpper(setting.Name)
	}
	encoded, _ := ctyjson.SimpleJSONValue{Value: value}.MarshalJSON()
	text := string(encoded)
	_ = json.Unmarshal(encoded, &text)
	return noShortcodes.Replace(text)
}

func shellWord(text string) string {
	if plainWord.MatchString(text) {
		return text
	}
	return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'"
}
