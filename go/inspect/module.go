package main

import (
	"fmt"
	"go/ast"
	"go/build"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
)

// A module is the upstream's source. Its packages are read when first asked for.
type module struct {
	dir, path   string
	fileSet     *token.FileSet
	headers     map[string]*build.Package
	packages    map[string]*sourcePackage
	serving     map[*declaration]bool
	nearServing map[string]bool
	syntaxError error // the first one met
}

func openModule(dir, path string) (*module, error) {
	dir, err := filepath.Abs(dir)
	if err == nil {
		dir, err = filepath.EvalSymlinks(dir)
	}
	return &module{
		dir:         dir,
		path:        path,
		fileSet:     token.NewFileSet(),
		headers:     map[string]*build.Package{},
		packages:    map[string]*sourcePackage{},
		serving:     map[*declaration]bool{},
		nearServing: map[string]bool{},
	}, err
}

// header gives a package's name, files and imports without parsing it in full, or nil if it is not in this module.
func (m *module) header(importPath string) *build.Package {
	header, known := m.headers[importPath]
	if known {
		return header
	}
	if folder, inside := strings.CutPrefix(importPath+"/", m.path+"/"); inside {
		// A fixed platform makes the answer the same on every machine.
		context := build.Context{GOOS: "linux", GOARCH: "amd64", Compiler: "gc", ReleaseTags: build.Default.ReleaseTags}
		// An error in one file leaves the others usable; load reports it if it matters.
		if found, _ := context.ImportDir(filepath.Join(m.dir, folder), 0); len(found.GoFiles) > 0 {
			header = found
		}
	}
	m.headers[importPath] = header
	return header
}

// load parses a package, or returns nil if it is not in this module.
func (m *module) load(importPath string) *sourcePackage {
	header := m.header(importPath)
	if loaded := m.packages[importPath]; loaded != nil || header == nil {
		return loaded
	}
	loaded := newSourcePackage(m, importPath, header.Name)
	files := make([]*file, len(header.GoFiles))
	failures := make([]error, len(files))
	slots := make(chan struct{}, 8)
	var parsing sync.WaitGroup
	for i, name := range header.GoFiles {
		slots <- struct{}{}
		parsing.Go(func() {
			files[i], failures[i] = m.parse(loaded, filepath.Join(header.Dir, name))
			<-slots
		})
	}
	parsing.Wait()
	for i, parsed := range files {
		if failures[i] == nil {
			loaded.add(parsed)
		} else if m.syntaxError == nil {
			m.syntaxError = failures[i]
		}
	}
	m.packages[importPath] = loaded
	return loaded
}

func (m *module) parse(owner *sourcePackage, path string) (*file, error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	var syntax *ast.File
	syntax, err = parser.ParseFile(m.fileSet, m.relative(path), text, parser.SkipObjectResolution)
	return &file{pkg: owner, syntax: syntax, text: text}, err
}

func (m *module) explainSyntaxError() *problem {
	return newProblem(untraceable, "The upstream's source cannot be read: %v.", m.syntaxError)
}

// folders lists the folders that the go command would count as this module's, relative to its root.
func (m *module) folders() []string {
	var folders []string
	_ = filepath.WalkDir(m.dir, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.IsDir() {
			return nil
		}
		if path != m.dir {
			name := entry.Name()
			_, err := os.Stat(filepath.Join(path, "go.mod"))
			if err == nil || name[0] == '.' || name[0] == '_' || slices.Contains(foreignFolders, name) {
				return filepath.SkipDir
			}
		}
		folders = append(folders, m.relative(path))
		return nil
	})
	return folders
}

var foreignFolders = []string{"vendor", "testdata", "node_modules"}

func (m *module) relative(path string) string {
	relative, _ := filepath.Rel(m.dir, path)
	return filepath.ToSlash(relative)
}

func (m *module) where(at token.Pos) string {
	position := m.fileSet.PositionFor(at, false)
	return fmt.Sprintf("%s:%d", position.Filename, position.Line)
}

// packageName gives a package's declared name or, outside this module, the one that convention suggests.
func (m *module) packageName(importPath string) string {
	if header := m.header(importPath); header != nil {
		return header.Name
	}
	segments := strings.Split(importPath, "/")
	name := segments[len(segments)-1]
	if len(segments) > 1 && len(name) > 1 && name[0] == 'v' && strings.Trim(name[1:], "0123456789") == "" {
		name = segments[len(segments)-2]
	}
	name, _, _ = strings.Cut(strings.TrimSuffix(name, "-go"), ".")
	return name[strings.LastIndex(name, "-")+1:]
}

func (m *module) isStandard(importPath string) bool {
	first, _, _ := strings.Cut(importPath, "/")
	return importPath != "" && !strings.Contains(first, ".") && m.header(importPath) == nil
}
