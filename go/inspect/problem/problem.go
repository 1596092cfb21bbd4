// Package problem describes why an upstream cannot be wired.
package problem

import "fmt"

// A Problem is why no wiring was found. Its candidates are what the user could choose instead.
type Problem struct {
	Kind       string   `json:"kind"`
	Message    string   `json:"message"`
	Candidates []string `json:"candidates"`
	// Main is the folder of the program that can still be run as a process, if there is one.
	Main string `json:"main,omitempty"`
}

// The kinds of problem.
const (
	NotAProvider = "not-a-provider"
	SeveralMains = "several-mains"
	Ambiguous    = "ambiguous"
	Untraceable  = "untraceable"
	Unimportable = "unimportable"
	BadOverride  = "bad-override"
)

func New(kind, format string, args ...any) *Problem {
	return &Problem{Kind: kind, Message: fmt.Sprintf(format, args...), Candidates: []string{}}
}
