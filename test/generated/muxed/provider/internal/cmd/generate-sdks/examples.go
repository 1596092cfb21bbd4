package main

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"log"
	"maps"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/blang/semver"
	"github.com/hashicorp/hcl/v2"
	"github.com/pulumi/pulumi-java/pkg/codegen/java"
	yaml "github.com/pulumi/pulumi-yaml/pkg/pulumiyaml/codegen"
	gogen "github.com/pulumi/pulumi/pkg/v3/codegen/go"
	"github.com/pulumi/pulumi/pkg/v3/codegen/nodejs"
	"github.com/pulumi/pulumi/pkg/v3/codegen/pcl"
	"github.com/pulumi/pulumi/pkg/v3/codegen/python"
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"

	dotnet "github.com/pulumi/pulumi-dotnet/pulumi-language-dotnet/v3/codegen"
)

const (
	examplesFolder = "examples"
	yamlExample    = examplesFolder + "/basic-yaml"
	printedHeader  = " Printed by make from ../basic-yaml/Pulumi.yaml. Once you edit this file, make leaves it alone.\n\n"
)

var printers = map[string]func(*pcl.Program) (sdkFiles, hcl.Diagnostics, error){
	"nodejs": nodejs.GenerateProgram,
	"python": python.GenerateProgram,
	"go":     gogen.GenerateProgram,
	"dotnet": dotnet.GenerateProgram,
	"java":   java.GenerateProgram,
}

// A program is the example in one language. Its path is relative to examplesFolder.
type program struct{ language, title, syntax, path string }

var programs = []program{
	{"nodejs", "Node.js", "typescript", "basic-ts/index.ts"},
	{"python", "Python", "python", "basic-py/__main__.py"},
	{"go", "Go", "go", "basic-go/main.go"},
	{"dotnet", ".NET", "csharp", "basic-dotnet/Program.cs"},
	{"java", "Java", "java", "basic-java/src/main/java/example/App.java"},
}

// writeExamples has Pulumi's generators print the YAML example in each language, and shows them all in the docs.
func writeExamples(source []byte) error {
	if _, err := os.Stat(path.Join(yamlExample, "Pulumi.yaml")); err != nil {
		return writePages()
	}
	var spec schema.PackageSpec
	if err := json.Unmarshal(source, &spec); err != nil {
		return err
	}
	pkg, err := bind(spec)
	if err != nil {
		return err
	}
	unedited, printed := generatedBefore(examplesFolder), sdkFiles{}
	for _, p := range programs {
		_, hasNoFolder := os.Stat(path.Join(examplesFolder, strings.Split(p.path, "/")[0]))
		present, isMissing := os.ReadFile(path.Join(examplesFolder, p.path))
		if hasNoFolder != nil || isMissing == nil && !slices.Contains(unedited, p.path) {
			continue
		}
		if printed[p.path], err = p.print(pkg); err != nil {
			// The SDKs do not depend on an example, so this must not keep anyone from building them.
			log.Printf("warning: %s cannot be printed in %s: %v", yamlExample, p.title, err)
			if printed[p.path] = present; isMissing != nil {
				delete(printed, p.path)
			}
		}
	}
	if len(printed) > 0 {
		if err := writeFiles(examplesFolder, printed); err != nil {
			return err
		}
	}
	return writePages()
}

func (p program) print(pkg *schema.Package) (text []byte, err error) {
	defer func() {
		if failure := recover(); failure != nil {
			err = fmt.Errorf("%v", failure)
		}
	}()
	// Each generator changes the program, so each reads it anew.
	_, bound, err := yaml.Eject(yamlExample, onePackage{pkg})
	if err != nil {
		return nil, err
	}
	files, problems, err := printers[p.language](bound)
	if err != nil {
		return nil, err
	}
	if problems.HasErrors() {
		return nil, problems
	}
	text, comment := bytes.Join(slices.Collect(maps.Values(files)), nil), "//"
	switch p.language {
	case "python":
		comment = "#"
	case "java":
		text = tidyJava(text)
	}
	return fmt.Appendf(nil, "%s%s%s\n", comment, printedHeader, bytes.TrimSpace(text)), nil
}

var (
	javaImport = regexp.MustCompile(`(?m)^import [\w.]+\.(\w+);\n`)
	// The generator imports some of the SDK's classes from where they would be if Pulumi published it.
	sdkImport = regexp.MustCompile("import (com.pulumi|com.acme)[.]zoo[.]")
)

// tidyJava moves the program to the package that pom.xml runs, mends its imports, and drops those that it does not use.
func tidyJava(text []byte) []byte {
	text = sdkImport.ReplaceAllLiteral(text, []byte("import com.acme.zoo."))
	body := javaImport.ReplaceAll(text, nil)
	text = javaImport.ReplaceAllFunc(text, func(line []byte) []byte {
		if regexp.MustCompile(`\b` + string(javaImport.FindSubmatch(line)[1]) + `\b`).Match(body) {
			return line
		}
		return nil
	})
	return bytes.Replace(text, []byte("package generated_program;"), []byte("package example;"), 1)
}

// onePackage is the loader for a program that uses only this provider.
type onePackage struct{ pkg *schema.Package }

func (l onePackage) LoadPackage(name string, _ *semver.Version) (*schema.Package, error) {
	switch name {
	case l.pkg.Name:
		return l.pkg, nil
	case "pulumi":
		return schema.DefaultPulumiPackage.Reference().Definition()
	}
	return nil, fmt.Errorf("it uses another package, %s", name)
}

func (l onePackage) LoadPackageV2(_ context.Context, wanted *schema.PackageDescriptor) (*schema.Package, error) {
	return l.LoadPackage(wanted.Name, nil)
}

func (l onePackage) LoadPackageReference(name string, _ *semver.Version) (schema.PackageReference, error) {
	pkg, err := l.LoadPackage(name, nil)
	if err != nil {
		return nil, err
	}
	return pkg.Reference(), nil
}

func (l onePackage) LoadPackageReferenceV2(_ context.Context, wanted *schema.PackageDescriptor) (schema.PackageReference, error) {
	return l.LoadPackageReference(wanted.Name, nil)
}
