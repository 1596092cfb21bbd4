// Package examples deploys each example with the plugin and the SDKs that were built here. Run it with `make test`.
package examples

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/pulumi/pulumi/pkg/v3/engine"
	"github.com/pulumi/pulumi/pkg/v3/testing/integration"
)

type example struct {
	folder  string
	runtime string
	// tool is the program that the language needs.
	tool string
	// sdk is the built SDK, relative to the repository.
	sdk string
	// dependencies is the example's file that refers to the SDK.
	dependencies string
	// install is run in the copy of the example before it is deployed.
	install [][]string
}

// deploy previews, creates, refreshes and destroys an example, and checks that a second update changes nothing.
func deploy(t *testing.T, e example) {
	config := configOrSkip(t)
	e.skipUnlessRunnable(t)

	options := integration.ProgramTestOptions{
		Dir:      e.folder,
		CloudURL: integration.MakeTempBackend(t),
		// Every language makes the same resource, perhaps under the same name.
		NoParallel: true,
		Env: []string{
			// Without these, the bridge only warns about a value of the wrong type.
			"PULUMI_ERROR_TYPE_CHECKER=true",
			"PULUMI_ERROR_CONFIG_TYPE_CHECKER=true",
			"PULUMI_DISABLE_AUTOMATIC_PLUGIN_ACQUISITION=true",
			"PULUMI_SKIP_UPDATE_CHECK=true",
		},
		ExtraRuntimeValidation: func(t *testing.T, stack integration.RuntimeValidationStackInfo) {
			if id, isExported := stack.Outputs["id"]; isExported && id == "" {
				t.Error("the exported ID is empty")
			}
		},
	}
	if onlyPreview {
		options.SkipUpdate, options.SkipEmptyPreviewUpdate, options.SkipExportImport, options.SkipRefresh = true, true, true, true
		options.ExtraRuntimeValidation = nil
	}
	stack := options.GetStackName()
	options.PrepareProject = func(project *engine.Projinfo) error {
		return errors.Join(e.prepare(project.Root), writeStackConfig(t, project.Root, string(stack), config))
	}
	integration.ProgramTest(t, &options)
}

func (e example) skipUnlessRunnable(t *testing.T) {
	pulumi, err := exec.LookPath("pulumi")
	if err != nil {
		t.Fatal("the Pulumi CLI is not installed: get it from https://www.pulumi.com/docs/install")
	}
	if _, err := exec.LookPath(e.tool); e.tool != "" && err != nil {
		t.Skipf("%s is not installed", e.tool)
	}
	// Behind a version manager's shim, no host can be found from here, though Pulumi has them all.
	if hasHost(pulumi, "yaml") && !hasHost(pulumi, e.runtime) {
		t.Skipf("pulumi-language-%s is neither beside the Pulumi CLI nor on PATH", e.runtime)
	}
	if _, err := os.Stat(filepath.Join("..", e.sdk)); err != nil {
		t.Skipf("%s is missing: run `make build_%s`", e.sdk, e.runtime)
	}
}

func hasHost(pulumi, runtime string) bool {
	host := "pulumi-language-" + runtime
	resolved, _ := filepath.EvalSymlinks(pulumi)
	_, notBeside := exec.LookPath(filepath.Join(filepath.Dir(resolved), host))
	_, notOnPath := exec.LookPath(host)
	return notBeside == nil || notOnPath == nil
}

// prepare installs the dependencies of the copy that ProgramTest has made. From there, ../.. is no longer the
// repository, so a link takes its place.
func (e example) prepare(folder string) error {
	if e.dependencies == "" {
		return nil
	}
	repository, err := filepath.Abs("..")
	if err != nil {
		return err
	}
	path := filepath.Join(folder, e.dependencies)
	text, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	err = errors.Join(
		os.Symlink(repository, filepath.Join(folder, ".repository")),
		os.WriteFile(path, bytes.ReplaceAll(text, []byte("../../"), []byte("./.repository/")), 0o600),
		// What was installed in the original points back to it.
		os.RemoveAll(filepath.Join(folder, "node_modules")),
		os.RemoveAll(filepath.Join(folder, "venv")),
		os.RemoveAll(filepath.Join(folder, "obj")),
	)
	if err != nil {
		return err
	}
	for _, words := range e.install {
		command := exec.Command(words[0], words[1:]...)
		command.Dir = folder
		if output, err := command.CombinedOutput(); err != nil {
			return fmt.Errorf("%s: %w\n%s", command, err, output)
		}
	}
	return nil
}
