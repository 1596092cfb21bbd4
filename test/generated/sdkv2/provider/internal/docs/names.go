package docs

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"

	"github.com/pulumi/pulumi-terraform-bridge/v3/pkg/tfbridge"
	tfshim "github.com/pulumi/pulumi-terraform-bridge/v3/pkg/tfshim"
	"github.com/pulumi/pulumi/pkg/v3/codegen/python"
	"github.com/pulumi/pulumi/sdk/v3/go/common/tokens"
)

var (
	// The first three are matched so that a name inside them is passed over.
	mention       = regexp.MustCompile(`(?s:<span .*?</span>)|\]\([^)\n]*\)|"[^"\n]*"|` + "`[^`\n]*`" + `|[\w./:#=$-]*_[\w./:#=$-]*\w`)
	importCommand = regexp.MustCompile(`(?:terraform|tofu) import\s+['"]?(?:module\.[\w-]+\.)*(\w+)\.([\w<>{}-]+)\S*`)
	commands      = strings.NewReplacer(
		"terraform import", "pulumi import", "terraform plan", "pulumi preview", "terraform apply", "pulumi up",
		"terraform destroy", "pulumi destroy", "terraform refresh", "pulumi refresh", "terraform init", "pulumi install",
		"terraform output", "pulumi stack output", "terraform state rm", "pulumi state delete",
	)
)

// names holds Pulumi's name for each of Terraform's.
type names struct {
	prov       *tfbridge.ProviderInfo
	properties map[string]string
}

func namesOf(prov *tfbridge.ProviderInfo) names {
	n := names{prov, map[string]string{}}
	for name, mapping := range prov.Resources {
		if resource, exists := prov.P.ResourcesMap().GetOk(name); exists {
			n.add(resource.Schema(), mapping.Fields)
		}
	}
	for name, mapping := range prov.DataSources {
		if source, exists := prov.P.DataSourcesMap().GetOk(name); exists {
			n.add(source.Schema(), mapping.Fields)
		}
	}
	n.add(prov.P.Schema(), prov.Config)
	return n
}

func (n names) add(attributes tfshim.SchemaMap, fields map[string]*tfbridge.SchemaInfo) {
	for name, attribute := range attributes.Range {
		own := tfbridge.TerraformToPulumiNameV2(name, attributes, fields)
		// A text does not say whose attribute it means. Where they are named unlike, the plain name has to do.
		if known, isKnown := n.properties[name]; isKnown && known != own {
			own = tfbridge.TerraformToPulumiNameV2(name, nil, nil)
		}
		n.properties[name] = own
		if nested, inner := objectIn(attribute, fields[name]); nested != nil {
			n.add(nested, inner)
		}
	}
}

// objectIn returns the attributes of the object inside any lists and maps, with their mappings.
func objectIn(attribute tfshim.Schema, field *tfbridge.SchemaInfo) (tfshim.SchemaMap, map[string]*tfbridge.SchemaInfo) {
	element := cmp.Or(cmp.Or(field, &tfbridge.SchemaInfo{}).Elem, &tfbridge.SchemaInfo{})
	switch inner := attribute.Elem().(type) {
	case tfshim.Resource:
		return inner.Schema(), element.Fields
	case tfshim.Schema:
		return objectIn(inner, element)
	}
	return nil, nil
}

// spellings are a name in TypeScript, C# and Python. Go, Java and YAML are shown TypeScript's.
type spellings struct{ nodejs, dotnet, python string }

func (n names) spell(name string) (spellings, bool) {
	qualified := func(token tokens.Token) string {
		module, _, _ := strings.Cut(token.Module().Name().String(), "/")
		return strings.Replace(token.Package().String()+"."+module+".", ".index.", ".", 1)
	}
	if mapping := n.prov.Resources[name]; mapping != nil {
		class := qualified(tokens.Token(mapping.Tok)) + mapping.Tok.Name().String()
		return spellings{class, class, class}, true
	}
	if mapping := n.prov.DataSources[name]; mapping != nil {
		start, function := qualified(tokens.Token(mapping.Tok)), mapping.Tok.Name().String()
		return spellings{start + function, start + upperFirst(function), start + python.PyName(function)}, true
	}
	var nodejs, dotnet, snake []string
	for _, step := range strings.Split(name, ".") {
		own := n.properties[step]
		if own == "" {
			return spellings{}, false
		}
		nodejs, dotnet, snake = append(nodejs, own), append(dotnet, upperFirst(own)), append(snake, python.PyName(own))
	}
	return spellings{strings.Join(nodejs, "."), strings.Join(dotnet, "."), strings.Join(snake, ".")}, true
}

func (n names) replace(prose string, show func(spellings) string) string {
	return mention.ReplaceAllStringFunc(n.inCommands(prose), func(written string) string {
		name := strings.Trim(written, "`")
		s, isKnown := n.spell(name)
		if !isKnown || !strings.Contains(name, "_") {
			return written
		}
		return show(spellings{"`" + s.nodejs + "`", "`" + s.dotnet + "`", "`" + s.python + "`"})
	})
}

// forEachLanguage marks names up as tfgen does, for the SDKs and the Registry to pick from.
func (n names) forEachLanguage(prose string) string {
	return n.replace(prose, func(s spellings) string {
		return fmt.Sprintf(`<span pulumi-lang-nodejs="%[1]s" pulumi-lang-dotnet="%[2]s" pulumi-lang-go="%[1]s" `+
			`pulumi-lang-python="%[3]s" pulumi-lang-yaml="%[1]s" pulumi-lang-java="%[1]s">%[1]s</span>`, s.nodejs, s.dotnet, s.python)
	})
}

// asInConfig spells names as config keys and Pulumi YAML do.
func (n names) asInConfig(prose string) string {
	return n.replace(prose, func(s spellings) string { return s.nodejs })
}

func (n names) inCommands(text string) string {
	return commands.Replace(importCommand.ReplaceAllStringFunc(text, func(command string) string {
		parts := importCommand.FindStringSubmatch(command)
		if mapping := n.prov.Resources[parts[1]]; mapping != nil {
			return fmt.Sprintf("pulumi import %s %s", mapping.Tok, parts[2])
		}
		return command
	}))
}

func upperFirst(name string) string {
	return strings.ToUpper(name[:1]) + name[1:]
}
