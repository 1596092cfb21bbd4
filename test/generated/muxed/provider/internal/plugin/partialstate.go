package plugin

import (
	"context"
	"errors"
	"reflect"
	"strings"

	"github.com/hashicorp/terraform-plugin-go/tfprotov6"
	"github.com/pulumi/pulumi-terraform-bridge/v3/pkg/pf"
	"github.com/pulumi/pulumi-terraform-bridge/v3/pkg/tfbridge"
	tfshim "github.com/pulumi/pulumi-terraform-bridge/v3/pkg/tfshim"
	shimschema "github.com/pulumi/pulumi-terraform-bridge/v3/pkg/tfshim/schema"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/plugin"
	"github.com/pulumi/pulumi/sdk/v3/go/common/util/rpcutil/rpcerror"
	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/grpc/codes"
)

// When a Plugin Framework resource fails half way through its creation, the bridge drops the state that came with
// the error, and Pulumi loses track of what exists. So the error is held back below the bridge, which then converts
// the state as usual, and is reported above it.

// heldErrors is the context key of the *[]string that collects the errors of one creation.
type heldErrors struct{}

// partialStateReporter is the part above the bridge.
type partialStateReporter struct {
	pulumirpc.ResourceProviderServer
}

func (s partialStateReporter) Create(ctx context.Context, req *pulumirpc.CreateRequest) (*pulumirpc.CreateResponse, error) {
	var reasons []string
	created, err := s.ResourceProviderServer.Create(context.WithValue(ctx, heldErrors{}, &reasons), req)
	if len(reasons) == 0 {
		return created, err
	}
	message := strings.Join(reasons, "\n")
	if err != nil || created.GetId() == "" {
		return nil, errors.Join(errors.New(message), err)
	}

	// This leaves out the values that the upstream did not get to know, which no state may hold.
	known := plugin.MarshalOptions{KeepSecrets: true}
	state, err := plugin.UnmarshalProperties(created.GetProperties(), known)
	partial := &pulumirpc.ErrorResourceInitFailed{Id: created.GetId(), Reasons: reasons}
	if err == nil {
		partial.Properties, err = plugin.MarshalProperties(state, known)
	}
	if err != nil {
		return nil, errors.Join(errors.New(message), err)
	}
	return nil, rpcerror.WithDetails(rpcerror.New(codes.Unknown, message), partial)
}

// errorHolder is the part below the bridge.
type errorHolder struct {
	tfprotov6.ProviderServer
}

func (s errorHolder) ApplyResourceChange(
	ctx context.Context, req *tfprotov6.ApplyResourceChangeRequest,
) (*tfprotov6.ApplyResourceChangeResponse, error) {
	applied, err := s.ProviderServer.ApplyResourceChange(ctx, req)
	reasons, isCreating := ctx.Value(heldErrors{}).(*[]string)
	if err != nil || !isCreating || applied.NewState == nil {
		return applied, err
	}
	if isNull, err := applied.NewState.IsNull(); isNull || err != nil {
		return applied, nil
	}
	var warnings []*tfprotov6.Diagnostic
	for _, diagnostic := range applied.Diagnostics {
		if diagnostic.Severity == tfprotov6.DiagnosticSeverityError {
			*reasons = append(*reasons, strings.TrimSuffix(diagnostic.Summary+": "+diagnostic.Detail, ": "))
		} else {
			warnings = append(warnings, diagnostic)
		}
	}
	applied.Diagnostics = warnings
	return applied, nil
}

// keepPartialStates puts an errorHolder between the bridge and the upstream.
func keepPartialStates(info *tfbridge.ProviderInfo) {
	// The field is exported, but its type is internal to the bridge.
	halves := reflect.ValueOf(info.P).Elem().FieldByName("MuxedProviders").Interface().([]tfshim.Provider)
	for i, half := range halves {
		if framework, isFramework := half.(pf.ShimProvider); isFramework {
			halves[i] = holdingProvider{framework}
		}
	}
}

// holdingProvider also passes on the optional methods by which the bridge lists resources.
type holdingProvider struct {
	pf.ShimProvider
}

func (p holdingProvider) Server(ctx context.Context) (tfprotov6.ProviderServer, error) {
	server, err := p.ShimProvider.Server(ctx)
	if lister, canList := server.(tfprotov6.ListResourceServer); canList {
		return struct {
			errorHolder
			tfprotov6.ListResourceServer
		}{errorHolder{server}, lister}, err
	}
	return errorHolder{server}, err
}

func (p holdingProvider) ListResourcesMap() tfshim.ResourceMap {
	if lister, canList := p.ShimProvider.(interface{ ListResourcesMap() tfshim.ResourceMap }); canList {
		return lister.ListResourcesMap()
	}
	return shimschema.ResourceMap{}
}
