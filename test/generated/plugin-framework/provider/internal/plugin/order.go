package plugin

import (
	"context"
	"sync"

	"github.com/pulumi/pulumi-terraform-bridge/v3/pkg/tfbridge"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"

	"github.com/acme/infra/providers/pond/provider/internal/bridgeyaml"
)

// nameWatcher has a resource deleted before it is replaced when the program gave its name, which the two would
// share. The bridge does that by itself only for resources that are written with the SDK.
type nameWatcher struct {
	pulumirpc.ResourceProviderServer
	info *tfbridge.ProviderInfo
	// isNamed is by URN. Only Check sees the inputs as the program wrote them, and Pulumi calls it before Diff.
	isNamed sync.Map
}

func (w *nameWatcher) Check(ctx context.Context, req *pulumirpc.CheckRequest) (*pulumirpc.CheckResponse, error) {
	token := resource.URN(req.GetUrn()).Type()
	if property, decides := bridgeyaml.NameThatDecidesOrder(w.info, string(token)); decides {
		w.isNamed.Store(req.GetUrn(), req.GetNews().GetFields()[property].AsInterface() != nil)
	}
	return w.ResourceProviderServer.Check(ctx, req)
}

func (w *nameWatcher) Diff(ctx context.Context, req *pulumirpc.DiffRequest) (*pulumirpc.DiffResponse, error) {
	diff, err := w.ResourceProviderServer.Diff(ctx, req)
	if isNamed, _ := w.isNamed.Load(req.GetUrn()); err == nil && isNamed == true {
		diff.DeleteBeforeReplace = true
	}
	return diff, err
}
