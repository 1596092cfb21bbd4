// Command preview starts a plugin, configures it and previews one resource, as Pulumi's engine would. It prints
// the seconds that this took, which leave out the engine's own start.
//
// Usage: preview PLUGIN TOKEN
package main

import (
	"bufio"
	"context"
	"fmt"
	"log"
	"net"
	"os"
	"os/exec"
	"strings"
	"time"

	rpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials/insecure"
	"google.golang.org/protobuf/types/known/emptypb"
	"google.golang.org/protobuf/types/known/structpb"
)

type engine struct{ rpc.UnimplementedEngineServer }

func (engine) Log(context.Context, *rpc.LogRequest) (*emptypb.Empty, error) {
	return &emptypb.Empty{}, nil
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Panic(err)
	}
	return value
}

func main() {
	listener, server := must(net.Listen("tcp", "127.0.0.1:0")), grpc.NewServer()
	rpc.RegisterEngineServer(server, engine{})
	go server.Serve(listener)

	start := time.Now()
	plugin := exec.Command(os.Args[1], listener.Addr().String())
	stdout := bufio.NewReader(must(plugin.StdoutPipe()))
	if err := plugin.Start(); err != nil {
		log.Fatal(err)
	}
	defer plugin.Process.Kill()
	address := "127.0.0.1:" + strings.TrimSpace(must(stdout.ReadString('\n')))
	provider := rpc.NewResourceProviderClient(must(grpc.NewClient(address, grpc.WithTransportCredentials(insecure.NewCredentials()))))

	ctx, nothing, token := context.Background(), &structpb.Struct{}, os.Args[2]
	urn := func(token string) string { return "urn:pulumi:bench::bench::" + token + "::one" }
	name, _, _ := strings.Cut(token, ":")
	config := must(provider.CheckConfig(ctx, &rpc.CheckRequest{Urn: urn("pulumi:providers:" + name), Olds: nothing, News: nothing}))
	must(provider.Configure(ctx, &rpc.ConfigureRequest{Args: config.Inputs, AcceptSecrets: true}))
	checked := must(provider.Check(ctx, &rpc.CheckRequest{Urn: urn(token), Olds: nothing, News: nothing}))
	if len(checked.Failures) > 0 {
		log.Panic(checked.Failures)
	}
	must(provider.Create(ctx, &rpc.CreateRequest{Urn: urn(token), Properties: checked.Inputs, Preview: true}))
	fmt.Println(time.Since(start).Seconds())
}
