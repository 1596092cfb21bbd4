// Command generate-sdks writes the SDKs from the provider's schema. Run it with `make generate_sdks`.
//
// It calls Pulumi's own generators in process, so it needs neither the Pulumi CLI nor its language hosts.
package main

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"runtime/debug"
	"sync"

	"github.com/pulumi/pulumi-terraform-bridge/v3/pkg/tfgen/schemafilter"
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"
)

func main() {
	schemaPath := flag.String("schema", "", "the provider's schema.json")
	version := flag.String("version", "", "the version to give the SDKs")
	subfolder := flag.String("into", "", "write to this folder below sdk/LANGUAGE")
	flag.Parse()
	log.SetFlags(0)
	// The generators make much short-lived garbage, and collecting it less often saves a good part of their time.
	debug.SetGCPercent(400)

	source, err := os.ReadFile(*schemaPath)
	if err != nil {
		log.Fatal(err)
	}
	source = tameDeprecations(source)
	if *subfolder == "" {
		// This comes first, since the Go example's go.mod is made from its program.
		if err := writeExamples(source); err != nil {
			log.Fatal("error: the examples: ", err)
		}
	}
	failures := make([]error, flag.NArg())
	var running sync.WaitGroup
	for i, language := range flag.Args() {
		running.Add(1)
		go func() {
			defer running.Done()
			if err := generate(source, language, *version, filepath.Join("sdk", language, *subfolder)); err != nil {
				failures[i] = fmt.Errorf("error: the %s SDK: %w", language, err)
			}
		}()
	}
	running.Wait()
	if err := errors.Join(failures...); err != nil {
		log.Fatal(err)
	}
}

func generate(source []byte, language, version, folder string) error {
	generator, ok := generators[language]
	if !ok {
		return errors.New("there is no generator for this language")
	}

	// The schema's docs hold every language's names and examples. Keep this language's.
	var spec schema.PackageSpec
	if err := json.Unmarshal(schemafilter.FilterSchemaByLanguage(source, language), &spec); err != nil {
		return err
	}
	spec.Version = version
	fitFunctions(spec, language)
	// Generators change the package, so each needs its own.
	pkg, err := bind(spec)
	if err != nil {
		return err
	}

	files, err := generator("pulumi-language-"+language, pkg)
	if err != nil {
		return err
	}
	if language == "go" {
		return errors.Join(writeFiles(folder, files), writeGoModule(filepath.Dir(folder), pkg))
	}
	files["go.mod"] = []byte("module ignored // Keeps this folder out of the Go SDK's module.\n")
	return writeFiles(folder, files)
}
