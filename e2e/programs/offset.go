// Creates, changes and destroys a resource through the generated Go SDK, and prints what happened.
package main

import (
	"context"
	"fmt"

	"github.com/acme/pulumi-time/sdk/go/time"
	"github.com/pulumi/pulumi/sdk/v3/go/auto"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func main() {
	var days int
	program := func(ctx *pulumi.Context) error {
		args := &time.OffsetArgs{BaseRfc3339: pulumi.String("2020-01-01T00:00:00Z"), OffsetDays: pulumi.Int(days)}
		ctx.Export("day", must(time.NewOffset(ctx, "offset", args)).Day)
		return nil
	}
	ctx := context.Background()
	stack := must(auto.NewStackInlineSource(ctx, "test", "go", program))
	for _, days = range []int{1, 2} {
		result := must(stack.Up(ctx))
		fmt.Printf("day %v, updated %d\n", result.Outputs["day"].Value, (*result.Summary.ResourceChanges)["update"])
	}
	fmt.Printf("deleted %d\n", (*must(stack.Destroy(ctx)).Summary.ResourceChanges)["delete"])
}
