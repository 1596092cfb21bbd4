package trace_test

import (
	"strings"
	"testing"

	"inspect/trace/tracetest"
)

func TestTracer(t *testing.T) {
	for _, c := range []struct{ name, declarations, body, want string }{
		{"shadowing", "", `a := 1; { a := 2; a += 5 }; a += 2; probe.See(a)`, "3"},
		{"init before main", `var a = "x"; func init() { a += "y" }`, `probe.See(a)`, `"xy"`},
		{"named results", `func f() (a, b int) { b = 2; return }`, `a, b := f(); probe.See(a - b)`, "-2"},
		{"a closure", "", `a := 1; set := func() { a = 2 }; set(); probe.See(a)`, "2"},
		{"a pointer", `func set(p *int) { *p = 4 }`, `var a int; set(&a); probe.See(a)`, "4"},
		{"variadic arguments", `func f(all ...int) int { return len(all) }`, `probe.See(f(append([]int{1}, 2, 3)...))`, "3"},
		{
			"a promoted method",
			`type in struct{ n int }; func (i *in) get() int { return i.n }; type out struct{ in }`,
			`var o out; o.in.n = 7; probe.See(o.get() + out{in{1}}.get())`, "8",
		},
		{
			"a range over a known list", "",
			`s := ""; for i, e := range []string{"a", "b", "c", "d"} { if i == 1 { continue }; if i == 3 { break }; s += e }
			probe.See(s)`, `"ac"`,
		},
		{
			"a decided switch", "",
			`s := ""; switch 2 { case 1: s += "a"; case 2: s += "b"; fallthrough; default: s += "c" }; probe.See(s)`, `"bc"`,
		},
		{"an undecided condition", "", `a := 1; if probe.Ask() { a = 2 }; probe.See(a)`, "2 | 1"},
		{"a path that panics", "", `a := 1; if probe.Ask() { a = 2; panic(a) }; probe.See(a)`, "1"},
		{"an error is taken to be nil", "", `a := 1; if _, err := probe.Try(); err != nil { a = 2 }; probe.See(a)`, "1"},
		{"an exported function is not entered", "", `probe.See(acme.With(acme.Name))`, "acme.With(acme.Name)"},
		{"main's function is entered", `func f(a any) any { return acme.With(a) }`, `probe.See(f(1))`, "acme.With(1)"},
		{"the version", `var version = "dev"`, `version = "x"; probe.See(acme.With(version))`, "acme.With(upstreamVersion)"},
		{
			"a later change", "", `p := acme.Provider(); p.Schema = nil; probe.See(p)`,
			"p := acme.Provider() | p.Schema = nil | p",
		},
		{
			"a loop of unknown length", "", `a := 1; for probe.Ask() { a = 2 }; probe.See(a)`,
			"The provider depends on a value at main.go:1 that is changed in a loop.",
		},
		{
			"a channel", "", `probe.See(<-probe.Channel)`,
			"The provider depends on a value at main.go:1 that comes from a channel.",
		},
		{"recursion", `func f() { f() }`, `f()`, "The calls at main.go:1 nest too deeply to follow."},
		{"a label", "", `goto end; end: probe.See(1)`, "The jump to a label at main.go:1 cannot be followed."},
	} {
		t.Run(c.name, func(t *testing.T) {
			seen := tracetest.Seen(t, "func main() { "+c.body+" }; "+c.declarations)
			if got := strings.Join(seen, " | "); got != c.want {
				t.Errorf("got %s, want %s", got, c.want)
			}
		})
	}
}
