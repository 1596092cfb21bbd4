// Package source reads the upstream's packages, and answers questions about their declarations and types.
// It goes by syntax alone, so none of the upstream's dependencies is needed.
package source

import (
	"fmt"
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

// A Module is the upstream's source. Its packages are read when first asked for.
type Module struct {
	dir, Path   string
	fileSet     *token.FileSet
	headers     map[string]*build.Package
	packages    map[string]*Package
	SyntaxError error // the first one met
}

// Open gives the module of this import path, whose root is dir.
func Open(dir, path string) (*Module, error) {
	dir, err := filepath.Abs(dir)
	if err == nil {
		dir, err = filepath.EvalSymlinks(dir)
	}
	return &Module{
		dir:      dir,
		Path:     path,
		fileSet:  token.NewFileSet(),
		headers:  map[string]*build.Package{},
		packages: map[string]*Package{},
	}, err
}

// Header gives a package's name, files and imports without parsing it in full, or nil if it is not in this module.
func (m *Module) Header(importPath string) *build.Package {
	header, known := m.headers[importPath]
	if known {
		return header
	}
	if folder, inside := strings.CutPrefix(importPath+"/", m.Path+"/"); inside {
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

// Load parses a package, or returns nil if it is not in this module.
func (m *Module) Load(importPath string) *Package {
	header := m.Header(importPath)
	if loaded := m.packages[importPath]; loaded != nil || header == nil {
		return loaded
	}
	loaded := newSourcePackage(m, importPath, header.Name)
	files := make([]*File, len(header.GoFiles))
	failures := make([]error, len(files))
	slots := make(chan struct{}, 8)
	var parsing sync.WaitGroup
	for i, name := range header.GoFiles {
		slots <- struct{}{}
		parsing.Go(func() {
			files[i], failures[i] = m.read(loaded, filepath.Join(header.Dir, name))
			<-slots
		})
	}
	parsing.Wait()
	for i, parsed := range files {
		if failures[i] == nil {
			loaded.add(parsed)
		} else if m.SyntaxError == nil {
			m.SyntaxError = failures[i]
		}
	}
	m.packages[importPath] = loaded
	return loaded
}

func (m *Module) read(owner *Package, path string) (*File, error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return owner.Parse(m.relative(path), text)
}

// Parse reads text as a file that sees the package's names. The package does not gain the file's own.
func (p *Package) Parse(name string, text []byte) (*File, error) {
	syntax, err := parser.ParseFile(p.Module.fileSet, name, text, parser.SkipObjectResolution)
	return &File{Package: p, Syntax: syntax, Text: text}, err
}

// Folders lists the folders that the go command would count as this module's, relative to its root.
func (m *Module) Folders() []string {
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

func (m *Module) relative(path string) string {
	relative, _ := filepath.Rel(m.dir, path)
	return filepath.ToSlash(relative)
}

// Where gives a position as FILE:LINE, relative to the root.
func (m *Module) Where(at token.Pos) string {
	position := m.fileSet.PositionFor(at, false)
	return fmt.Sprintf("%s:%d", position.Filename, position.Line)
}

// PackageName gives a package's declared name or, outside this module, the one that convention suggests.
func (m *Module) PackageName(importPath string) string {
	if header := m.Header(importPath); header != nil {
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

func (m *Module) IsStandard(importPath string) bool {
	first, _, _ := strings.Cut(importPath, "/")
	return importPath != "" && !strings.Contains(first, ".") && m.Header(importPath) == nil
}
