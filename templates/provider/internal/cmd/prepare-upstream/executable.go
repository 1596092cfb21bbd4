package main

import (
	"archive/zip"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var licenseName = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|unlicense)`)

func (u upstream) executable(folder, platform string) error {
	target, err := filepath.Abs(filepath.Join(folder, u.Executable))
	if err := errors.Join(err, os.MkdirAll(folder, 0o777)); err != nil {
		return err
	}
	if strings.HasPrefix(platform, "windows_") {
		target += ".exe"
	}
	scratch, err := os.MkdirTemp(folder, ".preparing-")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	if scratch, err = filepath.Abs(scratch); err != nil {
		return err
	}
	if u.Packages != nil {
		return u.unpack(target, platform, scratch)
	}
	return u.build(target, platform, scratch)
}

// build compiles the upstream with a copy of its own go.mod, so it runs on the libraries that its authors tested.
func (u upstream) build(target, platform, scratch string) error {
	source, err := u.source()
	if err != nil {
		return err
	}
	module := filepath.Join(source, u.Subdirectory)
	for _, name := range []string{"go.mod", "go.sum"} {
		err := copyFile(filepath.Join(module, name), filepath.Join(scratch, name), 0o666)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	goos, goarch, _ := strings.Cut(platform, "_")
	runGo := func(args ...string) error {
		command := exec.Command("go", args...)
		command.Dir, command.Stdout, command.Stderr = module, os.Stderr, os.Stderr
		command.Env = append(os.Environ(), "GOOS="+goos, "GOARCH="+goarch)
		if u.Cgo {
			command.Env = append(command.Env, "CGO_ENABLED=1")
		}
		return command.Run()
	}
	modfile := "-modfile=" + filepath.Join(scratch, "go.mod")
	for _, replacement := range u.Replace {
		if err := runGo("mod", "edit", modfile, "-replace="+replacement); err != nil {
			return err
		}
	}
	if err := runGo("build", modfile, "-mod=mod", "-ldflags=-s -w "+u.Ldflags, "-o", target, "./"+u.Main); err != nil {
		return fmt.Errorf("building %s: %w", u.Executable, err)
	}
	return errors.Join(copyLicenses(os.DirFS(source), target), copyLicenses(os.DirFS(module), target))
}

// unpack takes the executable from a release, once that has been found to be the pinned one.
func (u upstream) unpack(target, platform, scratch string) error {
	pinned, ok := u.Packages[platform]
	if !ok {
		return fmt.Errorf("the upstream has no release for %s, only for %v", platform, slices.Sorted(maps.Keys(u.Packages)))
	}
	release, origin, err := u.open(platform)
	if err != nil {
		return err
	}
	defer func() { _ = release.Close() }()
	file, hash := filepath.Join(scratch, "release"), sha256.New()
	if err := writeFile(file, io.TeeReader(release, hash), 0o777); err != nil {
		return err
	}
	if sum := fmt.Sprintf("%x", hash.Sum(nil)); sum != pinned.SHA256 {
		return fmt.Errorf("%s has the SHA-256 %s, but %s is pinned, so it was not run.\n"+
			"If it is meant to be another release, upgrade to that", origin, sum, pinned.SHA256)
	}
	if pinned.File != "" && !strings.EqualFold(filepath.Ext(pinned.File), ".zip") {
		return os.Rename(file, target)
	}

	archive, err := zip.OpenReader(file)
	if err != nil {
		return fmt.Errorf("%s: %w", origin, err)
	}
	defer func() { _ = archive.Close() }()
	index := slices.IndexFunc(archive.File, func(f *zip.File) bool {
		return !f.FileInfo().IsDir() && strings.HasPrefix(path.Base(f.Name), "terraform-provider-")
	})
	if index < 0 {
		return fmt.Errorf("%s holds no file named terraform-provider-NAME", origin)
	}
	packed, err := archive.File[index].Open()
	if err != nil {
		return err
	}
	if err := writeFile(file+".unpacked", packed, 0o777); err != nil {
		return err
	}
	return errors.Join(copyLicenses(archive, target), os.Rename(file+".unpacked", target))
}

// open returns a platform's release, and what to call it in a message.
func (u upstream) open(platform string) (io.ReadCloser, string, error) {
	if path := u.Packages[platform].File; path != "" {
		file, err := os.Open(path)
		return file, path, err
	}
	origin := fmt.Sprintf("%s %s for %s", u.Registry, u.Version, platform)
	registry, err := findRegistry(u.Registry)
	if err != nil {
		return nil, origin, err
	}
	release, err := registry.release(u.Version, platform)
	if err != nil {
		return nil, origin, err
	}
	body, err := registry.get(release.URL)
	return body, origin, err
}

// copyLicenses puts the upstream's licence and notices beside its executable, under names that start like it.
func copyLicenses(from fs.FS, executable string) error {
	entries, err := fs.ReadDir(from, ".")
	for _, entry := range entries {
		if !entry.IsDir() && licenseName.MatchString(entry.Name()) {
			text, readErr := fs.ReadFile(from, entry.Name())
			name := strings.TrimSuffix(executable, ".exe") + "." + entry.Name()
			err = errors.Join(err, readErr, os.WriteFile(name, text, 0o666))
		}
	}
	return err
}

func copyFile(from, to string, mode fs.FileMode) error {
	file, err := os.Open(from)
	if err != nil {
		return err
	}
	return errors.Join(writeFile(to, file, mode), file.Close())
}

func writeFile(path string, content io.Reader, mode fs.FileMode) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, mode)
	if err != nil {
		return err
	}
	_, err = io.Copy(file, content)
	return errors.Join(err, file.Close())
}
