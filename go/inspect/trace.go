package main

import (
	"fmt"
	"go/token"
	"reflect"
	"slices"
)

// These limits make every trace end, whatever the source does.
const (
	maxPaths = 1024
	maxSteps = 50_000 // on one path
	maxDepth = 48
)

// A tracer follows one path through the upstream's main function.
type tracer struct {
	mod       *module
	globals   map[*declaration]*variable
	names     map[value]string // what the upstream calls each built value
	effects   []*effect
	notes     []string
	script    []bool // the answers to give to the first undecided conditions
	choices   []choice
	literally bool // calls are taken as written, as an override means them
	steps     int
	depth     int
	loops     int // enclosing loops whose number of rounds is unknown
	undecided int // enclosing branches that may not be taken
}

type choice struct {
	at    token.Pos
	taken bool
}

// An ending is thrown to end a path. It is empty if the program would exit without serving.
type ending struct {
	found   *success
	problem *problem
}

func newTracer(mod *module) *tracer {
	return &tracer{mod: mod, globals: map[*declaration]*variable{}, names: map[value]string{}}
}

// traceMain runs main once for each way that its undecided conditions can go, and requires all runs to agree.
func traceMain(mod *module, folder string) (*success, *problem) {
	main := mainFunction(mod, folder)
	var found *success
	var firstChoices []choice
	scripts := [][]bool{nil}
	for paths := 0; len(scripts) > 0 && paths < maxPaths; paths++ {
		t := newTracer(mod)
		t.script, scripts = scripts[0], scripts[1:]
		end := untilEnd(func() { t.runMain(main) })
		switch {
		case end.problem != nil && mod.syntaxError != nil:
			return nil, mod.explainSyntaxError()
		case end.problem != nil:
			return nil, end.problem
		case end.found == nil:
		case found == nil:
			found, firstChoices = end.found, t.choices
		case !reflect.DeepEqual(found.Wiring, end.found.Wiring):
			return nil, newProblem(ambiguous, "What is served depends on the condition at %s, which is decided at run time.",
				mod.where(firstDifference(firstChoices, t.choices)))
		}
		scripts = append(scripts, t.otherScripts()...)
	}
	if found == nil {
		return nil, newProblem(untraceable, "No call that serves a provider could be reached from the main function at %s.",
			mod.where(main.function.Pos()))
	}
	if len(scripts) > 0 {
		found.Notes = append(found.Notes, fmt.Sprintf(
			"The upstream's main has more than %d paths. Those tried all serve this provider; check that no resource is missing.",
			maxPaths))
	}
	found.Main = folder
	return found, nil
}

func untilEnd(run func()) (end ending) {
	defer func() {
		if thrown := recover(); thrown != nil {
			var ok bool
			if end, ok = thrown.(ending); !ok {
				panic(thrown)
			}
		}
	}()
	run()
	return ending{}
}

func (t *tracer) runMain(main *declaration) {
	t.keepBlankImports(main.file.pkg)
	for _, d := range append(slices.Clone(main.file.pkg.inits), main) {
		t.enter(declaredFunction(d, nil), nil, site{at: d.function.Pos()})
	}
}

// choose answers a condition that the source does not decide.
func (t *tracer) choose(at token.Pos) bool {
	taken := len(t.choices) >= len(t.script) || t.script[len(t.choices)]
	t.choices = append(t.choices, choice{at, taken})
	return taken
}

// otherScripts lists the paths that branch off this one after its own script ran out.
func (t *tracer) otherScripts() [][]bool {
	var scripts [][]bool
	var answers []bool
	for i, made := range t.choices[:min(len(t.choices), maxPaths)] {
		if i >= len(t.script) {
			scripts = append(scripts, append(slices.Clone(answers), false))
		}
		answers = append(answers, made.taken)
	}
	return scripts
}

func firstDifference(a, b []choice) token.Pos {
	for i := range min(len(a), len(b)) {
		if a[i] != b[i] {
			return a[i].at
		}
	}
	return token.NoPos
}

func (t *tracer) step(at token.Pos) {
	if t.steps++; t.steps > maxSteps {
		t.fail(untraceable, "The code around %s runs too long to follow.", t.mod.where(at))
	}
}

func (t *tracer) fail(kind, format string, args ...any) {
	panic(ending{problem: newProblem(kind, format, args...)})
}

// unknown makes a value that is a problem only if the provider turns out to depend on it.
func (t *tracer) unknown(at token.Pos, reason string) *code {
	return &code{at: at, problem: newProblem(untraceable, "The provider depends on a value at %s that %s.",
		t.mod.where(at), reason)}
}

func (t *tracer) note(format string, args ...any) {
	if note := fmt.Sprintf(format, args...); !slices.Contains(t.notes, note) {
		t.notes = append(t.notes, note)
	}
}
