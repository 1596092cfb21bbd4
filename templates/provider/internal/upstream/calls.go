package upstream

import (
	"context"

	"github.com/hashicorp/terraform-plugin-go/tfprotov6"
	"github.com/hashicorp/terraform-plugin-go/tftypes"
	wire "github.com/pulumi/pulumi-terraform-bridge/v3/pkg/vendored/tfplugin6"
)

// These are the calls that the bridge makes, each put into its message and taken out of the answer.

var capabilities = &wire.ClientCapabilities{WriteOnlyAttributesAllowed: true}

func (p *Process) ValidateProviderConfig(
	ctx context.Context, r *tfprotov6.ValidateProviderConfigRequest,
) (*tfprotov6.ValidateProviderConfigResponse, error) {
	var answer wire.ValidateProviderConfig_Response
	err := p.Invoke(ctx, "ValidateProviderConfig", &wire.ValidateProviderConfig_Request{
		Config: sentConfig(p.schema.Provider, r.Config),
	}, &answer)
	return &tfprotov6.ValidateProviderConfigResponse{
		PreparedConfig: r.Config,
		Diagnostics:    each(answer.Diagnostics, diagnostic),
	}, err
}

func (p *Process) ConfigureProvider(
	ctx context.Context, r *tfprotov6.ConfigureProviderRequest,
) (*tfprotov6.ConfigureProviderResponse, error) {
	var answer wire.ConfigureProvider_Response
	err := p.Invoke(ctx, "ConfigureProvider", &wire.ConfigureProvider_Request{
		TerraformVersion:   r.TerraformVersion,
		Config:             sentConfig(p.schema.Provider, r.Config),
		ClientCapabilities: capabilities,
	}, &answer)
	return &tfprotov6.ConfigureProviderResponse{Diagnostics: each(answer.Diagnostics, diagnostic)}, err
}

func (p *Process) StopProvider(
	ctx context.Context, _ *tfprotov6.StopProviderRequest,
) (*tfprotov6.StopProviderResponse, error) {
	var answer wire.StopProvider_Response
	err := p.Invoke(ctx, "StopProvider", &wire.StopProvider_Request{}, &answer)
	return &tfprotov6.StopProviderResponse{Error: answer.Error}, err
}

func (p *Process) ValidateResourceConfig(
	ctx context.Context, r *tfprotov6.ValidateResourceConfigRequest,
) (*tfprotov6.ValidateResourceConfigResponse, error) {
	var answer wire.ValidateResourceConfig_Response
	err := p.Invoke(ctx, "ValidateResourceConfig", &wire.ValidateResourceConfig_Request{
		TypeName:           r.TypeName,
		Config:             sentConfig(p.schema.ResourceSchemas[r.TypeName], r.Config),
		ClientCapabilities: capabilities,
	}, &answer)
	return &tfprotov6.ValidateResourceConfigResponse{Diagnostics: each(answer.Diagnostics, diagnostic)}, err
}

func (p *Process) UpgradeResourceState(
	ctx context.Context, r *tfprotov6.UpgradeResourceStateRequest,
) (*tfprotov6.UpgradeResourceStateResponse, error) {
	var answer wire.UpgradeResourceState_Response
	err := p.Invoke(ctx, "UpgradeResourceState", &wire.UpgradeResourceState_Request{
		TypeName: r.TypeName,
		Version:  r.Version,
		RawState: &wire.RawState{Json: r.RawState.JSON, Flatmap: r.RawState.Flatmap},
	}, &answer)
	return &tfprotov6.UpgradeResourceStateResponse{
		UpgradedState: received(answer.UpgradedState),
		Diagnostics:   each(answer.Diagnostics, diagnostic),
	}, err
}

func (p *Process) ReadResource(
	ctx context.Context, r *tfprotov6.ReadResourceRequest,
) (*tfprotov6.ReadResourceResponse, error) {
	var answer wire.ReadResource_Response
	err := p.Invoke(ctx, "ReadResource", &wire.ReadResource_Request{
		TypeName:           r.TypeName,
		CurrentState:       sent(r.CurrentState),
		Private:            r.Private,
		ClientCapabilities: capabilities,
	}, &answer)
	return &tfprotov6.ReadResourceResponse{
		NewState:    received(answer.NewState),
		Private:     answer.Private,
		Diagnostics: each(answer.Diagnostics, diagnostic),
	}, err
}

func (p *Process) PlanResourceChange(
	ctx context.Context, r *tfprotov6.PlanResourceChangeRequest,
) (*tfprotov6.PlanResourceChangeResponse, error) {
	var answer wire.PlanResourceChange_Response
	err := p.Invoke(ctx, "PlanResourceChange", &wire.PlanResourceChange_Request{
		TypeName:           r.TypeName,
		PriorState:         sent(r.PriorState),
		ProposedNewState:   sent(r.ProposedNewState),
		Config:             sentConfig(p.schema.ResourceSchemas[r.TypeName], r.Config),
		PriorPrivate:       r.PriorPrivate,
		ClientCapabilities: capabilities,
	}, &answer)
	return &tfprotov6.PlanResourceChangeResponse{
		PlannedState:                received(answer.PlannedState),
		RequiresReplace:             each(answer.RequiresReplace, attributePath),
		PlannedPrivate:              answer.PlannedPrivate,
		Diagnostics:                 each(answer.Diagnostics, diagnostic),
		UnsafeToUseLegacyTypeSystem: answer.LegacyTypeSystem,
	}, err
}

