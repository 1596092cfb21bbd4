package main

import (
	"github.com/acme/pulumi-zoo/sdk/go/zoo"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

func main() {
	pulumi.Run(func(ctx *pulumi.Context) error {
		example, err := zoo.NewAnimal(ctx, "example", &zoo.AnimalArgs{
			Animal: pulumi.String("otter"),
		})
		if err != nil {
			return err
		}
		ctx.Export("id", example.ID())
		return nil
	})
}
