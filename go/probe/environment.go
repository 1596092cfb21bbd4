package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	shim "github.com/pulumi/pulumi-terraform-bridge/v3/pkg/tfshim"
)

var (
	variableName = regexp.MustCompile(`\b[A-Z][A-Z0-9_]{3,}\b`)
	// envReader matches os.Getenv, the SDK's EnvDefaultFunc, and an upstream's own helpers.
	envReader = regexp.MustCompile(`^env([A-Z]|$)|Env([A-Z]|$)|[gG]etenv|[eE]nvVar`)
	envWriter = regexp.MustCompile(`^(Set|Unset|Expand)`)
	// notSettings belong to the system, or to Terraform's tests.
	notSettings = regexp.MustCompile(`^(TF_ACC|TF_LOG|(HOME|PATH|USER|USERPROFILE|APPDATA)$)`)
)

// source is where the upstream's own code lies.
type source struct{ Folder, Module, Main string }

// variablesRead lists the names that are passed to a reader of the environment, in the packages that main imports.
func (s source) variablesRead() []string {
	var arguments []ast.Expr
	constants := map[string]ast.Expr{}
	for _, file := range s.files() {
		ast.Inspect(file, func(node ast.Node) bool {
			switch node := node.(type) {
			case *ast.ValueSpec:
				for i := range min(len(node.Names), len(node.Values)) {
					constants[node.Names[i].Name] = node.Values[i]
				}
			case *ast.CallExpr:
				if called := lastName(node.Fun); envReader.MatchString(called) && !envWriter.MatchString(called) {
					// The SDK's readers take a default as well.
					arguments = append(arguments, node.Args[:len(node.Args)-strings.Count(called, "DefaultFunc")]...)
				}
			}
			return true
		})
	}
	var names []string
	for len(arguments) > 0 {
		argument := arguments[0]
		arguments = arguments[1:]
		if value, isNamed := constants[lastName(argument)]; isNamed {
			delete(constants, lastName(argument))
			argument = value
		}
		switch argument := argument.(type) {
		case *ast.CompositeLit:
			arguments = append(arguments, argument.Elts...)
		case *ast.BasicLit:
			if name, _ := strconv.Unquote(argument.Value); name != "" && variableName.FindString(name) == name && !notSettings.MatchString(name) {
				names = append(names, name)
			}
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func (s source) files() (files []*ast.File) {
	if s.Folder == "" {
		return nil
	}
	folders := []string{filepath.Join(s.Folder, s.Main)}
	for i := 0; i < len(folders); i++ {
		entries, _ := os.ReadDir(folders[i])
		for _, entry := range entries {
			if !strings.HasSuffix(entry.Name(), ".go") || strings.HasSuffix(entry.Name(), "_test.go") {
				continue
			}
			file, err := parser.ParseFile(token.NewFileSet(), filepath.Join(folders[i], entry.Name()), nil, parser.SkipObjectResolution)
			if err != nil {
				continue
			}
			imports := func(path string) bool {
				return slices.ContainsFunc(file.Imports, func(spec *ast.ImportSpec) bool { return spec.Path.Value == strconv.Quote(path) })
			}
			if !imports("testing") {
				files = append(files, file)
			}
			for _, spec := range file.Imports {
				path, _ := strconv.Unquote(spec.Path.Value)
				below, isOwn := strings.CutPrefix(path, s.Module+"/")
				if folder := filepath.Join(s.Folder, below); isOwn && !slices.Contains(folders, folder) {
					folders = append(folders, folder)
				}
			}
		}
	}
	return files
}

func lastName(expression ast.Expr) string {
	switch expression := expression.(type) {
	case *ast.Ident:
		return expression.Name
	case *ast.SelectorExpr:
		return expression.Sel.Name
	}
	return ""
}

// findVariables records which environment variables each SDK setting reads. It sets every name that the source or
// the docs mention to itself, and sees which come back as the default.
func findVariables(config []attribute, schemas shim.SchemaMap, docs *docs) {
	for i := range config {
		setting := &config[i]
		if block, ok := schemas.Get(setting.Name).Elem().(shim.Resource); ok {
			findVariables(nestedAttributes(setting.shape), block.Schema(), docs)
		}
		if !setting.HasDefaultFunc {
			continue
		}
		candidates := slices.DeleteFunc(
			slices.Concat(docs.variables, variableName.FindAllString(setting.Description+"\n"+docs.overview, -1)),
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

// placeVariables gives each variable that no default accounts for to the setting whose description mentions it, or
// whose name it ends in. It returns those that fit none. Trying them would take configuring the provider.
func placeVariables(config []attribute, read []string) (others []string) {
	type place struct {
		*attribute
		ending string
	}
	var places []place
	var collect func(settings []attribute, parent string)
	collect = func(settings []attribute, parent string) {
		for i := range settings {
			name := strings.ToUpper(settings[i].Name)
			places = append(places, place{&settings[i], parent + "_" + name}, place{&settings[i], "_" + name})
			collect(nestedAttributes(settings[i].shape), "_"+name)
		}
	}
	collect(config, "")
	slices.SortStableFunc(places, func(a, b place) int { return len(b.ending) - len(a.ending) })

	for _, name := range read {
		if slices.ContainsFunc(places, func(p place) bool { return slices.Contains(p.Env, name) }) {
			continue
		}
		isMentioned := func(p place) bool { return slices.Contains(variableName.FindAllString(p.Description, -1), name) }
		isNamedSo := func(p place) bool { return !p.HasDefaultFunc && strings.HasSuffix("_"+name, p.ending) }
		i := slices.IndexFunc(places, func(p place) bool { return isMentioned(p) && isNamedSo(p) })
		for _, fits := range []func(place) bool{isMentioned, isNamedSo} {
			if i < 0 {
				i = slices.IndexFunc(places, fits)
			}
		}
		if i < 0 {
			others = append(others, name)
		} else {
			places[i].Env = append(places[i].Env, name)
		}
	}
	return others
}
