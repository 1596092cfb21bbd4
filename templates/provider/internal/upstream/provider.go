// Package upstream runs the Terraform provider's own executable, and speaks Terraform's plugin protocol to it.
package upstream

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"

	"github.com/hashicorp/terraform-plugin-go/tfprotov6"
	"github.com/pulumi/pulumi-terraform-bridge/v3/pkg/pf/proto"
	tfshim "github.com/pulumi/pulumi-terraform-bridge/v3/pkg/tfshim"
	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/protobuf/types/known/emptypb"
)

// Folder holds the executable. If it is empty, that lies beside this program.
var Folder string

// running is the one process that a program needs.
var running *Process

// Provider starts the executable of this name, and returns it as the bridge takes it. It exits if that fails.
func Provider(name string) tfshim.Provider {
	if running == nil {
		path, err := locate(name)
		exitOn(err)
		running, err = Start(path)
		exitOn(err)
	}
	return proto.New(context.Background(), running)
}

func locate(name string) (string, error) {
	if runtime.GOOS == "windows" {
		name += ".exe"
	}
	folder := Folder
	if folder == "" {
		self, err := os.Executable()
		if err != nil {
			return "", err
		}
		if self, err = filepath.EvalSymlinks(self); err != nil {
			return "", err
		}
		folder = filepath.Dir(self)
	}
	path := filepath.Join(folder, name)
	if _, err := os.Stat(path); err != nil {
		return "", fmt.Errorf("the plugin needs %s beside it; install or build it again: %w", name, err)
	}
	return filepath.Abs(path)
}

// Close ends the process.
func Close() { running.Close() }

// Cancelling passes Pulumi's Ctrl-C on to the process, which the bridge's server does not.
func Cancelling(server pulumirpc.ResourceProviderServer) pulumirpc.ResourceProviderServer {
	return cancelling{server}
}

type cancelling struct {
	pulumirpc.ResourceProviderServer
}

func (c cancelling) Cancel(ctx context.Context, request *emptypb.Empty) (*emptypb.Empty, error) {
	stopped, err := running.StopProvider(ctx, &tfprotov6.StopProviderRequest{})
	if err != nil {
		return nil, err
	}
	if stopped.Error != "" {
		return nil, errors.New(stopped.Error)
	}
	return c.ResourceProviderServer.Cancel(ctx, request)
}

func exitOn(err error) {
	if err != nil {
		fmt.Fprintln(os.Stderr, "error:", err)
		os.Exit(1)
	}
}
