//go:build nodejs || all

package examples

import "testing"

func TestBasicNodeJS(t *testing.T) {
	deploy(t, example{
		folder:       "basic-ts",
		runtime:      "nodejs",
		tool:         "npm",
		sdk:          "sdk/nodejs/bin",
		dependencies: "package.json",
		// Without --install-links, npm would link to the SDK instead of packing it as a release does.
		install: [][]string{{"npm", "install", "--install-links", "--include=dev", "--no-audit", "--no-fund"}},
	})
}
