package examples

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const (
	packageName = "pond"
	// configVariable holds the provider's config as one JSON object, so that CI needs a single secret.
	configVariable = "EXAMPLES_CONFIG"
)

// onlyPreview keeps a test from changing the account that it signs in to. It follows example.deploy in bridge.yaml.
var onlyPreview = os.Getenv("EXAMPLES_DEPLOY") != "true"

type setting struct {
	key        string
	required   bool
	credential bool
	// env lists the environment variables that can stand in for it.
	env []string
}

// neededSettings are those that are required, and the credentials, of which any one may be enough.
var neededSettings = []setting{
	{key: "token", credential: true},
}

// configOrSkip returns the config that was supplied, or skips the test when the provider could not sign in.
func configOrSkip(t *testing.T) map[string]any {
	if supplied := os.Getenv(configVariable); supplied != "" {
		var config map[string]any
		decoder := json.NewDecoder(strings.NewReader(supplied))
		decoder.UseNumber()
		// The error is not shown, since it may quote a secret.
		if decoder.Decode(&config) != nil {
			t.Fatalf(`%s must be a JSON object, such as {"key": "value"}`, configVariable)
		}
		return config
	}

	var required, credentials []string
	isSignedIn := false
	for _, s := range neededSettings {
		label := s.key
		if len(s.env) > 0 {
			label += " (" + strings.Join(s.env, " or ") + ")"
		}
		isSet := slices.ContainsFunc(s.env, func(name string) bool { return os.Getenv(name) != "" })
		switch {
		case isSet:
			isSignedIn = isSignedIn || s.credential
		case s.required:
			required = append(required, label)
		default:
			credentials = append(credentials, label)
		}
	}
	var missing []string
	if len(required) > 0 {
		missing = append(missing, strings.Join(required, ", "))
	}
	if len(credentials) > 0 && !isSignedIn {
		missing = append(missing, "credentials, such as "+strings.Join(credentials, " or "))
	}
	if len(missing) > 0 {
		t.Skipf(`the provider needs %s. Supply the config as %s='{"key": "value"}', or set any variables named here. `+
			`If it signs in some other way, set %[2]s='{}'.`, strings.Join(missing, "; and "), configVariable)
	}
	return nil
}

// writeStackConfig gives a stack its config in a file, because ProgramTest would log a secret that it sets itself.
func writeStackConfig(t *testing.T, folder, stack string, config map[string]any) error {
	if len(config) == 0 {
		return nil
	}
	qualified := map[string]any{}
	for key, value := range config {
		qualified[packageName+":"+strings.TrimPrefix(key, packageName+":")] = value
	}
	encoded, err := json.Marshal(map[string]any{"config": qualified})
	if err != nil {
		return err
	}
	// ProgramTest keeps the folder of a test that fails.
	path := filepath.Join(folder, "Pulumi."+stack+".yaml")
	t.Cleanup(func() { _ = os.Remove(path) })
	return os.WriteFile(path, encoded, 0o600)
}
