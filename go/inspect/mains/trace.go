package mains

import (
	"fmt"
	"reflect"

	"inspect/paths"
	"inspect/problem"
	"inspect/serving"
	"inspect/source"
	"inspect/terraform"
	"inspect/wiring"
)

// A Result is the provider that a module serves.
type Result struct {
	Wiring  wiring.Wiring `json:"wiring"`
	Main    string        `json:"main"`
	Address string        `json:"address"`
	Notes   []string      `json:"notes"`
}

// traceMain runs main once for each way that its undecided conditions can go, and requires all runs to agree.
func traceMain(mod *source.Module, reach *terraform.Reach, folder string) (*Result, *problem.Problem) {
	main := mainFunction(mod, folder)
	var found *Result
	var firstPath *paths.Path
	complete, cause := paths.Explore(mod, func(path *paths.Path) *problem.Problem {
		served, cause := serving.Follow(main, path, reach)
		switch {
		case cause != nil && mod.SyntaxError != nil:
			return explainSyntaxError(mod)
		case cause != nil:
			return cause
		case served == nil:
		case found == nil:
			found = &Result{Wiring: served.Wiring, Main: folder, Address: served.Address, Notes: path.Notes()}
			firstPath = path
		case !reflect.DeepEqual(found.Wiring, served.Wiring):
			return problem.New(problem.Ambiguous, "What is served depends on the condition at %s, which is decided at run time.",
				mod.Where(firstPath.Fork(path)))
		}
		return nil
	})
	if cause != nil {
		return nil, cause
	}
	if found == nil {
		return nil, problem.New(problem.Untraceable,
			"No call that serves a provider could be reached from the main function at %s.", mod.Where(main.Function.Pos()))
	}
	if !complete {
		found.Notes = append(found.Notes, fmt.Sprintf(
			"The upstream's main has more than %d paths. Those tried all serve this provider; check that no resource is missing.",
			paths.MaxPaths))
	}
	return found, nil
}
