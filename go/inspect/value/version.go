package value

import (
	"slices"
	"strings"

	"inspect/source"
)

// otherVersions are words that make a name the version of something other than the provider.
var otherVersions = []string{"api", "proto", "sdk", "schema", "prerelease", "meta", "min", "max", "tls", "flag", "usage"}

var placeholders = []string{"", "dev", "devel", "development", "test", "unknown", "unset", "none", "local", "snapshot"}

func NamesVersion(name string) bool {
	before, after, found := strings.Cut(strings.ToLower(name), "version")
	if !found {
		return strings.EqualFold(name, "ver")
	}
	before, after = strings.Trim(before, "_"), strings.Trim(after, "_")
	return !slices.Contains([]string{"go", "tf", "terraform", "con"}, before) &&
		!slices.ContainsFunc(otherVersions, func(word string) bool {
			return strings.HasPrefix(before, word) || strings.HasSuffix(before, word) || strings.HasPrefix(after, word)
		})
}

// isPlaceholder reports whether v is the kind of text that a release build replaces with the real version.
func isPlaceholder(v Value) bool {
	content, isString := StringOf(v)
	content = strings.ToLower(content)
	return isString && (slices.Contains(placeholders, content) || strings.HasSuffix(content, "-dev") ||
		strings.HasPrefix(strings.TrimPrefix(content, "v"), "0.0.0"))
}

func HoldsVersion(pkg *source.Package, name string, initial Value) bool {
	_, isString := StringOf(initial)
	return isString && NamesVersion(name) &&
		(pkg.Name == "main" || strings.Contains(pkg.Name, "version") || isPlaceholder(initial))
}

// AsArgument gives the value to pass for a parameter or field of this name.
func AsArgument(name string, v Value) Value {
	if NamesVersion(name) && isPlaceholder(v) {
		return UpstreamVersion
	}
	return v
}
