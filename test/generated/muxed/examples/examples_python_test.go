//go:build python || all

package examples

import "testing"

func TestBasicPython(t *testing.T) {
	deploy(t, example{
		folder:       "basic-py",
		runtime:      "python",
		tool:         "python3",
		sdk:          "sdk/python/bin",
		dependencies: "requirements.txt",
		install: [][]string{
			{"python3", "-m", "venv", "venv"},
			{"venv/bin/python", "-m", "pip", "install", "--no-compile", "--requirement", "requirements.txt"},
		},
	})
}
