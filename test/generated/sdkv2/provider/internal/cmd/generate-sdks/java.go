package main

import (
	"bytes"
	"cmp"
	_ "embed"
	"encoding/json"
	"maps"
	"os"
	"path"
	"slices"
	"strings"
	"text/template"

	"github.com/pulumi/pulumi-java/pkg/codegen/java"
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"
)

//go:embed pom.xml.tmpl
var pomTemplate string

// mavenGroup is sdks.java.group of bridge.yaml. Without it, the group is the start of the package.
const mavenGroup = ""

// generateJava writes a Maven project. The generator's own Gradle project lacks the name and the developer that
// Maven Central requires, unless Pulumi is the publisher.
func generateJava(tool string, pkg *schema.Package) (sdkFiles, error) {
	// A repository that already builds this SDK with Gradle keeps those files too.
	_, noGradle := os.Stat("sdk/java/build.gradle")
	files, err := java.GeneratePackage(tool, pkg, nil, nil, noGradle != nil, false)
	if err != nil {
		return nil, err
	}
	for name, source := range files {
		files[name] = tameJavadoc(source)
	}
	base := strings.TrimSuffix(pkg.Language["java"].(*java.PackageInfo).BasePackageOrDefault(), ".")

	// Pulumi looks for this resource to learn which plugin to download, but only below com/.
	plugin, err := json.MarshalIndent(map[string]any{
		"resource": true, "name": pkg.Name, "version": pkg.Version.String(), "server": pkg.PluginDownloadURL,
	}, "", "  ")
	if err != nil {
		return nil, err
	}
	folder := path.Join("src/main/resources/com", strings.ReplaceAll(strings.TrimPrefix(base, "com."), ".", "/"), pkg.Name)
	files[path.Join(folder, "plugin.json")] = plugin
	files[path.Join(folder, "version.txt")] = []byte(pkg.Version.String())

	type dependency struct{ Group, Artifact, Version string }
	var extra []dependency
	listed := pkg.Language["java"].(*java.PackageInfo).Dependencies
	for _, name := range slices.Sorted(maps.Keys(listed)) {
		// The template has those that every SDK needs.
		if group, artifact, _ := strings.Cut(name, ":"); !strings.Contains(pomTemplate, "<groupId>"+group+"</groupId>\n      <artifactId>"+artifact+"<") {
			extra = append(extra, dependency{group, artifact, listed[name]})
		}
	}

	var pom bytes.Buffer
	group := cmp.Or(mavenGroup, base)
	err = template.Must(template.New("pom").Parse(pomTemplate)).Execute(&pom, map[string]any{"Group": group, "Package": pkg, "Extra": extra})
	files["pom.xml"] = pom.Bytes()
	return files, err
}
