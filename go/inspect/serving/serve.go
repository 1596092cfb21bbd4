// Package serving finds the providers behind the call that serves them, through muxes and wrappers.
package serving

import (
	"reflect"

	"inspect/paths"
	"inspect/problem"
	"inspect/source"
	"inspect/stdlib"
	"inspect/terraform"
	"inspect/trace"
	"inspect/value"
	"inspect/wiring"
)

// Served is what a path hands to Terraform.
type Served struct {
	Wiring  wiring.Wiring
	Address string
}

// Follow runs main along one path, up to the call that serves a provider. It gives neither a result nor a problem if
// the program exits before that.
func Follow(main *source.Declaration, path *paths.Path, reach *terraform.Reach) (found *Served, cause *problem.Problem) {
	servingCall := func(t *trace.Tracer, callee value.ExternalName, args []value.Value, here trace.Site) value.Value {
		if len(args) > 0 && terraform.IsServingFunction(callee.Path, callee.Name) {
			found = serve(t, callee.Path, args, here)
			paths.Stop()
		}
		return nil
	}
	cause = paths.UntilEnd(func() { trace.New(path, reach, stdlib.Call, Call, servingCall).RunMain(main) })
	return found, cause
}

// serve wires what the serving call is given.
func serve(t *trace.Tracer, path string, args []value.Value, here trace.Site) *Served {
	where := t.Module.Where(here.At)
	var providers []value.Provider
	var address value.Value
	switch {
	case path == terraform.PreSDKPlugin:
		paths.Fail(problem.Untraceable, "The provider is served at %s with %s, which predates the Terraform Plugin SDK.",
			where, path)
	case path == terraform.EarlyFramework:
		paths.Fail(problem.Untraceable,
			"The provider is served at %s with a Plugin Framework from before v1, which cannot be linked.", where)
	case path == terraform.SDKv1Plugin, path == terraform.SDKv2Plugin:
		if len(args) == 3 {
			address = args[1]
		}
		options, ok := t.Effects.Open(args[len(args)-1]).(*value.Record)
		if !ok {
			failToTrace(t, args[len(args)-1], "The options given to the serving call at %s cannot be traced.", here.At)
		}
		t.Effects.Replay(options)
		if given := options.Get("ProviderAddr"); given != nil {
			address = given
		}
		providers = pluginProviders(t, path, options, here)
	case path == terraform.FrameworkServer && len(args) == 3:
		providers = []value.Provider{{Framework: terraform.PluginFramework, Value: t.Produce(args[1], here)}}
		if options, ok := t.Effects.Open(args[2]).(*value.Record); ok {
			address = options.Get("Address")
		}
	case len(args) >= 2:
		address, providers = args[0], providersOf(t, args[1], here.At)
	}
	if len(providers) == 0 {
		paths.Fail(problem.Untraceable, "The serving call at %s is given no provider that can be traced.", where)
	}

	found := &Served{Wiring: wiring.Write(providers, t.Path, t.Effects)}
	found.Address, _ = value.StringOf(t.Effects.Open(address))
	if direct, ok := value.StringOf(address); ok {
		found.Address = direct
	}
	return found
}

func pluginProviders(t *trace.Tracer, path string, options *value.Record, here trace.Site) []value.Provider {
	var providers []value.Provider
	for _, name := range []string{"ProviderFunc", "GRPCProviderFunc", "GRPCProviderV6Func"} {
		var next []value.Provider
		switch given := options.Get(name); {
		case given == nil || given == value.Nil:
			continue
		case name != "ProviderFunc":
			next = providersOf(t, given, here.At)
		case path == terraform.SDKv1Plugin:
			next = []value.Provider{{Framework: terraform.SDKv1, Value: t.Produce(given, here)}}
		default:
			next = []value.Provider{{Framework: terraform.SDKv2, Value: t.Produce(given, here)}}
		}
		if providers != nil &&
			!reflect.DeepEqual(wiring.Write(providers, t.Path, t.Effects), wiring.Write(next, t.Path, t.Effects)) {
			paths.Fail(problem.Ambiguous, "The options at %s name more than one provider.", t.Module.Where(options.At))
		}
		providers = next
	}
	return providers
}
