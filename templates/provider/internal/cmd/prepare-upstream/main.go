// Command prepare-upstream gets the upstream ready as provider/upstream.json pins it. make runs it, from the top of
// the repository.
//
//	prepare-upstream source                       apply the patches, and print the outcome as JSON
//	prepare-upstream docs                         print the folder that holds the docs
//	prepare-upstream executable FOLDER [OS_ARCH]  put the upstream's executable and its licence there
package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"runtime"
)

// An upstream comes from one of Module, Folder and Packages. Paths are relative to the top of the repository.
type upstream struct {
	// Module is path@version, and Sum its checksum as in go.sum.
	Module, Sum string
	Folder      string
	// Subdirectory is the folder of go.mod within the source.
	Subdirectory string
	Patches      []string
	// Docs is a folder that stands in for the source's docs, which DocsRoot holds.
	Docs, DocsRoot string

	// Executable is the name to give it. Main, Ldflags, Replace and Cgo say how it is built from source.
	Executable string
	Main       string
	Ldflags    string
	Replace    []string
	Cgo        bool

	// Packages are the released executables, by OS_ARCH. One with no file is downloaded from Registry.
	Packages          map[string]struct{ File, SHA256 string }
	Registry, Version string
}

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "error:", err)
		os.Exit(1)
	}
}

func run(args []string) error {
	var u upstream
	text, err := os.ReadFile("provider/upstream.json")
	if err != nil {
		return err
	}
	if err := json.Unmarshal(text, &u); err != nil {
		return fmt.Errorf("provider/upstream.json: %w", err)
	}
	switch {
	case len(args) == 1 && args[0] == "source":
		outcome, err := u.patch()
		return errors.Join(err, json.NewEncoder(os.Stdout).Encode(outcome))
	case len(args) == 1 && args[0] == "docs":
		folder, err := u.docs()
		fmt.Println(folder)
		return err
	case len(args) == 2 && args[0] == "executable":
		return u.executable(args[1], runtime.GOOS+"_"+runtime.GOARCH)
	case len(args) == 3 && args[0] == "executable":
		return u.executable(args[1], args[2])
	}
	return errors.New("usage: prepare-upstream source | docs | executable FOLDER [OS_ARCH]")
}
