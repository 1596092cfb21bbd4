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
)

type request struct {
	Dir          string   `json:"dir"`
	Module       string   `json:"module"`
	Main         string   `json:"main"`
	Constructors []string `json:"constructors"`
}

type success struct {
	Wiring  wiring   `json:"wiring"`
	Main    string   `json:"main"`
	Address string   `json:"address"`
	Notes   []string `json:"notes"`
}

type problem struct {
	Kind       string   `json:"kind"`
	Message    string   `json:"message"`
	Candidates []string `json:"candidates"`
}

const (
	notAProvider = "not-a-provider"
	severalMains = "several-mains"
	ambiguous    = "ambiguous"
	untraceable  = "untraceable"
	unimportable = "unimportable"
	badOverride  = "bad-override"
)

func newProblem(kind, format string, args ...any) *problem {
	return &problem{Kind: kind, Message: fmt.Sprintf(format, args...), Candidates: []string{}}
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
	mod, err := openModule(req.Dir, req.Module)
	if err != nil {
		return err
	}

	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	found, failure := inspect(mod, req)
	if failure != nil {
		return encoder.Encode(map[string]*problem{"problem": failure})
	}
	return encoder.Encode(found)
}

func inspect(mod *module, req request) (found *success, failure *problem) {
	if len(req.Constructors) > 0 {
		found, failure = applyOverrides(mod, req.Constructors)
	} else {
		found, failure = traceModule(mod, req.Main)
	}
	if failure != nil && failure.Kind != severalMains {
		failure.Candidates = findCandidates(mod)
	}
	return found, failure
}