func (p *Process) ApplyResourceChange(
	ctx context.Context, r *tfprotov6.ApplyResourceChangeRequest,
) (*tfprotov6.ApplyResourceChangeResponse, error) {
	var answer wire.ApplyResourceChange_Response
	err := p.Invoke(ctx, "ApplyResourceChange", &wire.ApplyResourceChange_Request{
		TypeName:       r.TypeName,
		PriorState:     sent(r.PriorState),
		PlannedState:   sent(r.PlannedState),
		Config:         sentConfig(p.schema.ResourceSchemas[r.TypeName], r.Config),
		PlannedPrivate: r.PlannedPrivate,
	}, &answer)
	return &tfprotov6.ApplyResourceChangeResponse{
		NewState:                    received(answer.NewState),
		Private:                     answer.Private,
		Diagnostics:                 each(answer.Diagnostics, diagnostic),
		UnsafeToUseLegacyTypeSystem: answer.LegacyTypeSystem,
	}, err
}

func (p *Process) ImportResourceState(
	ctx context.Context, r *tfprotov6.ImportResourceStateRequest,
) (*tfprotov6.ImportResourceStateResponse, error) {
	var answer wire.ImportResourceState_Response
	err := p.Invoke(ctx, "ImportResourceState", &wire.ImportResourceState_Request{
		TypeName:           r.TypeName,
		Id:                 r.ID,
		ClientCapabilities: capabilities,
	}, &answer)
	imported := func(found *wire.ImportResourceState_ImportedResource) *tfprotov6.ImportedResource {
		return &tfprotov6.ImportedResource{TypeName: found.TypeName, State: received(found.State), Private: found.Private}
	}
	return &tfprotov6.ImportResourceStateResponse{
		ImportedResources: each(answer.ImportedResources, imported),
		Diagnostics:       each(answer.Diagnostics, diagnostic),
	}, err
}

func (p *Process) ValidateDataResourceConfig(
	ctx context.Context, r *tfprotov6.ValidateDataResourceConfigRequest,
) (*tfprotov6.ValidateDataResourceConfigResponse, error) {
	var answer wire.ValidateDataResourceConfig_Response
	err := p.Invoke(ctx, "ValidateDataResourceConfig", &wire.ValidateDataResourceConfig_Request{
		TypeName: r.TypeName,
		Config:   sentConfig(p.schema.DataSourceSchemas[r.TypeName], r.Config),
	}, &answer)
	return &tfprotov6.ValidateDataResourceConfigResponse{Diagnostics: each(answer.Diagnostics, diagnostic)}, err
}

func (p *Process) ReadDataSource(
	ctx context.Context, r *tfprotov6.ReadDataSourceRequest,
) (*tfprotov6.ReadDataSourceResponse, error) {
	var answer wire.ReadDataSource_Response
	err := p.Invoke(ctx, "ReadDataSource", &wire.ReadDataSource_Request{
		TypeName:           r.TypeName,
		Config:             sentConfig(p.schema.DataSourceSchemas[r.TypeName], r.Config),
		ClientCapabilities: capabilities,
	}, &answer)
	return &tfprotov6.ReadDataSourceResponse{
		State:       received(answer.State),
		Diagnostics: each(answer.Diagnostics, diagnostic),
	}, err
}

func (p *Process) CallFunction(
	ctx context.Context, r *tfprotov6.CallFunctionRequest,
) (*tfprotov6.CallFunctionResponse, error) {
	var answer wire.CallFunction_Response
	err := p.Invoke(ctx, "CallFunction", &wire.CallFunction_Request{Name: r.Name, Arguments: each(r.Arguments, sent)}, &answer)
	response := &tfprotov6.CallFunctionResponse{Result: received(answer.Result)}
	if answer.Error != nil {
		response.Error = &tfprotov6.FunctionError{Text: answer.Error.Text, FunctionArgument: answer.Error.FunctionArgument}
	}
	return response, err
}

func sent(value *tfprotov6.DynamicValue) *wire.DynamicValue {
	if value == nil {
		return nil
	}
	return &wire.DynamicValue{Msgpack: value.MsgPack, Json: value.JSON}
}

func received(value *wire.DynamicValue) *tfprotov6.DynamicValue {
	if value == nil {
		return nil
	}
	return &tfprotov6.DynamicValue{MsgPack: value.Msgpack, JSON: value.Json}
}

func diagnostic(d *wire.Diagnostic) *tfprotov6.Diagnostic {
	return &tfprotov6.Diagnostic{
		Severity:  tfprotov6.DiagnosticSeverity(d.Severity),
		Summary:   d.Summary,
		Detail:    d.Detail,
		Attribute: attributePath(d.Attribute),
	}
}

func attributePath(path *wire.AttributePath) *tftypes.AttributePath {
	if path == nil {
		return nil
	}
	return tftypes.NewAttributePathWithSteps(each(path.Steps, func(step *wire.AttributePath_Step) tftypes.AttributePathStep {
		switch step.Selector.(type) {
		case *wire.AttributePath_Step_ElementKeyInt:
			return tftypes.ElementKeyInt(step.GetElementKeyInt())
		case *wire.AttributePath_Step_ElementKeyString:
			return tftypes.ElementKeyString(step.GetElementKeyString())
		default:
			return tftypes.AttributeName(step.GetAttributeName())
		}
	}))
}

func each[From, To any](items []From, convert func(From) To) []To {
	var converted []To
	for _, item := range items {
		converted = append(converted, convert(item))
	}
	return converted
}
