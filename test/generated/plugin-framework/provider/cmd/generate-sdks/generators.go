package main

import (
	gogen "github.com/pulumi/pulumi/pkg/v3/codegen/go"
	"github.com/pulumi/pulumi/pkg/v3/codegen/nodejs"
	"github.com/pulumi/pulumi/pkg/v3/codegen/python"
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"
)

// sdkFiles maps paths to their content.
type sdkFiles = map[string][]byte

var generators = map[string]func(tool string, pkg *schema.Package) (sdkFiles, error){
	"nodejs": generateNodeJS,
	"python": generatePython,
	"go":     generateGo,
	"dotnet": generateDotnet,
	"java":   generateJava,
}

func generateNodeJS(tool string, pkg *schema.Package) (sdkFiles, error) {
	return nodejs.GeneratePackage(tool, pkg, nil, nil, false, nil)
}

func generatePython(tool string, pkg *schema.Package) (sdkFiles, error) {
	files, err := python.GeneratePackage(tool, pkg, nil, nil)
	if err != nil {
		return nil, err
	}
	// pyproject.toml names this file, and the package cannot be installed without it.
	files["README.md"] = []byte(pkg.Description + "\n")
	return files, nil
}

func generateGo(tool string, pkg *schema.Package) (sdkFiles, error) {
	return gogen.GeneratePackage(tool, pkg, nil)
}
