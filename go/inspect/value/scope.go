package value

import (
	"go/ast"

	"inspect/source"
)

// A Scope holds the variables that one block declares.
type Scope struct {
	Variables map[string]*Variable
	Parent    *Scope
	File      *source.File
}

type Variable struct {
	Name   string
	Value  Value
	Loops  int  // the tracer's count where it was declared
	Pinned bool // holds the version, whatever the upstream assigns to it
}

func (s *Scope) Child() *Scope {
	return &Scope{Variables: map[string]*Variable{}, Parent: s, File: s.File}
}

func (s *Scope) Find(name string) *Variable {
	for ; s != nil; s = s.Parent {
		if found := s.Variables[name]; found != nil {
			return found
		}
	}
	return nil
}

// NewScope is the scope of a file, before any function declares a name in it.
func NewScope(f *source.File) *Scope { return &Scope{Variables: map[string]*Variable{}, File: f} }

// Type reads an expression as a type of the scope's file.
func (s *Scope) Type(expr ast.Expr) source.Type { return source.Type{Expr: expr, File: s.File} }
