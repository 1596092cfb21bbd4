// Command handwritten reads the Go source of a provider that was bridged by hand, and prints as JSON the two
// edits that it may need. It changes nothing itself.
package main

import (
	"encoding/json"
	"go/ast"
	"go/format"
	"go/parser"
	"go/token"
	"io/fs"
	"log"
	"os"
	"path"
	"slices"
	"strconv"
	"strings"
)

const (
	hookName = "WithBridgeYAML"
	// The Plugin Framework half of the bridge was once a module of its own.
	formerPrefix  = "github.com/pulumi/pulumi-terraform-bridge/pf/"
	currentPrefix = "github.com/pulumi/pulumi-terraform-bridge/v3/pkg/pf/"
)

type answer struct {
	// Package and File hold the function Provider. They are empty when there is none.
	Package string `json:"package"`
	File    string `json:"file"`
	// Edited has the new content of each file that changes.
	Edited map[string]string `json:"edited"`
}

// splice replaces the text between two positions.
type splice struct {
	from, to token.Pos
	text     string
}

func importMoves(file *ast.File) (splices []splice) {
	for _, spec := range file.Imports {
		imported, _ := strconv.Unquote(spec.Path.Value)
		if rest, isFormer := strings.CutPrefix(imported, formerPrefix); isFormer {
			splices = append(splices, splice{spec.Path.Pos(), spec.Path.End(), strconv.Quote(currentPrefix + rest)})
		}
	}
	return splices
}

func providerFunction(file *ast.File) *ast.FuncDecl {
	for _, declaration := range file.Decls {
		function, ok := declaration.(*ast.FuncDecl)
		if ok && function.Name.Name == "Provider" && function.Recv == nil && function.Type.Results.NumFields() == 1 {
			return function
		}
	}
	return nil
}

// hookReturns passes what Provider returns through the hook, unless the function calls the hook already.
func hookReturns(function *ast.FuncDecl) (splices []splice) {
	isHooked := false
	ast.Inspect(function.Body, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.FuncLit:
			return false
		case *ast.Ident:
			isHooked = isHooked || node.Name == hookName
		case *ast.ReturnStmt:
			if len(node.Results) == 0 {
				named := function.Type.Results.List[0].Names[0].Name
				splices = append(splices, splice{node.End(), node.End(), " " + hookName + "(" + named + ")"})
			} else {
				start, end := node.Results[0].Pos(), node.Results[0].End()
				splices = append(splices, splice{start, start, hookName + "("}, splice{end, end, ")"})
			}
		}
		return true
	})
	if isHooked {
		return nil
	}
	return splices
}

func apply(positions *token.FileSet, source []byte, splices []splice) ([]byte, error) {
	slices.SortStableFunc(splices, func(a, b splice) int { return int(b.from - a.from) })
	for _, s := range splices {
		from, to := positions.Position(s.from).Offset, positions.Position(s.to).Offset
		source = slices.Concat(source[:from], []byte(s.text), source[to:])
	}
	return format.Source(source)
}

// The arguments are the provider folder, then any of the edits "hook" and "imports".
func main() {
	folder, wanted := os.DirFS(os.Args[1]), os.Args[2:]
	result := answer{Edited: map[string]string{}}
	err := fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && slices.Contains([]string{"vendor", "testdata", "node_modules"}, entry.Name()):
			return fs.SkipDir
		case !entry.Type().IsRegular() || path.Ext(name) != ".go":
			return nil
		}
		source, err := fs.ReadFile(folder, name)
		if err != nil {
			return err
		}
		positions := token.NewFileSet()
		file, err := parser.ParseFile(positions, name, source, parser.SkipObjectResolution)
		if err != nil {
			return err
		}

		var splices []splice
		if slices.Contains(wanted, "imports") {
			splices = importMoves(file)
		}
		isInPackage := path.Dir(name) == "." && !strings.HasSuffix(name, "_test.go")
		if function := providerFunction(file); function != nil && isInPackage {
			result.Package, result.File = file.Name.Name, name
			if slices.Contains(wanted, "hook") {
				splices = append(splices, hookReturns(function)...)
			}
		}
		if len(splices) > 0 {
			source, err = apply(positions, source, splices)
			result.Edited[name] = string(source)
		}
		return err
	})
	if err == nil {
		err = json.NewEncoder(os.Stdout).Encode(result)
	}
	if err != nil {
		log.Fatal(err)
	}
}
