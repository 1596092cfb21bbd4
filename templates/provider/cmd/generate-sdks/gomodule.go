package main

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"runtime/debug"

	gogen "github.com/pulumi/pulumi/pkg/v3/codegen/go"
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"
)

// writeGoModule writes the Go SDK's go.mod and go.sum. It starts from the versions that this program was built
// with, so the SDK follows the bridge, and nothing is downloaded or compiled a second time.
func writeGoModule(folder string, pkg *schema.Package) error {
	build, ok := debug.ReadBuildInfo()
	if !ok {
		return errors.New("this program was built without module information")
	}
	// The import path is MODULE/go/PACKAGE.
	module := path.Dir(path.Dir(pkg.Language["go"].(gogen.GoPackageInfo).ImportBasePath))

	var goMod bytes.Buffer
	fmt.Fprintf(&goMod, "module %s\n\ngo 1.22\n\nrequire (\n", module)
	for _, dependency := range build.Deps {
		if dependency.Replace == nil {
			fmt.Fprintf(&goMod, "\t%s %s // indirect\n", dependency.Path, dependency.Version)
		}
	}
	goMod.WriteString(")\n")

	goSum, err := os.ReadFile("provider/go.sum")
	if err != nil {
		return err
	}
	err = errors.Join(
		writeIfChanged(filepath.Join(folder, "go.mod"), goMod.Bytes()),
		writeIfChanged(filepath.Join(folder, "go.sum"), goSum),
	)
	if err != nil {
		return err
	}

	tidy := exec.Command("go", "mod", "tidy")
	tidy.Dir, tidy.Stderr = folder, os.Stderr
	return tidy.Run()
}
