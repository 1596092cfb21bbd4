package plugin

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"regexp"
	"sync"

	"github.com/pulumi/pulumi-terraform-bridge/v3/pkg/tfbridge"
	"github.com/pulumi/pulumi-terraform-bridge/v3/pkg/tfbridge/typechecker"
	tfshim "github.com/pulumi/pulumi-terraform-bridge/v3/pkg/tfshim"
	pschema "github.com/pulumi/pulumi/pkg/v3/codegen/schema"
	"github.com/pulumi/pulumi/pkg/v3/resource/provider"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/common/util/cmdutil"
)

// The bridge checks the types of inputs only for resources that are written with the SDK. Those of the Plugin
// Framework would report a wrong shape in Terraform's names, so this file gives them the same check.

// With these set, the bridge takes a wrong type for an error, not a warning.
const (
	strictInputs = "PULUMI_ERROR_TYPE_CHECKER"
	strictConfig = "PULUMI_ERROR_CONFIG_TYPE_CHECKER"
)

// typeChecker reads the schema on first use, so that a large one does not delay the start.
var typeChecker = sync.OnceValue(func() *typechecker.TypeChecker {
	var spec pschema.PackageSpec
	// A schema that cannot be read checks nothing, which is how the bridge treats it.
	_ = json.Unmarshal(schema, &spec)
	return typechecker.New(spec, false)
})

func checkInputTypes(info *tfbridge.ProviderInfo) {
	mux, isMuxed := info.P.(interface{ ResourceIsPF(name string) bool })
	for name, mapping := range info.Resources {
		if isMuxed && !mux.ResourceIsPF(name) {
			continue
		}
		next := mapping.PreCheckCallback
		mapping.PreCheckCallback = func(ctx context.Context, inputs, config resource.PropertyMap) (resource.PropertyMap, error) {
			if err := report(ctx, typeChecker().ValidateInputs(mapping.Tok, inputs), strictInputs); err != nil || next == nil {
				return inputs, err
			}
			return next(ctx, inputs, config)
		}
	}
}

func checkConfigTypes(info *tfbridge.ProviderInfo) {
	// The SDK half gives the warnings. Its errors would be hidden by that of the other half.
	if !isSet(strictConfig) {
		return
	}
	next := info.PreConfigureCallbackWithLogger
	info.PreConfigureCallbackWithLogger = func(
		ctx context.Context, host *provider.HostClient, settings resource.PropertyMap, config tfshim.ResourceConfig,
	) error {
		if err := report(ctx, typeChecker().ValidateConfig(settings), strictConfig); err != nil || next == nil {
			return err
		}
		return next(ctx, host, settings, config)
	}
}

// shownValue is left out of messages: Pulumi unwraps secrets for the call, so any value may be one.
var shownValue = regexp.MustCompile(`(?s), got .* of type `)

func report(ctx context.Context, failures []typechecker.Failure, strict string) error {
	var errs []error
	for _, failure := range failures {
		reason := shownValue.ReplaceAllString(failure.Reason, ", got a value of type ")
		message := fmt.Sprintf("Unexpected type at field %q: %s", failure.ResourcePath, reason)
		if isSet(strict) {
			errs = append(errs, errors.New(message))
		} else {
			tfbridge.GetLogger(ctx).Warn(message)
		}
	}
	return errors.Join(errs...)
}

func isSet(variable string) bool {
	return cmdutil.IsTruthy(os.Getenv(variable))
}
