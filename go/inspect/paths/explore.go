package paths

import (
	"go/token"
	"slices"

	"inspect/problem"
	"inspect/source"
)

// MaxPaths is how many paths are tried at most.
const MaxPaths = 1024

// Explore visits one path for each way that the undecided conditions can go. It stops at the first problem that visit
// returns, and tells whether every path was tried.
func Explore(mod *source.Module, visit func(*Path) *problem.Problem) (complete bool, cause *problem.Problem) {
	scripts := [][]bool{nil}
	for tried := 0; len(scripts) > 0 && tried < MaxPaths; tried++ {
		path := &Path{Module: mod, script: scripts[0]}
		if cause := visit(path); cause != nil {
			return false, cause
		}
		scripts = append(scripts[1:], path.otherScripts()...)
	}
	return len(scripts) == 0, nil
}

// otherScripts lists the paths that branch off this one after its own script ran out.
func (p *Path) otherScripts() [][]bool {
	var scripts [][]bool
	var answers []bool
	for i, made := range p.choices[:min(len(p.choices), MaxPaths)] {
		if i >= len(p.script) {
			scripts = append(scripts, append(slices.Clone(answers), false))
		}
		answers = append(answers, made.taken)
	}
	return scripts
}

// Fork gives the first condition that two paths answer differently.
func (p *Path) Fork(other *Path) token.Pos {
	for i := range min(len(p.choices), len(other.choices)) {
		if p.choices[i] != other.choices[i] {
			return p.choices[i].at
		}
	}
	return token.NoPos
}
