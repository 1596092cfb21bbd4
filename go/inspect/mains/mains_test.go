package mains

import (
	"fmt"
	"strings"
	"testing"

	"inspect/sourcetest"
)

func serve(statements string) string {
	return "func main() { p := acme.Provider();" + statements +
		"\nplugin.Serve(&plugin.ServeOpts{ProviderFunc: func() *schema.Provider { return p }}) }"
}

func TestTrace(t *testing.T) {
	type files = sourcetest.Files
	plain, other := serve(""), serve("p = acme.With(1)")
	for name, c := range map[string]struct {
		files        files
		folder, want string
	}{
		"the root comes first":   {files{"main.go": plain, "a/main.go": other}, "", ". acme.Provider() []"},
		"a tool does not count":  {files{"main.go": "func main() {}", "a/main.go": other}, "", "a acme.With(1) []"},
		"mains that agree":       {files{"a/main.go": plain, "b/main.go": plain}, "", "a acme.Provider() []"},
		"mains that differ":      {files{"a/main.go": plain, "b/main.go": other}, "", "several-mains [a b]"},
		"a chosen main":          {files{"a/main.go": plain, "b/main.go": other}, "./b/", "b acme.With(1) []"},
		"a folder outside":       {files{"main.go": plain}, "..", "not-a-provider [] The folder .. holds no main"},
		"a library":              {files{}, "", "not-a-provider [] example.com/acme is a library"},
		"a main that cannot end": {files{"main.go": serve("os.Exit(1)")}, "", "untraceable [] No call that serves"},
		"paths that agree":       {files{"main.go": serve(`if len(os.Args) > 1 { log.Print() }`)}, "", ". acme.Provider() []"},
		"paths that differ": {
			files{"main.go": serve("if len(os.Args) > 1 {}\nif len(os.Args) > 2 { p = acme.With(1) }")}, "",
			"ambiguous [] What is served depends on the condition at main.go:2",
		},
		"too many paths": {
			files{"main.go": serve(strings.Repeat("if len(os.Args) > 1 {};", 11))}, "",
			". acme.Provider() [The upstream's main has more than 1024 paths.",
		},
	} {
		t.Run(name, func(t *testing.T) {
			c.files["acme/acme.go"] = sourcetest.Constructors
			var got string
			if found, cause := Trace(sourcetest.Module(t, c.files), c.folder); cause != nil {
				got = fmt.Sprintf("%s %s %s", cause.Kind, cause.Candidates, cause.Message)
			} else {
				got = fmt.Sprintf("%s %s %s", found.Main, found.Wiring.Servers[0].Expression, found.Notes)
			}
			if !strings.HasPrefix(got, c.want) {
				t.Errorf("got %s, want %s", got, c.want)
			}
		})
	}
}
