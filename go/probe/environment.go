package main

import (
	"os"
	"regexp"
	"slices"

	shim "github.com/pulumi/pulumi-terraform-bridge/v3/pkg/tfshim"
)

var variableName = regexp.MustCompile(`\b[A-Z][A-Z0-9_]{3,}\b`)

// findVariables records which environment variables each SDK setting reads. It sets every name that the docs
// mention to itself, and sees which come back as the default.
func findVariables(config []attribute, schemas shim.SchemaMap, docs *docs) {
	for i := range config {
		setting := &config[i]
		if !setting.HasDefaultFunc {
			continue
		}
		candidates := slices.DeleteFunc(
			variableName.FindAllString(setting.Description+"\n"+docs.overview, -1),
			func(name string) bool { return os.Getenv(name) != "" })
		for _, name := range candidates {
			_ = os.Setenv(name, name)
		}
		for {
			value, _ := schemas.Get(setting.Name).DefaultFunc()()
			name, _ := value.(string)
			if !slices.Contains(candidates, name) || os.Getenv(name) == "" {
				break
			}
			setting.Env = append(setting.Env, name)
			_ = os.Unsetenv(name)
		}
		for _, name := range candidates {
			_ = os.Unsetenv(name)
		}
	}
}
