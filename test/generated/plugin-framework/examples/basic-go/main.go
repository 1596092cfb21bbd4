package main

import (
	"github.com/acme/infra/providers/pond/sdk/go/pond"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

func main() {
	pulumi.Run(func(ctx *pulumi.Context) error {
		example, err := pond.NewFish(ctx, "example", &pond.FishArgs{
			Species: pulumi.String("example"),
		})
		if err != nil {
			return err
		}
		ctx.Export("id", example.ID())
		return nil
	})
}
