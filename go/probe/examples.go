package main

import (
	"encoding/json"
	"io/fs"
	"maps"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	ctyjson "github.com/zclconf/go-cty/cty/json"
)

const (
	// maxExampleBytes keeps the outline small. A longer example would not be chosen as the simplest anyway.
	maxExampleBytes = 400
	maxSourceBytes  = 64 << 10
)

var (
	codeFence = regexp.MustCompile("(?ms)^[ \t]*```[a-zA-Z -]*\r?$(.*?)^[ \t]*```")
	// elision is a comment that stands for inputs which the example leaves out.
	elision = regexp.MustCompile(`(?m)^\s*(#|//|/\*).*\.\.\.`)
	// metaArguments mean something to Terraform, and nothing to the resource.
	metaArguments = []string{"count", "for_each", "provider", "lifecycle", "timeouts"}
	// ownValues are what an expression can refer to without depending on another resource.
	ownValues = []string{"var", "local", "path", "count", "each", "terraform"}
)

// An example is a resource or data block, with all the blocks of its file.
type example struct {
	*hclsyntax.Body
	neighbours hclsyntax.Blocks
}

// exampleBlocks holds them by keys such as "resource time_static".
type exampleBlocks map[string][]example

func (blocks exampleBlocks) add(source []byte) {
	if len(source) > maxSourceBytes {
		return
	}
	file, problems := hclsyntax.ParseConfig(source, "", hcl.InitialPos)
	if problems.HasErrors() {
		return
	}
	all := file.Body.(*hclsyntax.Body).Blocks
	for _, block := range all {
		if len(block.Labels) == 2 && !elision.Match(block.Range().SliceBytes(source)) {
			key := block.Type + " " + block.Labels[0]
			blocks[key] = append(blocks[key], example{block.Body, all})
		}
	}
}

func readExampleFolder(root string) exampleBlocks {
	blocks, files := exampleBlocks{}, os.DirFS(root)
	_ = fs.WalkDir(files, "examples", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Type().IsRegular() && path.Ext(name) == ".tf" {
			source, _ := fs.ReadFile(files, name)
			blocks.add(source)
		}
		return nil
	})
	return blocks
}

// examplesOf returns the blocks that show an entity: those on its own page, and then those in examples/.
func examplesOf(blockType string, e entity, own page, folder exampleBlocks) []example {
	onPage := exampleBlocks{}
	for _, fence := range codeFence.FindAllStringSubmatch(own.text, -1) {
		if strings.Contains(fence[1], e.Name) {
			onPage.add([]byte(fence[1]))
		}
	}
	key := blockType + " " + e.Name
	return slices.Concat(onPage[key], folder[key])
}

// findExample returns the inputs of the first usable example.
func findExample(e entity, examples []example) map[string]any {
	for _, shown := range examples {
		if inputs, ok := literalInputs(shown.Body, e.Attributes, metaArguments); ok && isShort(inputs) {
			return inputs
		}
	}
	return nil
}

func isShort(inputs map[string]any) bool {
	encoded, err := json.Marshal(inputs)
	return err == nil && len(encoded) <= maxExampleBytes
}

// A neededResource is the one other resource that an example refers to.
type neededResource struct {
	Name string `json:"name"`
	// References has, for each input that refers to it, the attribute that is meant.
	References map[string]string `json:"references"`
}

// findPair returns the first example that is whole but for inputs which it takes from one other resource.
func findPair(e entity, examples []example, resources []entity) (map[string]any, *neededResource) {
	for _, shown := range examples {
		for _, other := range shown.neighbours {
			isOther := func(r entity) bool { return r.Name == other.Labels[0] && r.Name != e.Name }
			if other.Type != "resource" || len(other.Labels) != 2 || !slices.ContainsFunc(resources, isOther) {
				continue
			}
			references := referencesTo(other.Labels, shown.Body)
			rest := slices.DeleteFunc(slices.Clone(e.Attributes), func(a attribute) bool { return references[a.Name] != "" })
			inputs, ok := literalInputs(shown.Body, rest, slices.AppendSeq(slices.Clone(metaArguments), maps.Keys(references)))
			if ok && isShort(inputs) && len(references) > 0 && len(rest)+len(references) == len(e.Attributes) {
				return inputs, &neededResource{Name: other.Labels[0], References: references}
			}
		}
	}
	return nil, nil
}

// referencesTo finds the inputs that are written as TYPE.LABEL.ATTRIBUTE.
func referencesTo(labels []string, body *hclsyntax.Body) map[string]string {
	references := map[string]string{}
	for name, written := range body.Attributes {
		expression := written.Expr
		if wrapped, ok := expression.(*hclsyntax.TemplateWrapExpr); ok {
			expression = wrapped.Wrapped
		}
		steps, problems := hcl.AbsTraversalForExpr(expression)
		if problems.HasErrors() || len(steps) != 3 || steps.RootName() != labels[0] {
			continue
		}
		label, _ := steps[1].(hcl.TraverseAttr)
		if meant, ok := steps[2].(hcl.TraverseAttr); ok && label.Name == labels[1] {
			references[name] = meant.Name
		}
	}
	return references
}

// literalInputs reads a block, with each nested block as a list. It fails unless the literals alone make a whole
// example: one with every required input, none that the schema lacks, and no need of another resource.
func literalInputs(body *hclsyntax.Body, schema []attribute, ignored []string) (map[string]any, bool) {
	find := func(name string) (attribute, bool) {
		i := slices.IndexFunc(schema, func(a attribute) bool { return a.Name == name && (a.Required || a.Optional) })
		if i < 0 {
			return attribute{}, false
		}
		return schema[i], true
	}

	inputs := map[string]any{}
	for name, written := range body.Attributes {
		if slices.Contains(ignored, name) {
			continue
		}
		described, known := find(name)
		value, isLiteral := literalValue(written.Expr)
		switch {
		case known && isLiteral:
			inputs[name] = value
		// A constrained input may be one of several of which one is needed.
		case !known || described.Constrained || refersToOthers(written.Expr):
			return nil, false
		}
	}
	for _, block := range body.Blocks {
		if slices.Contains(ignored, block.Type) {
			continue
		}
		described, known := find(block.Type)
		if !known || described.Element == nil {
			return nil, false
		}
		nested, ok := literalInputs(block.Body, nestedAttributes(described.shape), nil)
		if !ok {
			return nil, false
		}
		earlier, _ := inputs[block.Type].([]any)
		inputs[block.Type] = append(earlier, nested)
	}
	return inputs, !slices.ContainsFunc(schema, func(a attribute) bool { return a.Required && inputs[a.Name] == nil })
}

func nestedAttributes(s shape) []attribute {
	if s.Element != nil {
		return nestedAttributes(*s.Element)
	}
	return s.Attributes
}

func literalValue(expression hclsyntax.Expression) (any, bool) {
	value, problems := expression.Value(nil)
	if problems.HasErrors() || !value.IsWhollyKnown() {
		return nil, false
	}
	var plain any
	encoded, err := ctyjson.SimpleJSONValue{Value: value}.MarshalJSON()
	if err != nil || json.Unmarshal(encoded, &plain) != nil {
		return nil, false
	}
	return plain, true
}

func refersToOthers(expression hclsyntax.Expression) bool {
	return slices.ContainsFunc(expression.Variables(), func(reference hcl.Traversal) bool {
		return !slices.Contains(ownValues, reference.RootName())
	})
}
