package plugin

import (
	"context"
	"regexp"
	"slices"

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
	info.P.InitLogging(ctx)
	err := provider.Main("barn", func(host *provider.HostClient) (pulumirpc.ResourceProviderServer, error) {
		server := tfbridge.NewProvider(ctx, host, "barn", info.Version, info.P, info, schema)
		return halfCreatedReplacer{server}, nil
	})
	if err != nil {
		cmdutil.ExitError(err.Error())
	}
}
