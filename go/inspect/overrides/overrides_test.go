package overrides

import (
	"slices"
	"strings"
	"testing"

	"inspect/problem"
	"inspect/sourcetest"
)

const prefix = sourcetest.Path + "/acme."

func TestApply(t *testing.T) {
	mod := sourcetest.Main(t, "").Module
	for _, c := range []struct {
		calls []string
		want  string
	}{
		{[]string{"Provider"}, "acme.Provider()"},
		{[]string{"Fallible(ctx)"}, "must(acme.Fallible(context.Background()))"},
		{[]string{`With(Name, "a.b/c.D")`}, `acme.With(acme.Name, "a.b/c.D")`},
		{[]string{"Framework(version)", "Provider()"}, "acme.Provider(); acme.Framework(upstreamVersion)"},
		{[]string{"Provider()", "Secondary(primary)"}, "primary := acme.Provider(); primary; acme.Secondary(primary)"},
	} {
		var overrides []string
		for _, call := range c.calls {
			overrides = append(overrides, prefix+call)
		}
		wired, _, cause := Apply(mod, overrides)
		lines := wired.Statements
		for _, server := range wired.Servers {
			lines = append(lines, server.Expression)
		}
		if got := strings.Join(lines, "; "); cause != nil || got != c.want {
			t.Errorf("%s: got %s and %v, want %s", c.calls, got, cause, c.want)
		}
	}
}

func TestApplyRejects(t *testing.T) {
	mod := sourcetest.Main(t, "").Module
	for override, want := range map[string]string{
		"Provider":                    "Write it as <import path>.<Go expression>",
		sourcetest.Path + ".New()":    "A main package cannot be imported.",
		"example.org/other.New()":     "has no package example.org/other.",
		prefix + "Missing()":          "has no Missing.",
		prefix + "hidden()":           "hidden is not exported.",
		prefix + "Framework()":        "do not match Framework(version string) provider.Provider at acme/acme.go:7.",
		prefix + "Name":               "gives neither a provider nor",
		prefix + "Provider(":          "not a Go expression",
		prefix + "Secondary(primary)": "must come before it.",
	} {
		_, _, cause := Apply(mod, []string{override})
		if cause == nil || cause.Kind != problem.BadOverride || !strings.Contains(cause.Message, want) {
			t.Errorf("%s: got %v, want a bad override that says %q", override, cause, want)
		}
	}
}

func TestCandidatesLeaveOutTestHelpers(t *testing.T) {
	mod := sourcetest.Module(t, sourcetest.Files{
		"acme/acme.go":    sourcetest.Constructors,
		"acme/mock.go":    "func MockProvider() *schema.Provider { return nil }",
		"acctest/test.go": "func Provider() *schema.Provider { return nil }",
	})
	var want []string
	for _, call := range []string{"Fallible(ctx)", "Provider()", "With()", "Framework(version)", "Secondary(primary)"} {
		want = append(want, prefix+call)
	}
	if got := Candidates(mod); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
