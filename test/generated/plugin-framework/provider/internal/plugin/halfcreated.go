package plugin

import (
	"context"

	"github.com/pulumi/pulumi/sdk/v3/go/common/util/rpcutil/rpcerror"
	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/protobuf/types/known/structpb"
)

// halfCreated is the output that marks a resource whose creation failed after it had come to exist.
const halfCreated = "__halfCreated"

// halfCreatedReplacer replaces such a resource, as Terraform does with a tainted one. Pulumi would update it, and
// an upstream's update does not finish what its create left undone.
type halfCreatedReplacer struct {
	pulumirpc.ResourceProviderServer
}

func (s halfCreatedReplacer) Create(ctx context.Context, req *pulumirpc.CreateRequest) (*pulumirpc.CreateResponse, error) {
	created, err := s.ResourceProviderServer.Create(ctx, req)
	if failure, isRPC := rpcerror.FromError(err); isRPC && failure != nil {
		for _, detail := range failure.Details() {
			if partial, isPartial := detail.(*pulumirpc.ErrorResourceInitFailed); isPartial {
				mark(partial.GetProperties())
				return nil, rpcerror.WithDetails(rpcerror.New(failure.Code(), failure.Message()), partial)
			}
		}
	}
	return created, err
}

func (s halfCreatedReplacer) Diff(ctx context.Context, req *pulumirpc.DiffRequest) (*pulumirpc.DiffResponse, error) {
	if !unmark(req.GetOlds()) {
		return s.ResourceProviderServer.Diff(ctx, req)
	}
	return &pulumirpc.DiffResponse{
		Changes:             pulumirpc.DiffResponse_DIFF_SOME,
		Replaces:            []string{halfCreated},
		DeleteBeforeReplace: true,
	}, nil
}

func (s halfCreatedReplacer) Read(ctx context.Context, req *pulumirpc.ReadRequest) (*pulumirpc.ReadResponse, error) {
	wasMarked := unmark(req.GetProperties())
	read, err := s.ResourceProviderServer.Read(ctx, req)
	if wasMarked {
		mark(read.GetProperties())
	}
	return read, err
}

func mark(state *structpb.Struct) {
	if fields := state.GetFields(); fields != nil {
		fields[halfCreated] = structpb.NewBoolValue(true)
	}
}

// unmark takes the mark off, and reports whether it was there.
func unmark(state *structpb.Struct) bool {
	_, wasMarked := state.GetFields()[halfCreated]
	delete(state.GetFields(), halfCreated)
	return wasMarked
}
