// Package tracetest runs the tracer over a few lines, for the tests of the tracer and of its libraries.
package tracetest

import (
	"slices"
	"testing"

	"inspect/paths"
	"inspect/problem"
	"inspect/sourcetest"
	"inspect/terraform"
	"inspect/trace"
	"inspect/value"
	"inspect/wiring"
)

// Seen traces a main.go, and gives for each path what reaches its call of probe.See: a constant, the code that gives
// the value, or the message of a problem. A path that ends before the call gives nothing.
func Seen(t *testing.T, declarations string, libraries ...trace.Library) (seen []string) {
	t.Helper()
	main := sourcetest.Main(t, `import "example.org/probe"; `+declarations)
	see := func(tracer *trace.Tracer, callee value.ExternalName, args []value.Value, _ trace.Site) value.Value {
		if callee.Name != "See" {
			return nil
		}
		if known, ok := args[0].(*value.Code); ok && known.Constant != nil {
			seen = append(seen, known.Constant.ExactString())
		} else {
			wired := wiring.Write([]value.Provider{{Value: args[0]}}, tracer.Path, tracer.Effects)
			seen = append(append(seen, wired.Statements...), wired.Servers[0].Expression)
		}
		return value.Tuple{}
	}
	libraries = append(slices.Clone(libraries), see)
	_, cause := paths.Explore(main.Module, func(path *paths.Path) *problem.Problem {
		return paths.UntilEnd(func() {
			trace.New(path, terraform.NewReach(main.Module), libraries...).RunMain(main.Members["main"])
		})
	})
	if cause != nil {
		return append(seen, cause.Message)
	}
	return seen
}
