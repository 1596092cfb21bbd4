// Package value models what the upstream's expressions stand for, without running them.
package value

import (
	"go/ast"
	"go/constant"
	"go/token"

	"inspect/problem"
	"inspect/source"
)

// A Value is what an expression stands for: a *Code, *Function, *Record, *List, *Pointer, *Server, Tuple or Namespace.
type Value any

// A Code is a value that is known by the Go expression that gives it.
type Code struct {
	Parts      []Value // strings, and the values to write between them
	Type       source.Type
	At         token.Pos
	Constant   constant.Value
	Precedence int   // of the outermost operator; 0 without one
	Base       Value // the value that this is a field or an element of
	External   ExternalName
	Call       *PendingCall
	Result     *Result
	Locals     []string         // names that quoted source declares
	Captures   bool             // quoted source that may run many times, so what it uses must be built outside it
	Note       string           // for the user, if the expression is written out
	Problem    *problem.Problem // why the expression cannot be written out

	// Expand looks behind the expression, into a function's body or at a variable's initial value. It is put off
	// because the expression is the better answer wherever it is enough.
	Expand   func() Value
	Expanded Value

	name string // what the upstream calls it
}

// An ExternalName is a top-level name outside the upstream's module.
type ExternalName struct{ Path, Name string }

// A PendingCall is a call that was written down instead of followed.
type PendingCall struct {
	Inputs   []Value // the receiver and the arguments
	Package  string  // of a top-level function
	Recorded bool
}

// A Result is one of the several that a call gives.
type Result struct {
	Of          *Code
	Index, Size int
	EndsInError bool
}

// A Function is one whose body is at hand.
type Function struct {
	Signature *ast.FuncType
	Body      *ast.BlockStmt
	Scope     *Scope
	Declared  *source.Declaration // nil for a function literal
	Literal   *ast.FuncLit
	Quote     func() *Code // spells a literal, with what its names stand for by then
	Receiver  Value
}

// A List is a slice or an array with known elements.
type List struct {
	Spelling Value
	Elements []Value
	IsNil    bool
}

// A Pointer is the address of a variable.
type Pointer struct{ To *Variable }

// A Server is a protocol server or a factory of one: the difference never matters here.
type Server struct{ Providers []Provider }

// A Provider is a value that one of the frameworks can serve.
type Provider struct {
	Framework string
	Value     Value
}

// A Tuple is the results of a call that has several, or none.
type Tuple []Value

// First gives the first of several results, and any other value as it is.
func First(v Value) Value {
	if several, ok := v.(Tuple); ok && len(several) > 0 {
		return several[0]
	}
	return v
}

// A Namespace is an imported package, by path.
type Namespace string

var (
	Nil             = Text("nil")
	UpstreamVersion = Text("upstreamVersion")
	Background      = Text(Namespace("context"), ".Background()")
)

// Text is the code made of these parts.
func Text(parts ...Value) *Code { return &Code{Parts: parts} }

func Literal(c constant.Value) *Code { return &Code{Parts: []Value{c.ExactString()}, Constant: c} }

// ConstantOf gives the value's constant, or an unknown one.
func ConstantOf(v Value) constant.Value {
	if c, ok := v.(*Code); ok && c.Constant != nil {
		return c.Constant
	}
	return constant.MakeUnknown()
}

func StringOf(v Value) (string, bool) {
	if c := ConstantOf(v); c.Kind() == constant.String {
		return constant.StringVal(c), true
	}
	return "", false
}

func TypeOf(v Value) source.Type {
	switch v := v.(type) {
	case *Code:
		return v.Type
	case *Record:
		return v.Type
	case *Pointer:
		return TypeOf(v.To.Value)
	case *Function:
		return v.Scope.Type(v.Signature)
	}
	return source.Type{}
}

// OwnerOf gives the value that changes when v does.
func OwnerOf(v Value) Value {
	switch v := v.(type) {
	case *Code:
		if v.Base != nil {
			return OwnerOf(v.Base)
		}
	case *Pointer:
		return v.To.Value
	}
	return v
}

// IsBuilt reports whether v has an identity: writing it out twice would make two of it.
func IsBuilt(v Value) bool {
	switch v := v.(type) {
	case *Code:
		return v.Call != nil || v.Result != nil
	case *Record:
		return true
	}
	return false
}

func CommaSeparated(values []Value) []Value {
	var parts []Value
	for i, v := range values {
		if i > 0 {
			parts = append(parts, ", ")
		}
		parts = append(parts, v)
	}
	return parts
}

// Failure stands for any error that the upstream makes itself, and Succeeded for one that a call might return.
var (
	Failure   = Text(Namespace("errors"), `.New("failed")`)
	Succeeded = Nil
)

func IsServer(v Value) bool {
	_, is := v.(*Server)
	return is
}

func (f *Function) Importable() bool {
	return f.Declared != nil && f.Declared.Importable()
}
