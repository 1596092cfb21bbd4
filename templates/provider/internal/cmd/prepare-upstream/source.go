package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

const (
	patchedFolder = ".make/upstream"
	docsFolder    = ".make/upstream-docs"
)

// pinned returns the folder of the source as its authors wrote it.
func (u upstream) pinned() (string, error) {
	if u.Module == "" {
		_, err := os.Stat(filepath.Join(u.Folder, u.Subdirectory, "go.mod"))
		if err != nil {
			return "", fmt.Errorf("%w\nIf the upstream is a submodule, run: git submodule update --init", err)
		}
		return filepath.Abs(u.Folder)
	}
	download := exec.Command("go", "mod", "download", "-json", u.Module)
	// Outside any module, so that no go.mod has a say.
	download.Dir, download.Stderr = os.TempDir(), os.Stderr
	printed, err := download.Output()
	var module struct{ Dir, Sum, Error string }
	if err := errors.Join(err, json.Unmarshal(printed, &module)); err != nil {
		return "", fmt.Errorf("downloading %s: %s (%w)", u.Module, module.Error, err)
	}
	if module.Sum != u.Sum {
		return "", fmt.Errorf("%s: checksum mismatch: it is %s, and was pinned as %s", u.Module, module.Sum, u.Sum)
	}
	return module.Dir, nil
}

// source returns the folder of the source that is built.
func (u upstream) source() (string, error) {
	if len(u.Patches) > 0 {
		return filepath.Abs(patchedFolder)
	}
	return u.pinned()
}

type patchOutcome struct {
	// TakenIn are the patches whose change the source has already.
	TakenIn []string `json:"takenIn,omitempty"`
	Failed  []string `json:"failed,omitempty"`
}

// patch makes a copy of the source with the patches applied.
func (u upstream) patch() (outcome patchOutcome, err error) {
	if len(u.Patches) == 0 {
		return outcome, nil
	}
	pinned, err := u.pinned()
	if err != nil {
		return outcome, err
	}
	if err := copyFolder(pinned, patchedFolder); err != nil {
		return outcome, err
	}
	var errs []error
	for _, patch := range u.Patches {
		// This comes first, because a patch that only adds lines may apply a second time.
		if gitApply(patch, "--reverse", "--check") == nil {
			outcome.TakenIn = append(outcome.TakenIn, patch)
		} else if err := gitApply(patch); err != nil {
			outcome.Failed, errs = append(outcome.Failed, patch), append(errs, err)
		}
	}
	return outcome, errors.Join(errs...)
}

func gitApply(patch string, flags ...string) error {
	text, err := os.ReadFile(patch)
	if err != nil {
		return err
	}
	parent, err := filepath.Abs(filepath.Dir(patchedFolder))
	if err != nil {
		return err
	}
	apply := exec.Command("git", append([]string{"apply", "--ignore-whitespace"}, flags...)...)
	// If git found this repository around the copy, it would skip every file in silence.
	apply.Dir, apply.Env = patchedFolder, append(os.Environ(), "GIT_CEILING_DIRECTORIES="+parent)
	apply.Stdin = strings.NewReader(strings.ReplaceAll(string(text), "\r\n", "\n"))
	if printed, err := apply.CombinedOutput(); err != nil {
		return fmt.Errorf("%s does not apply (%w):\n%s", patch, err, printed)
	}
	return nil
}

// docs returns a folder that has the docs where tfgen looks for them.
func (u upstream) docs() (string, error) {
	if u.Docs == "" && u.Packages == nil {
		source, err := u.source()
		return filepath.Join(source, u.Subdirectory, u.DocsRoot), err
	}
	if err := errors.Join(os.RemoveAll(docsFolder), os.MkdirAll(docsFolder, 0o777)); err != nil {
		return "", err
	}
	if u.Docs != "" {
		if err := copyFolder(u.Docs, filepath.Join(docsFolder, u.DocsRoot)); err != nil {
			return "", err
		}
	}
	return filepath.Abs(docsFolder)
}

// copyFolder makes a writable copy. It leaves out git's data, and this repository if that lies inside.
func copyFolder(from, to string) error {
	here, err := os.Stat(".")
	if err := errors.Join(err, os.RemoveAll(to)); err != nil {
		return err
	}
	return fs.WalkDir(os.DirFS(from), ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		info, err := os.Stat(filepath.Join(from, path))
		switch isLeftOut := err != nil || slices.Contains([]string{".git", ".make"}, entry.Name()) || os.SameFile(info, here); {
		case isLeftOut && entry.IsDir():
			return fs.SkipDir
		case entry.IsDir():
			return os.MkdirAll(filepath.Join(to, path), 0o777)
		case isLeftOut || !info.Mode().IsRegular():
			return nil
		}
		return copyFile(filepath.Join(from, path), filepath.Join(to, path), info.Mode()|0o200)
	})
}
