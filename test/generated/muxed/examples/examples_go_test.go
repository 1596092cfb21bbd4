//go:build go || all

package examples

import "testing"

func TestBasicGo(t *testing.T) {
	deploy(t, example{
		folder:       "basic-go",
		runtime:      "go",
		tool:         "go",
		sdk:          "sdk/go",
		dependencies: "go.mod",
	})
}
