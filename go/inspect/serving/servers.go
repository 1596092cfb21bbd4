package serving

import (
	"go/token"
	"strings"

	"inspect/paths"
	"inspect/problem"
	"inspect/source"
	"inspect/terraform"
	"inspect/trace"
	"inspect/value"
)

// Call gives the result of a call that makes a protocol server, or nil for any other call.
func Call(t *trace.Tracer, callee value.ExternalName, args []value.Value, here trace.Site) value.Value {
	path, name := callee.Path, callee.Name
	switch {
	case len(args) == 0:
	case path == terraform.SDKv2Schema && name == "NewGRPCProviderServer":
		return &value.Server{Providers: []value.Provider{{Framework: terraform.SDKv2, Value: args[0]}}}
	case path == terraform.FrameworkServer && strings.HasPrefix(name, "NewProtocol"):
		return &value.Server{Providers: []value.Provider{{Framework: terraform.PluginFramework, Value: args[0]}}}
	case terraform.IsMux(path) && (name == "UpgradeServer" || name == "DowngradeServer"),
		terraform.IsMux(path) && (name == "NewMuxServer" || name == "NewSchemaServerFactory"):
		return value.Tuple{mux(t, args[1:], here), value.Succeeded}
	}
	return nil
}

func mux(t *trace.Tracer, halves []value.Value, here trace.Site) *value.Server {
	if here.Spread && len(halves) > 0 {
		opened := t.Effects.Open(halves[len(halves)-1])
		known, ok := opened.(*value.List)
		if !ok {
			failToTrace(t, opened, "The list of servers given to the mux at %s cannot be traced.", here.At)
		}
		halves = known.Elements
	}
	combined := &value.Server{}
	for _, half := range halves {
		combined.Providers = append(combined.Providers, providersOf(t, half, here.At)...)
	}
	return combined
}

// providersOf finds every provider behind a server or a factory of one, or ends the trace.
func providersOf(t *trace.Tracer, v value.Value, at token.Pos) []value.Provider {
	for range maxWrappers {
		opened := t.Effects.Open(v)
		switch known := opened.(type) {
		case *value.Server:
			return known.Providers
		case *value.Function:
			v = t.Produce(known, trace.Site{At: at})
		case *value.Record:
			v = wrappedServer(t, known)
		default:
			failToTrace(t, opened, "A server used at %s cannot be traced to a provider's constructor in this module.", at)
		}
	}
	paths.Fail(problem.Untraceable, "A server used at %s is wrapped too deeply to follow.", t.Module.Where(at))
	return nil
}

// wrappedServer gives the one server that a struct embeds. Any other struct is a server in its own right.
func wrappedServer(t *trace.Tracer, wrapper *value.Record) value.Value {
	t.Effects.Replay(wrapper)
	_, name := wrapper.Type.Named()
	where := t.Module.Where(wrapper.At)
	var held []source.Field
	for _, each := range wrapper.Type.Fields() {
		inner := wrapper.Get(each.Name)
		if inner != nil && inner != value.Nil &&
			(value.IsServer(inner) || terraform.MentionsServer(each.Type) || each.Embedded && embedsServer(each.Type)) {
			held = append(held, each)
		}
	}
	switch {
	case len(held) == 0:
		paths.Fail(problem.Untraceable, "The server %s (%s) is written straight on terraform-plugin-go.", name, where)
	case len(held) > 1 || !held[0].Embedded:
		paths.Fail(problem.Untraceable,
			"The server %s (%s) passes requests on by its own rules, which cannot be traced.", name, where)
	}
	t.Path.Note("The upstream wraps its server in %s (%s). "+
		"A linked provider lacks what the wrapper adds.", name, where)
	return wrapper.Get(held[0].Name)
}

func embedsServer(typ source.Type) bool {
	for _, each := range typ.Fields() {
		if each.Embedded && terraform.MentionsServer(each.Type) {
			return true
		}
	}
	return false
}

// failToTrace ends the trace, with the value's own problem as the cause if it has one.
func failToTrace(t *trace.Tracer, v value.Value, format string, at token.Pos) {
	failed := problem.New(problem.Untraceable, format, t.Module.Where(at))
	if written, ok := v.(*value.Code); ok && written.Problem != nil {
		failed.Message += " " + written.Problem.Message
	} else if ok && written.At.IsValid() && t.Module.Where(written.At) != t.Module.Where(at) {
		failed.Message += " The trail ends at " + t.Module.Where(written.At) + "."
	}
	paths.Abort(failed)
}

// maxWrappers bounds how many factories and wrappers may lie around a server.
const maxWrappers = 48
