package upstream

import (
	"cmp"
	"context"
	"os"
	"sync/atomic"

	"github.com/hashicorp/go-hclog"
	"github.com/pulumi/pulumi/pkg/v3/resource/provider"
	"github.com/pulumi/pulumi/sdk/v3/go/common/diag"
)

var engine atomic.Pointer[provider.HostClient]

// LogTo sends the provider's log to Pulumi from now on. A plugin's stderr is shown only with --debug.
func LogTo(host *provider.HostClient) { engine.Store(host) }

// logLevel follows Terraform: the provider's log is shown when one of these variables asks for it.
func logLevel() hclog.Level {
	asked := cmp.Or(os.Getenv("TF_LOG_PROVIDER"), os.Getenv("TF_LOG"), "off")
	return cmp.Or(hclog.LevelFromString(asked), hclog.Trace)
}

type logWriter struct{}

func (logWriter) Write(entry []byte) (int, error) {
	if host := engine.Load(); host != nil && host.Log(context.Background(), diag.Info, "", string(entry)) == nil {
		return len(entry), nil
	}
	return os.Stderr.Write(entry)
}
