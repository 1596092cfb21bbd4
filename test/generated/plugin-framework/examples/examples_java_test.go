//go:build java || all

package examples

import "testing"

func TestBasicJava(t *testing.T) {
	deploy(t, example{
		folder:       "basic-java",
		runtime:      "java",
		tool:         "mvn",
		sdk:          "sdk/java/src",
		dependencies: "pom.xml",
	})
}
