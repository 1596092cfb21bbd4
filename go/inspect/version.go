package main

import (
	"slices"
	"strings"
)

// otherVersions are words that make a name the version of something other than the provider.
var otherVersions = []string{"api", "proto", "sdk", "schema", "prerelease", "meta", "min", "max", "tls", "flag", "usage"}

var placeholders = []string{"", "dev", "devel", "development", "test", "unknown", "unset", "none", "local", "snapshot"}

func namesVersion(name string) bool {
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
func isPlaceholder(v value) bool {
	content, isString := stringOf(v)
	content = strings.ToLower(content)
	return isString && (slices.Contains(placeholders, content) || strings.HasSuffix(content, "-dev") ||
		strings.HasPrefix(strings.TrimPrefix(content, "v"), "0.0.0"))
}

func holdsVersion(pkg *sourcePackage, name string, initial value) bool {
	_, isString := stringOf(initial)
	return isString && namesVersion(name) &&
		(pkg.name == "main" || strings.Contains(pkg.name, "version") || isPlaceholder(initial))
}

// asArgument gives the value to pass for a parameter or field of this name.
func asArgument(name string, v value) value {
	if namesVersion(name) && isPlaceholder(v) {
		return upstreamVersion
	}
	return v
}
