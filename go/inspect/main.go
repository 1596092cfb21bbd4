// Command inspect finds the Go expressions that construct a Terraform provider.
//
// It reads a request on stdin and prints a response, both as JSON. It walks through the upstream's main function with
// symbolic values, up to the call that serves the provider, and writes the values that arrive there back out as code.
// Only the upstream's own source is read: nothing is downloaded, compiled or run.
package main

import (
	"encoding/json"
	"fmt"
	"io"
	"os"

	"inspect/mains"
	"inspect/overrides"
	"inspect/problem"
	"inspect/source"
)

type request struct {
	Dir          string   `json:"dir"`
	Module       string   `json:"module"`
	Main         string   `json:"main"`
	Constructors []string `json:"constructors"`
}

func main() {
	if err := respond(os.Stdin, os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, "inspect:", err)
		os.Exit(1)
	}
}

func respond(in io.Reader, out io.Writer) error {
	var req request
	if err := json.NewDecoder(in).Decode(&req); err != nil {
		return fmt.Errorf("reading the request: %w", err)
	}
	if req.Dir == "" || req.Module == "" {
		return fmt.Errorf(`the request needs "dir" and "module"`)
	}
	mod, err := source.Open(req.Dir, req.Module)
	if err != nil {
		return err
	}

	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	found, failure := inspect(mod, req)
	if failure != nil {
		return encoder.Encode(map[string]*problem.Problem{"problem": failure})
	}
	return encoder.Encode(found)
}

func inspect(mod *source.Module, req request) (found *mains.Result, failure *problem.Problem) {
	if len(req.Constructors) > 0 {
		found = &mains.Result{Main: "."}
		found.Wiring, found.Notes, failure = overrides.Apply(mod, req.Constructors)
	} else {
		found, failure = mains.Trace(mod, req.Main)
	}
	if failure != nil && failure.Kind != problem.SeveralMains {
		failure.Candidates = overrides.Candidates(mod)
		failure.Main = mains.Likeliest(mod, req.Main)
	}
	return found, failure
}
