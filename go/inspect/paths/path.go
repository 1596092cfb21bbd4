// Package paths enumerates the ways through code whose conditions are decided at run time, and ends each of them.
package paths

import (
	"fmt"
	"go/token"
	"slices"

	"inspect/problem"
	"inspect/source"
)

type choice struct {
	at    token.Pos
	taken bool
}

// maxSteps makes every path end, whatever the source does.
const maxSteps = 50_000

// A Path is one way through the upstream's code: the answers given to its undecided conditions, and what was
// noted on the way.
type Path struct {
	Module  *source.Module
	script  []bool // the answers to give to the first undecided conditions
	choices []choice
	steps   int
	notes   []string
}

// New starts a path that takes every undecided branch.
func New(mod *source.Module) *Path { return &Path{Module: mod} }

// Choose answers a condition that the source does not decide.
func (p *Path) Choose(at token.Pos) bool {
	taken := len(p.choices) >= len(p.script) || p.script[len(p.choices)]
	p.choices = append(p.choices, choice{at, taken})
	return taken
}

// Step counts one piece of work, and fails a path that has taken too many.
func (p *Path) Step(at token.Pos) {
	if p.steps++; p.steps > maxSteps {
		Fail(problem.Untraceable, "The code around %s runs too long to follow.", p.Module.Where(at))
	}
}

// Note keeps a remark for the user, once.
func (p *Path) Note(format string, args ...any) {
	if note := fmt.Sprintf(format, args...); !slices.Contains(p.notes, note) {
		p.notes = append(p.notes, note)
	}
}

// Notes is never nil, so that it is a list in JSON.
func (p *Path) Notes() []string { return append([]string{}, p.notes...) }
