// Command probe runs an upstream provider's constructors and describes what they return.
//
// It is copied into a scratch module, beside a generated upstream.go that defines servers(), and with the file of
// each framework that the upstream uses.
package main

import (
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
	"time"
)

const constructorTimeout = time.Minute

type contents struct {
	Config      []attribute   `json:"config"`
	Resources   []entity      `json:"resources"`
	DataSources []entity      `json:"dataSources"`
	Functions   []entity      `json:"functions,omitzero"`
	Unsupported []unsupported `json:"unsupported"`
}

type entity struct {
	Name        string         `json:"name"`
	Framework   string         `json:"framework"`
	Deprecated  bool           `json:"deprecated,omitempty"`
	Subcategory string         `json:"subcategory,omitempty"`
	DocsFile    string         `json:"docsFile,omitempty"`
	Identity    []string       `json:"identity,omitempty"`
	Example     map[string]any `json:"example,omitzero"`
	Naming      naming         `json:"naming,omitzero"`
	Attributes  []attribute    `json:"attributes"`
	Returns     *shape         `json:"returns,omitempty"`
}

type unsupported struct {
	Kind   string `json:"kind"`
	Name   string `json:"name"`
	Reason string `json:"reason,omitempty"`
}

// describers has one entry for each framework. An entry returns false for a provider of another framework.
var describers []func(server any, docs *docs) (contents, bool)

func describe(server any, docs *docs) contents {
	for _, describer := range describers {
		if described, ok := describer(server, docs); ok {
			return described
		}
	}
	panic(fmt.Sprintf("the constructor returned %T, which is not a Terraform provider", server))
}

// merge adds what is new, in order of name. As in the bridge's mux, the first server to have a name keeps it.
func merge[T any](kept, added []T, key func(T) string) []T {
	all := append(append([]T{}, kept...), added...)
	slices.SortStableFunc(all, func(a, b T) int { return strings.Compare(key(a), key(b)) })
	return slices.CompactFunc(all, func(a, b T) bool { return key(a) == key(b) })
}

func main() {
	docsRoot, outputPath := os.Args[1], os.Args[2]
	defer func() {
		if failure := recover(); failure != nil {
			reason, isRefusal := failure.(tooLarge)
			if !isRefusal {
				panic(failure)
			}
			write(outputPath, map[string]tooLarge{"tooLarge": reason})
		}
	}()
	docs := readDocs(docsRoot)
	entityName := func(e entity) string { return e.Name }

	hung := time.AfterFunc(constructorTimeout, func() { fail("it did not return within ", constructorTimeout) })
	constructed := servers()
	hung.Stop()

	var all contents
	for _, server := range constructed {
		part := describe(server, docs)
		all.Config = merge(all.Config, part.Config, func(a attribute) string { return a.Name })
		all.Resources = merge(all.Resources, part.Resources, entityName)
		all.DataSources = merge(all.DataSources, part.DataSources, entityName)
		if bridgeHasFunctions {
			all.Functions = merge(all.Functions, part.Functions, entityName)
		}
		all.Unsupported = merge(all.Unsupported, part.Unsupported, func(u unsupported) string { return u.Kind + u.Name })
	}
	docs.annotate(&all)
	write(outputPath, all)
}

// write goes to a file, because the upstream may print to stdout.
func write(outputPath string, answer any) {
	encoded, err := json.Marshal(answer)
	if err == nil {
		err = os.WriteFile(outputPath, encoded, 0o600)
	}
	if err != nil {
		fail(err)
	}
}

// fail does not use the log package, whose output the bridge and the upstream may have redirected.
func fail(reason ...any) {
	fmt.Fprintln(os.Stderr, "error:", fmt.Sprint(reason...))
	os.Exit(1)
}
