// Package version holds the provider's version.
package version

// Version is set by the linker when the plugin is built with make or goreleaser.
var Version = "0.0.0-alpha.0+dev"
