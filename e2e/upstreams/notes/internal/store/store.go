// Package store keeps notes as files, so that a test can see what the provider did.
package store

import (
	"os"
	"path/filepath"
)

func path(name string) string { return filepath.Join(os.Getenv("NOTES_FOLDER"), name) }

func Write(name, text string) error { return os.WriteFile(path(name), []byte(text), 0o600) }

func Remove(name string) error { return os.Remove(path(name)) }
