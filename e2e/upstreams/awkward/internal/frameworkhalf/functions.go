package frameworkhalf

import (
	"context"
	"strings"

	"github.com/hashicorp/terraform-plugin-framework/attr"
	"github.com/hashicorp/terraform-plugin-framework/function"
	"github.com/hashicorp/terraform-plugin-framework/types"
)

type members = map[string]attr.Type

func (awkward) Functions(context.Context) []func() function.Function {
	entry := members{"key": types.StringType, "tag": types.ListType{ElemType: types.StringType}}
	entries := types.ObjectType{AttrTypes: entry}
	return []func() function.Function{
		// Names that something else has, or that some language keeps.
		joining("get_zone", "value"),
		joining("route", "value"),
		joining("compute", "value"),
		joining("2fa_code", "value"),
		joining("delete", "value"),
		joining("dict", "value"),
		joining("from", "value"),
		joining("invoke", "value"),
		joining("to_string", "value"),
		joining("types", "value"),
		joining("new_route", "value"),
		joining("nothing"),

		joining("keywords", "default", "from", "func", "string", "namespace", "final", "6to4"),
		joining("locals", "args", "builder", "ctx", "dict", "err", "internal", "options", "opts", "pulumi", "result", "rv", "v"),

		defined("concat", function.Definition{
			Parameters:        []function.Parameter{function.StringParameter{Name: "first", AllowNullValue: true}},
			VariadicParameter: function.StringParameter{Name: "params"},
			Return:            function.StringReturn{},
		}),
		identity("same_flag", function.BoolParameter{Name: "value"}, function.BoolReturn{}),
		identity("same_number", function.Int64Parameter{Name: "value"}, function.Int64Return{}),
		identity("same_thing", function.DynamicParameter{Name: "value"}, function.DynamicReturn{}),
		identity("same_texts",
			function.ListParameter{Name: "value", ElementType: types.StringType},
			function.ListReturn{ElementType: types.StringType}),
		identity("same_labels",
			function.MapParameter{Name: "value", ElementType: types.StringType},
			function.MapReturn{ElementType: types.StringType}),
		identity("same_entries",
			function.ListParameter{Name: "value", ElementType: entries},
			function.ListReturn{ElementType: entries}),
		identity("same_entries_by_key",
			function.MapParameter{Name: "value", ElementType: entries},
			function.MapReturn{ElementType: entries}),
		object("same_entry", "value", entry),
		object("same_nest", "value", members{"inner": entries}),
		// Its parameter's type would be named like a helper of the resource awkward_backend_set in Go.
		object("backend", "set_array_input", entry),

		// The bridge cannot carry these.
		object("pair", "value", members{"both": types.TupleType{ElemTypes: []attr.Type{types.StringType, types.BoolType}}}),
		object("digits", "value", members{"6to4": types.StringType}),
	}
}

type described struct {
	name       string
	definition function.Definition
}

func defined(name string, definition function.Definition) func() function.Function {
	return func() function.Function { return described{name, definition} }
}

func joining(name string, parameters ...string) func() function.Function {
	definition := function.Definition{Return: function.StringReturn{}}
	for _, parameter := range parameters {
		definition.Parameters = append(definition.Parameters, function.StringParameter{Name: parameter})
	}
	return defined(name, definition)
}

func identity(name string, parameter function.Parameter, result function.Return) func() function.Function {
	return defined(name, function.Definition{Parameters: []function.Parameter{parameter}, Return: result})
}

func object(name, parameter string, attributes members) func() function.Function {
	return identity(name,
		function.ObjectParameter{Name: parameter, AttributeTypes: attributes},
		function.ObjectReturn{AttributeTypes: attributes})
}

func (d described) Metadata(_ context.Context, _ function.MetadataRequest, response *function.MetadataResponse) {
	response.Name = d.name
}

func (d described) Definition(_ context.Context, _ function.DefinitionRequest, response *function.DefinitionResponse) {
	response.Definition = d.definition
}

// Run joins the arguments of a function that returns a string. Any other returns its first argument.
func (d described) Run(ctx context.Context, request function.RunRequest, response *function.RunResponse) {
	if _, joins := d.definition.Return.(function.StringReturn); !joins {
		var first attr.Value
		response.Error = request.Arguments.GetArgument(ctx, 0, &first)
		response.Result = function.NewResultData(first)
		return
	}
	texts := make([]string, len(d.definition.Parameters))
	for i := range texts {
		response.Error = function.ConcatFuncErrors(response.Error, request.Arguments.GetArgument(ctx, i, &texts[i]))
	}
	var rest []string
	if d.definition.VariadicParameter != nil {
		response.Error = function.ConcatFuncErrors(response.Error, request.Arguments.GetArgument(ctx, len(texts), &rest))
	}
	response.Result = function.NewResultData(types.StringValue(strings.Join(append(texts, rest...), "+")))
}
