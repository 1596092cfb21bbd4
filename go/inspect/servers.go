package main

import (
	"go/token"
	"reflect"
	"strings"
)

// terraformCall gives the result of a call to a Terraform library, or nil for one that plays no part in serving.
func (t *tracer) terraformCall(callee externalName, args []value, here site) value {
	path, name := callee.path, callee.name
	switch {
	case len(args) == 0:
	case isServingFunction(path, name):
		t.serve(path, args, here)
	case path == sdkV2Schema && name == "NewGRPCProviderServer":
		return &server{[]provider{{sdkV2, args[0]}}}
	case path == frameworkServer && strings.HasPrefix(name, "NewProtocol"):
		return &server{[]provider{{pluginFramework, args[0]}}}
	case isMux(path) && (name == "UpgradeServer" || name == "DowngradeServer"),
		isMux(path) && (name == "NewMuxServer" || name == "NewSchemaServerFactory"):
		return tuple{t.mux(args[1:], here), succeeded}
	}
	return nil
}

func (t *tracer) mux(halves []value, here site) *server {
	if here.spread && len(halves) > 0 {
		opened := t.open(halves[len(halves)-1])
		known, ok := opened.(*list)
		if !ok {
			t.failToTrace(opened, "The list of servers given to the mux at %s cannot be traced.", here.at)
		}
		halves = known.elements
	}
	combined := &server{}
	for _, half := range halves {
		combined.providers = append(combined.providers, t.providersOf(half, here.at)...)
	}
	return combined
}

// serve ends the path with what the serving call is given.
func (t *tracer) serve(path string, args []value, here site) {
	where := t.mod.where(here.at)
	var providers []provider
	var address value
	switch {
	case path == preSDKPlugin:
		t.fail(untraceable, "The provider is served at %s with %s, which predates the Terraform Plugin SDK. "+
			"The bridge needs a provider on the SDK or the Plugin Framework.", where, path)
	case path == earlyFramework:
		t.fail(untraceable,
			"The provider is served at %s with a Plugin Framework from before v1, which the bridge cannot use.", where)
	case path == sdkV1Plugin, path == sdkV2Plugin:
		if len(args) == 3 {
			address = args[1]
		}
		options, ok := t.open(args[len(args)-1]).(*record)
		if !ok {
			t.failToTrace(args[len(args)-1], "The options given to the serving call at %s cannot be traced.", here.at)
		}
		t.replayEffects(options)
		if given := options.get("ProviderAddr"); given != nil {
			address = given
		}
		providers = t.pluginProviders(path, options, here)
	case path == frameworkServer && len(args) == 3:
		providers = []provider{{pluginFramework, t.produce(args[1], here)}}
		if options, ok := t.open(args[2]).(*record); ok {
			address = options.get("Address")
		}
	case len(args) >= 2:
		address, providers = args[0], t.providersOf(args[1], here.at)
	}
	if len(providers) == 0 {
		t.fail(untraceable, "The serving call at %s is given no provider that can be traced.", where)
	}

	found := &success{Wiring: t.wire(providers)}
	found.Address, _ = stringOf(t.open(address))
	if direct, ok := stringOf(address); ok {
		found.Address = direct
	}
	found.Notes = append([]string{}, t.notes...)
	panic(ending{found: found})
}

func (t *tracer) pluginProviders(path string, options *record, here site) []provider {
	var providers []provider
	for _, name := range []string{"ProviderFunc", "GRPCProviderFunc", "GRPCProviderV6Func"} {
		var next []provider
		switch given := options.get(name); {
		case given == nil || given == nilValue:
			continue
		case name != "ProviderFunc":
			next = t.providersOf(given, here.at)
		case path == sdkV1Plugin:
			next = []provider{{sdkV1, t.produce(given, here)}}
		default:
			next = []provider{{sdkV2, t.produce(given, here)}}
		}
		if providers != nil && !reflect.DeepEqual(t.wire(providers), t.wire(next)) {
			t.fail(ambiguous, "The options at %s name more than one provider.", t.mod.where(options.at))
		}
		providers = next
	}
	return providers
}

// produce calls a factory and gives its product, without any error beside it.
func (t *tracer) produce(factory value, here site) value {
	if factory == nilValue {
		return factory
	}
	return first(t.call(factory, nil, site{at: here.at}))
}

// providersOf finds every provider behind a server or a factory of one, or ends the trace.
func (t *tracer) providersOf(v value, at token.Pos) []provider {
	for range maxDepth {
		opened := t.open(v)
		switch known := opened.(type) {
		case *server:
			return known.providers
		case *function:
			v = t.produce(known, site{at: at})
		case *record:
			v = t.wrappedServer(known)
		default:
			t.failToTrace(opened, "A server used at %s cannot be traced to a provider's constructor in this module.", at)
		}
	}
	t.fail(untraceable, "A server used at %s is wrapped too deeply to follow.", t.mod.where(at))
	return nil
}

// wrappedServer gives the one server that a struct embeds. Any other struct is a server in its own right.
func (t *tracer) wrappedServer(wrapper *record) value {
	t.replayEffects(wrapper)
	_, name := wrapper.typ.named()
	where := t.mod.where(wrapper.at)
	var held []field
	for _, each := range wrapper.typ.fields() {
		inner := wrapper.get(each.name)
		if inner != nil && inner != nilValue &&
			(isServer(inner) || each.typ.mentionsServer() || each.embedded && embedsServer(each.typ)) {
			held = append(held, each)
		}
	}
	switch {
	case len(held) == 0:
		t.fail(untraceable, "The server %s (%s) is written straight on terraform-plugin-go. "+
			"The bridge needs a provider on the SDK or the Plugin Framework.", name, where)
	case len(held) > 1 || !held[0].embedded:
		t.fail(untraceable, "The server %s (%s) passes requests on by its own rules, which cannot be traced.", name, where)
	}
	t.note("The upstream wraps its server in %s (%s). The bridge uses the provider inside, without what the wrapper adds.",
		name, where)
	return wrapper.get(held[0].name)
}

func embedsServer(typ typeRef) bool {
	for _, each := range typ.fields() {
		if each.embedded && each.typ.mentionsServer() {
			return true
		}
	}
	return false
}

// failToTrace ends the trace, with the value's own problem as the cause if it has one.
func (t *tracer) failToTrace(v value, format string, at token.Pos) {
	failed := newProblem(untraceable, format, t.mod.where(at))
	if written, ok := v.(*code); ok && written.problem != nil {
		failed.Message += " " + written.problem.Message
	} else if ok && written.at.IsValid() && t.mod.where(written.at) != t.mod.where(at) {
		failed.Message += " The trail ends at " + t.mod.where(written.at) + "."
	}
	panic(ending{problem: failed})
}
