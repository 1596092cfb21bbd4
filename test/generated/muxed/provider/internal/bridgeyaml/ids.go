package bridgeyaml

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"github.com/pulumi/pulumi-terraform-bridge/v3/pkg/tfbridge"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
)

// IDFrom makes a resource's ID from its properties, joined with slashes. Unlike tfbridge.DelegateIDField, it
// takes several properties, and numbers.
func IDFrom(properties ...resource.PropertyKey) tfbridge.ComputeID {
	return func(ctx context.Context, state resource.PropertyMap) (resource.ID, error) {
		parts := make([]string, 0, len(properties))
		for _, property := range properties {
			value := state[property]
			if value.IsSecret() {
				tfbridge.GetLogger(ctx).Warn(fmt.Sprintf("%s is secret, but is part of the ID, which is not", property))
				value = value.SecretValue().Element
			}
			switch {
			case value.IsString():
				parts = append(parts, value.StringValue())
			case value.IsNumber():
				parts = append(parts, strconv.FormatFloat(value.NumberValue(), 'f', -1, 64))
			case value.IsBool():
				parts = append(parts, strconv.FormatBool(value.BoolValue()))
			}
		}
		id := strings.Join(parts, "/")
		if id == "" {
			// The resource exists by now. An error, or an empty ID, would make Pulumi lose track of it.
			return tfbridge.MissingIDComputeID()(ctx, state)
		}
		return resource.ID(id), nil
	}
}
