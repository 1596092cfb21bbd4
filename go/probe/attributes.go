package main

import (
	"regexp"
	"strings"

	"github.com/pulumi/inflector"
	"github.com/pulumi/pulumi-terraform-bridge/v3/pkg/tfbridge"
	shim "github.com/pulumi/pulumi-terraform-bridge/v3/pkg/tfshim"
)

type shape struct {
	Kind        string      `json:"kind"`
	MaxItemsOne bool        `json:"maxItemsOne,omitempty"`
	Element     *shape      `json:"element,omitempty"`
	Attributes  []attribute `json:"attributes,omitempty"`
	SameAs      string      `json:"sameAs,omitempty"`
}

type attribute struct {
	Name           string   `json:"name"`
	PulumiName     string   `json:"pulumiName,omitempty"`
	SingularName   string   `json:"singularName,omitempty"`
	Required       bool     `json:"required,omitempty"`
	Optional       bool     `json:"optional,omitempty"`
	Computed       bool     `json:"computed,omitempty"`
	Sensitive      bool     `json:"sensitive,omitempty"`
	WriteOnly      bool     `json:"writeOnly,omitempty"`
	ForceNew       bool     `json:"forceNew,omitempty"`
	Deprecated     bool     `json:"deprecated,omitempty"`
	HasDefault     bool     `json:"hasDefault,omitempty"`
	HasDefaultFunc bool     `json:"hasDefaultFunc,omitempty"`
	Env            []string `json:"env,omitempty"`
	Constrained    bool     `json:"constrained,omitempty"`
	Values         []string `json:"values,omitempty"`
	AnyCase        bool     `json:"anyCase,omitempty"`
	Holds          string   `json:"holds,omitempty"`
	Description    string   `json:"description,omitempty"`
	shape
}

var kinds = map[shim.ValueType]string{
	shim.TypeBool: "bool", shim.TypeInt: "int", shim.TypeFloat: "float", shim.TypeString: "string",
	shim.TypeList: "list", shim.TypeSet: "set", shim.TypeMap: "map",
}

// describer reads schemas as the bridge sees them.
type describer struct {
	framework string
	// path leads to the attribute at hand.
	path     string
	isConfig bool
	// firstPlaces is set for an entity with so many nested objects that a repeat only names its first place.
	firstPlaces map[fingerprint]string
}

func (d describer) entities(resources shim.ResourceMap, refine func(*entity)) []entity {
	objects := map[string]int{}
	for name, resource := range resources.Range {
		objects[name] = countObjects(resource.Schema(), 0)
	}
	var entities []entity
	resources.Range(func(name string, resource shim.Resource) bool {
		d := d
		if objects[name] > mostUnshared {
			d.firstPlaces = map[fingerprint]string{}
		}
		described := entity{
			Name:       name,
			Framework:  d.framework,
			Deprecated: resource.DeprecationMessage() != "",
			Attributes: d.attributes(resource.Schema()),
		}
		refine(&described)
		entities = append(entities, described)
		return true
	})
	return entities
}

func (d describer) config(provider shim.Provider) []attribute {
	countObjects(provider.Schema(), 0)
	d.isConfig = true
	return d.attributes(provider.Schema())
}

func (d describer) attributes(schemas shim.SchemaMap) []attribute {
	attributes := []attribute{}
	for _, name := range sortedNames(schemas) {
		// SDKv1 keeps removed attributes in its schema, and the bridge leaves them out.
		if schema := schemas.Get(name); d.framework != "sdkv1" || schema.Removed() == "" {
			attributes = append(attributes, d.attribute(name, schema, schemas))
		}
	}
	return attributes
}

func (d describer) attribute(name string, schema shim.Schema, siblings shim.SchemaMap) attribute {
	countAgainst(maxDescribed, &attributesDescribed, "attributes, with a block that is repeated very often counted once")
	d.path = strings.TrimPrefix(d.path+"."+name, ".")
	described := attribute{
		Name:       name,
		Required:   schema.Required(),
		Optional:   schema.Optional(),
		Computed:   schema.Computed(),
		Sensitive:  schema.Sensitive(),
		WriteOnly:  schema.WriteOnly(),
		ForceNew:   schema.ForceNew(),
		Deprecated: schema.Deprecated() != "",
		shape:      d.shape(schema),
	}
	pulumiName := tfbridge.TerraformToPulumiNameV2(name, siblings, nil)
	if pulumiName != name {
		described.PulumiName = pulumiName
	}
	if described.Element != nil {
		if singular := inflector.Singularize(pulumiName); singular != pulumiName {
			described.SingularName = singular
		}
	}
	if d.isConfig {
		described.Description = schema.Description()
	}
	if d.framework != "pf" {
		described.HasDefault = schema.Default() != nil
		described.HasDefaultFunc = schema.DefaultFunc() != nil
	}
	if described.Kind == "string" && (described.Required || described.Optional) {
		described.Holds = documentFormat(name, schema.Description())
	}
	return described
}

func (d describer) shape(schema shim.Schema) shape {
	kind, known := kinds[schema.Type()]
	if !known {
		return shape{Kind: "dynamic"}
	}
	described := shape{Kind: kind}
	if kind != "list" && kind != "set" && kind != "map" {
		return described
	}
	described.MaxItemsOne = kind != "map" && schema.MaxItems() == 1
	switch element := schema.Elem().(type) {
	case shim.Schema:
		elementShape := d.shape(element)
		described.Element = &elementShape
	case shim.Resource:
		described.Element = d.object(element.Schema())
		if kind == "map" {
			described.Kind = "single"
		}
	}
	return described
}

func (d describer) object(schemas shim.SchemaMap) *shape {
	if d.firstPlaces != nil {
		key := fingerprintOf(schemas)
		if first, isRepeat := d.firstPlaces[key]; isRepeat {
			return &shape{Kind: "object", SameAs: first}
		}
		d.firstPlaces[key] = d.path
	}
	return &shape{Kind: "object", Attributes: d.attributes(schemas)}
}

var (
	formatInName        = regexp.MustCompile(`(?:^|_)(json|yaml)$`)
	formatInDescription = regexp.MustCompile(
		`(?i)\b(json|yaml)[- ](?:encoded|formatted|string|document|object|format|blob|payload|representation)`)
	documentName = regexp.MustCompile(`(?:^|_)(?:document|manifest|config|configuration|definition|spec|payload)$`)
)

// documentFormat guesses which kind of document a string holds. The guess is only ever shown as a hint.
func documentFormat(name, description string) string {
	for _, match := range [][]string{
		formatInName.FindStringSubmatch(name), formatInDescription.FindStringSubmatch(description),
	} {
		if match != nil {
			return strings.ToLower(match[1])
		}
	}
	if documentName.MatchString(name) && description == "" {
		return "json"
	}
	return ""
}
