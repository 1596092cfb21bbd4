//go:build dotnet || all

package examples

import "testing"

func TestBasicDotnet(t *testing.T) {
	deploy(t, example{
		folder:       "basic-dotnet",
		runtime:      "dotnet",
		tool:         "dotnet",
		sdk:          "sdk/dotnet/bin",
		dependencies: "Example.csproj",
	})
}
