//go:build yaml || all

package examples

import "testing"

func TestBasicYAML(t *testing.T) {
	deploy(t, example{
		folder:  "basic-yaml",
		runtime: "yaml",
	})
}
