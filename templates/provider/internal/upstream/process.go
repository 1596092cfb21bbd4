package upstream

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"time"

	"github.com/hashicorp/go-hclog"
	"github.com/hashicorp/go-plugin"
	"github.com/hashicorp/terraform-plugin-go/tfprotov6"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
)

// handshake is what every Terraform provider expects of the program that starts it.
var handshake = plugin.HandshakeConfig{
	MagicCookieKey:   "TF_PLUGIN_MAGIC_COOKIE",
	MagicCookieValue: "d602bf8f470bc67ca7faa0386276bbdd4330efaf76d1a219cb4d6991ca9872b2",
}

// namesInProtocol5 are the calls that protocol 6 renamed. Their messages are the same on the wire.
var namesInProtocol5 = map[string]string{
	"GetProviderSchema":          "GetSchema",
	"ValidateProviderConfig":     "PrepareProviderConfig",
	"ValidateResourceConfig":     "ValidateResourceTypeConfig",
	"ValidateDataResourceConfig": "ValidateDataSourceConfig",
	"ConfigureProvider":          "Configure",
	"StopProvider":               "Stop",
}

// A Process is a running Terraform provider, on protocol 5 or 6.
type Process struct {
	// ProviderServer is nil. It stands for the calls that the bridge never makes.
	tfprotov6.ProviderServer

	name       string
	client     *plugin.Client
	connection *grpc.ClientConn
	lastWords  *lastWords
	schema     *tfprotov6.GetProviderSchemaResponse
}

// Start runs a provider and reads its schema. The provider ends when this program does.
func Start(path string) (*Process, error) {
	p := &Process{name: filepath.Base(path), lastWords: &lastWords{}}
	command := exec.Command(path)
	if logLevel() == hclog.Off {
		// Terraform's libraries would otherwise trace every call, for nobody.
		command.Env = []string{"TF_LOG_SDK=off"}
	}
	plugins := plugin.PluginSet{"provider": connector{}}
	p.client = plugin.NewClient(&plugin.ClientConfig{
		HandshakeConfig:  handshake,
		VersionedPlugins: map[int]plugin.PluginSet{5: plugins, 6: plugins},
		AllowedProtocols: []plugin.Protocol{plugin.ProtocolGRPC},
		AutoMTLS:         true,
		Cmd:              command,
		Logger:           hclog.New(&hclog.LoggerOptions{Level: logLevel(), Output: logWriter{}}),
		Stderr:           p.lastWords,
		SyncStdout:       os.Stderr,
		SyncStderr:       os.Stderr,
	})
	if err := p.connect(command); err != nil {
		p.Close()
		return nil, fmt.Errorf("starting %s: %w%s", p.name, err, p.lastWords)
	}
	if err := p.readSchema(); err != nil {
		p.Close()
		return nil, err
	}
	return p, nil
}

func (p *Process) connect(command *exec.Cmd) error {
	protocol, err := p.client.Client()
	if err != nil {
		return err
	}
	p.connection = protocol.(*plugin.GRPCClient).Conn
	return watchOver(command.Process)
}

// Close ends the provider.
func (p *Process) Close() { p.client.Kill() }

// Invoke makes a call, by its name in protocol 6. If the provider has died, the error has its last words.
func (p *Process) Invoke(ctx context.Context, method string, request, response any) error {
	version := p.client.NegotiatedVersion()
	if version == 5 {
		method = cmp.Or(namesInProtocol5[method], method)
	}
	err := p.connection.Invoke(ctx, fmt.Sprintf("/tfplugin%d.Provider/%s", version, method), request, response)
	switch status.Code(err) {
	case codes.OK:
		return nil
	case codes.Unavailable:
		// The connection closes before all of a panic has been read.
		for deadline := time.Now().Add(2 * time.Second); !p.client.Exited() && time.Now().Before(deadline); {
			time.Sleep(10 * time.Millisecond)
		}
		// Not wrapped: Pulumi would take this status for a failure of its own connection to the plugin.
		return fmt.Errorf("%s stopped answering in %s: %v%s", p.name, method, err, p.lastWords)
	default:
		return fmt.Errorf("%s failed in %s: %w", p.name, method, err)
	}
}

// connector tells go-plugin that the provider speaks gRPC. The calls are made on the connection itself.
type connector struct {
	plugin.NetRPCUnsupportedPlugin
	plugin.GRPCPlugin
}
