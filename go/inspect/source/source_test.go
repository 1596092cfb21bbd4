package source_test

import (
	"slices"
	"strings"
	"testing"

	"inspect/sourcetest"
)

func TestFoldersAreThoseOfTheGoCommand(t *testing.T) {
	mod := sourcetest.Module(t, sourcetest.Files{
		"a/b/b.go": "", "vendor/v/v.go": "", "testdata/t.go": "", "_old/o.go": "", ".git/HEAD": "",
		"nested/go.mod": "module nested", "nested/inner/i.go": "",
	})
	if got, want := mod.Folders(), []string{".", "a", "a/b"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestLoadReadsWhatLinuxBuilds(t *testing.T) {
	mod := sourcetest.Module(t, sourcetest.Files{
		"p/p.go":         "func Plain() {}",
		"p/p_linux.go":   "func Linux() {}",
		"p/p_windows.go": "func Windows() {}",
		"p/p_test.go":    "func Tested() {}",
		"p/ignored.go":   "//go:build ignore\n\npackage p\nfunc Ignored() {}",
		"p/broken.go":    "\nfunc Broken(",
	})
	for name, want := range map[string]bool{
		"Plain": true, "Linux": true, "Windows": false, "Tested": false, "Ignored": false, "Broken": false,
	} {
		if got := mod.Member(sourcetest.Path+"/p", name) != nil; got != want {
			t.Errorf("%s: found is %t, want %t", name, got, want)
		}
	}
	if mod.SyntaxError == nil || !strings.HasPrefix(mod.SyntaxError.Error(), "p/broken.go:2") {
		t.Errorf("got the syntax error %v, want one at p/broken.go:2", mod.SyntaxError)
	}
}

func TestPackageName(t *testing.T) {
	mod := sourcetest.Module(t, sourcetest.Files{"folder/a.go": "package declared"})
	for path, want := range map[string]string{
		sourcetest.Path + "/folder": "declared",
		"net/http":                  "http",
		"example.org/other/v2":      "other",
		"gopkg.in/yaml.v3":          "yaml",
		"example.org/go-cty":        "cty",
		"example.org/client-go":     "client",
	} {
		if got := mod.PackageName(path); got != want {
			t.Errorf("%s: got %s, want %s", path, got, want)
		}
	}
}

func TestIsReassigned(t *testing.T) {
	main := sourcetest.Main(t, `func f() {
		assigned = 1; indexed[0] = 1; selected.field = 1; counted++; use(&addressed)
		shadowed := read
	}`)
	for name, want := range map[string]bool{
		"assigned": true, "indexed": true, "selected": true, "counted": true, "addressed": true,
		"shadowed": false, "read": false, "field": false,
	} {
		if got := main.IsReassigned(name); got != want {
			t.Errorf("%s: got %t, want %t", name, got, want)
		}
	}
}
