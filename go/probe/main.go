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

// request is what the tool asks for: a description, or with trials their verdicts.
var request struct {
	Docs, Executable string
	Source           source
	Trials           []trial
}

type contents struct {
	Config      []attribute   `json:"config"`
	Resources   []entity      `json:"resources"`
	DataSources []entity      `json:"dataSources"`
	Functions   []entity      `json:"functions,omitzero"`
	Unsupported []unsupported `json:"unsupported"`
	// OtherVariables are read from the environment, and belong to no setting.
	OtherVariables []string `json:"otherVariables,omitempty"`
}

type entity struct {
	Name        string          `json:"name"`
	Framework   string          `json:"framework"`
	Deprecated  bool            `json:"deprecated,omitempty"`
	Subcategory string          `json:"subcategory,omitempty"`
	DocsFile    string          `json:"docsFile,omitempty"`
	Identity    []string        `json:"identity,omitempty"`
	Example     map[string]any  `json:"example,omitzero"`
	Needs       *neededResource `json:"exampleNeeds,omitempty"`
	Singleton   bool            `json:"singleton,omitempty"`
	Naming      naming          `json:"naming,omitzero"`
	Attributes  []attribute     `json:"attributes"`
	Returns     *shape          `json:"returns,omitempty"`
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
	encoded, err := os.ReadFile(os.Args[1])
	if err == nil {
		err = json.Unmarshal(encoded, &request)
	}
	if err != nil {
		fail(err)
	}
	outputPath := os.Args[2]
	defer func() {
		if failure := recover(); failure != nil {
			reason, isRefusal := failure.(tooLarge)
			if !isRefusal {
				panic(failure)
			}
			write(outputPath, map[string]tooLarge{"tooLarge": reason})
		}
	}()
	hung := time.AfterFunc(constructorTimeout, func() { fail("it did not return within ", constructorTimeout) })
	constructed := servers()
	hung.Stop()
	if request.Trials != nil {
		write(outputPath, firstValid(constructed, request.Trials))
		return
	}

	docs := readDocs(request.Docs)
	docs.variables = request.Source.variablesRead()
	entityName := func(e entity) string { return e.Name }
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
	all.OtherVariables = placeVariables(all.Config, docs.variables)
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
