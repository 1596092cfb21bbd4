// Package trace steps through Go code with symbolic values. What a call to a library means is left to its caller.
package trace

import (
	"go/token"
	"slices"

	"inspect/effects"
	"inspect/paths"
	"inspect/source"
	"inspect/terraform"
	"inspect/value"
)

// maxDepth bounds how deeply calls nest.
const maxDepth = 48

// A Library gives the meaning of a call to a function outside the upstream, or nil for one that it does not know.
type Library func(t *Tracer, callee value.ExternalName, args []value.Value, here Site) value.Value

// A Tracer follows one path through the upstream's code.
type Tracer struct {
	Module    *source.Module
	Path      *paths.Path
	Effects   *effects.Log
	Literally bool // calls are taken as written, as an override means them

	libraries []Library
	reach     *terraform.Reach
	globals   map[*source.Declaration]*value.Variable
	depth     int
	loops     int // enclosing loops whose number of rounds is unknown
}

// New starts on a path. The first library to know a call decides what it gives.
func New(path *paths.Path, reach *terraform.Reach, libraries ...Library) *Tracer {
	return &Tracer{
		Module: path.Module, Path: path, Effects: effects.NewLog(path.Module),
		libraries: libraries, reach: reach, globals: map[*source.Declaration]*value.Variable{},
	}
}

// RunMain runs the init functions of main's package, then main.
func (t *Tracer) RunMain(main *source.Declaration) {
	for _, d := range append(slices.Clone(main.File.Package.Inits), main) {
		t.enter(declaredFunction(d, nil), nil, Site{At: d.Function.Pos()})
	}
}

func (t *Tracer) unknown(at token.Pos, reason string) *value.Code {
	return value.Unknown(t.Module, at, reason)
}
