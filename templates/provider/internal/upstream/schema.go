package upstream

import (
	"bytes"
	"context"
	"errors"
	"fmt"

	"github.com/hashicorp/terraform-plugin-go/tfprotov6"
	"github.com/hashicorp/terraform-plugin-go/tftypes"
	wire "github.com/pulumi/pulumi-terraform-bridge/v3/pkg/vendored/tfplugin6"
)

// writeOnlyInProtocol5 is field 10 set to true. Protocol 6 has another field there, so it arrives as an unknown one.
var writeOnlyInProtocol5 = []byte{10 << 3, 1}

// GetProviderSchema returns what was read at the start.
func (p *Process) GetProviderSchema(
	context.Context, *tfprotov6.GetProviderSchemaRequest,
) (*tfprotov6.GetProviderSchemaResponse, error) {
	return p.schema, nil
}

func (p *Process) readSchema() error {
	var answer wire.GetProviderSchema_Response
	if err := p.Invoke(context.Background(), "GetProviderSchema", &wire.GetProviderSchema_Request{}, &answer); err != nil {
		return err
	}
	var r schemaReader
	for _, d := range answer.Diagnostics {
		if d.Severity == wire.Diagnostic_ERROR {
			r.errs = append(r.errs, fmt.Errorf("%s: %s", d.Summary, d.Detail))
		}
	}
	p.schema = &tfprotov6.GetProviderSchemaResponse{
		Provider:          r.schema(answer.Provider),
		ResourceSchemas:   eachValue(answer.ResourceSchemas, r.resource),
		DataSourceSchemas: eachValue(answer.DataSourceSchemas, r.schema),
		Functions:         eachValue(answer.Functions, r.function),
	}
	if len(r.errs) > 0 {
		return fmt.Errorf("%s has no valid schema: %w", p.name, errors.Join(r.errs...))
	}
	return nil
}

type schemaReader struct{ errs []error }

func (r *schemaReader) schema(s *wire.Schema) *tfprotov6.Schema {
	return &tfprotov6.Schema{Version: s.GetVersion(), Block: r.block(s.GetBlock())}
}

func (r *schemaReader) resource(s *wire.Schema) *tfprotov6.Schema {
	schema := r.schema(s)
	for _, a := range schema.Block.Attributes {
		// The SDK adds this to every resource. It calls it optional, but refuses any value for it.
		if a.Name == "id" && a.Computed && a.Description == "" {
			a.Optional = false
		}
	}
	return schema
}

func (r *schemaReader) block(b *wire.Schema_Block) *tfprotov6.SchemaBlock {
	return &tfprotov6.SchemaBlock{
		Version:     b.GetVersion(),
		Description: b.GetDescription(),
		Deprecated:  b.GetDeprecated(),
		Attributes:  each(b.GetAttributes(), r.attribute),
		BlockTypes:  each(b.GetBlockTypes(), r.nestedBlock),
	}
}

func (r *schemaReader) nestedBlock(b *wire.Schema_NestedBlock) *tfprotov6.SchemaNestedBlock {
	return &tfprotov6.SchemaNestedBlock{
		TypeName: b.TypeName,
		Block:    r.block(b.Block),
		Nesting:  tfprotov6.SchemaNestedBlockNestingMode(b.Nesting),
		MinItems: b.MinItems,
		MaxItems: b.MaxItems,
	}
}

func (r *schemaReader) attribute(a *wire.Schema_Attribute) *tfprotov6.SchemaAttribute {
	attribute := &tfprotov6.SchemaAttribute{
		Name:        a.Name,
		Description: a.Description,
		Required:    a.Required,
		Optional:    a.Optional,
		Computed:    a.Computed,
		Sensitive:   a.Sensitive,
		Deprecated:  a.Deprecated,
		WriteOnly:   a.WriteOnly || bytes.HasPrefix(a.ProtoReflect().GetUnknown(), writeOnlyInProtocol5),
	}
	if a.NestedType == nil {
		attribute.Type = r.valueType(a.Type)
		return attribute
	}
	attribute.NestedType = &tfprotov6.SchemaObject{
		Nesting:    tfprotov6.SchemaObjectNestingMode(a.NestedType.Nesting),
		Attributes: each(a.NestedType.Attributes, r.attribute),
	}
	return attribute
}

func (r *schemaReader) function(f *wire.Function) *tfprotov6.Function {
	return &tfprotov6.Function{
		Parameters:         each(f.Parameters, r.parameter),
		VariadicParameter:  r.parameter(f.VariadicParameter),
		Return:             &tfprotov6.FunctionReturn{Type: r.valueType(f.GetReturn().GetType())},
		Summary:            f.Summary,
		Description:        f.Description,
		DeprecationMessage: f.DeprecationMessage,
	}
}

func (r *schemaReader) parameter(p *wire.Function_Parameter) *tfprotov6.FunctionParameter {
	if p == nil {
		return nil
	}
	return &tfprotov6.FunctionParameter{
		Name:               p.Name,
		Type:               r.valueType(p.Type),
		Description:        p.Description,
		AllowNullValue:     p.AllowNullValue,
		AllowUnknownValues: p.AllowUnknownValues,
	}
}

func (r *schemaReader) valueType(encoded []byte) tftypes.Type {
	parsed, err := tftypes.ParseJSONType(encoded)
	if err != nil {
		r.errs = append(r.errs, err)
	}
	return parsed
}

func eachValue[From, To any](items map[string]From, convert func(From) To) map[string]To {
	converted := make(map[string]To, len(items))
	for name, item := range items {
		converted[name] = convert(item)
	}
	return converted
}
