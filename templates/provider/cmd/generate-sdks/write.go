package main

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
)

var (
	generatedHeader = regexp.MustCompile(`\A(?s:.{0,400})(?:Do not edit by hand|DO NOT EDIT)`)
	// generatedNames are files without that header that can be left behind by a rename.
	generatedNames = regexp.MustCompile(`^(README\.md|py\.typed|(pulumi-)?plugin\.json|version\.txt|.*\.csproj)$`)
	buildFolders   = []string{"bin", "obj", "node_modules", "target", "venv"}
)

// writeFiles makes a folder hold these files. It removes generated files that are no longer among them, and
// keeps any that were written by hand.
func writeFiles(folder string, files sdkFiles) error {
	// Stale files go first: where letter case does not count, one of them may have a new file's name.
	if err := removeStale(folder, files); err != nil {
		return err
	}
	for name, content := range files {
		if err := writeIfChanged(filepath.Join(folder, name), content); err != nil {
			return err
		}
	}
	return nil
}

func writeIfChanged(path string, content []byte) error {
	if existing, err := os.ReadFile(path); err == nil && bytes.Equal(existing, content) {
		return nil
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return os.WriteFile(path, content, 0o644)
}

func removeStale(folder string, files sdkFiles) error {
	var folders []string
	err := fs.WalkDir(os.DirFS(folder), ".", func(name string, entry fs.DirEntry, err error) error {
		_, isCurrent := files[name]
		path := filepath.Join(folder, name)
		switch {
		case err != nil || isCurrent:
			return err
		case slices.Contains(buildFolders, name) && entry.IsDir():
			return fs.SkipDir
		case entry.IsDir():
			folders = append(folders, path)
			return nil
		}
		content, err := os.ReadFile(path)
		if err == nil && (generatedHeader.Match(content) || generatedNames.MatchString(entry.Name())) {
			return os.Remove(path)
		}
		return err
	})
	for _, path := range slices.Backward(folders) {
		_ = os.Remove(path) // This fails unless the folder is empty.
	}
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return err
}
