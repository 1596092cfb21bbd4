package plugin

import (
	"context"
	"regexp"
	"slices"

	pfbridge "github.com/pulumi/pulumi-terraform-bridge/v3/pkg/pf/tfbridge"
	"github.com/pulumi/pulumi-terraform-bridge/v3/pkg/tfbridge"
	"github.com/pulumi/pulumi/pkg/v3/resource/provider"
	"github.com/pulumi/pulumi/sdk/v3/go/common/util/cmdutil"
	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
)

// asksAboutPlugin reports whether there is a flag that the bridge's own main answers without serving.
func asksAboutPlugin(args []string) bool {
	return slices.ContainsFunc(args, regexp.MustCompile(`^--?(version|get-provider-info|help|h)$`).MatchString)
}

// serve runs the bridge's server, inside those that make it behave as Terraform does.
func serve(info tfbridge.ProviderInfo) {
	ctx := context.Background()
	keepPartialStates(&info)
	err := provider.Main("pond", func(host *provider.HostClient) (pulumirpc.ResourceProviderServer, error) {
		server, err := pfbridge.NewProviderServer(ctx, host, info, pfbridge.ProviderMetadata{PackageSchema: schema})
		if err != nil {
			return nil, err
		}
		server = &nameWatcher{ResourceProviderServer: server, info: &info}
		server = halfCreatedReplacer{partialStateReporter{server}}
		return server, nil
	})
	if err != nil {
		cmdutil.ExitError(err.Error())
	}
}
