package main

import (
	"cmp"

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
	own, err := readOverlays("nodejs", "")
	if err != nil {
		return nil, err
	}
	files, err := nodejs.GeneratePackage(tool, pkg, own, nil, false, nil)
	dropOverlays(files, "nodejs", "")
	return files, err
}

func generatePython(tool string, pkg *schema.Package) (sdkFiles, error) {
	if err := pkg.ImportLanguages(map[string]schema.Language{"python": python.Importer}); err != nil {
		return nil, err
	}
	settings, _ := pkg.Language["python"].(python.PackageInfo)
	folder := cmp.Or(settings.PackageName, python.PyPack(pkg.Namespace, pkg.Name))
	own, err := readOverlays("python", folder)
	if err != nil {
		return nil, err
	}
	files, err := python.GeneratePackage(tool, pkg, own, nil)
	if err != nil {
		return nil, err
	}
	dropOverlays(files, "python", folder)
	// pyproject.toml names this file, and the package cannot be installed without it.
	files["README.md"] = []byte(pkg.Description + "\n")
	return files, nil
}

func generateGo(tool string, pkg *schema.Package) (sdkFiles, error) {
	files, err := gogen.GeneratePackage(tool, pkg, nil)
	if err == nil {
		addModuleVersion(files, pkg)
	}
	return files, err
}
