package main

import (
	"go/ast"
	"go/constant"
	"go/token"
)

// A value is what an expression stands for: a *code, *function, *record, *list, *pointer, *server, tuple or namespace.
type value any

// A code is a value that is known by the Go expression that gives it.
type code struct {
	parts      []value // strings, and the values to write between them
	typ        typeRef
	at         token.Pos
	constant   constant.Value
	precedence int   // of the outermost operator; 0 without one
	base       value // the value that this is a field or an element of
	external   externalName
	call       *pendingCall
	result     *result
	locals     []string // names that quoted source declares
	captures   bool     // quoted source that may run many times, so what it uses must be built outside it
	note       string   // for the user, if the expression is written out
	problem    *problem // why the expression cannot be written out

	// expand looks behind the expression, into a function's body or at a variable's initial value. It is put off
	// because the expression is the better answer wherever it is enough.
	expand   func() value
	expanded value
}

// An externalName is a top-level name outside the upstream's module.
type externalName struct{ path, name string }

// A pendingCall is a call that was written down instead of followed.
type pendingCall struct {
	inputs   []value // the receiver and the arguments
	pkg      string  // of a top-level function
	recorded bool
}

// A result is one of the several that a call gives.
type result struct {
	of          *code
	index, size int
	endsInError bool
}

type function struct {
	signature *ast.FuncType
	body      *ast.BlockStmt
	scope     *scope
	declared  *declaration // nil for a function literal
	literal   *ast.FuncLit
	receiver  value
}

// A record is a struct, or a map, with known contents.
type record struct {
	typ       typeRef
	spelling  value // of the type; "" inside a literal that implies it
	entries   []entry
	isPointer bool
	at        token.Pos
	behind    *code // the call that was expanded to this record
}

type entry struct {
	field string
	key   value // instead of field, in a map
	value value
}

type list struct {
	spelling value
	elements []value
	isNil    bool
}

type pointer struct{ to *variable }

// A server is a protocol server or a factory of one: the difference never matters here.
type server struct{ providers []provider }

type provider struct {
	framework string
	value     value
}

type tuple []value

func first(v value) value {
	if several, ok := v.(tuple); ok && len(several) > 0 {
		return several[0]
	}
	return v
}

// A namespace is an imported package, by path.
type namespace string

var (
	nilValue        = text("nil")
	upstreamVersion = text("upstreamVersion")
	mustFunction    = text("must")
	background      = text(namespace("context"), ".Background()")
)

func text(parts ...value) *code { return &code{parts: parts} }

func literal(c constant.Value) *code { return &code{parts: []value{c.ExactString()}, constant: c} }

func constantOf(v value) constant.Value {
	if c, ok := v.(*code); ok && c.constant != nil {
		return c.constant
	}
	return constant.MakeUnknown()
}

func stringOf(v value) (string, bool) {
	if c := constantOf(v); c.Kind() == constant.String {
		return constant.StringVal(c), true
	}
	return "", false
}

func typeOf(v value) typeRef {
	switch v := v.(type) {
	case *code:
		return v.typ
	case *record:
		return v.typ
	case *pointer:
		return typeOf(v.to.value)
	case *function:
		return typeRef{v.signature, v.scope.file}
	}
	return typeRef{}
}

// ownerOf gives the value that changes when v does.
func ownerOf(v value) value {
	switch v := v.(type) {
	case *code:
		if v.base != nil {
			return ownerOf(v.base)
		}
	case *pointer:
		return v.to.value
	}
	return v
}

// isBuilt reports whether v has an identity: writing it out twice would make two of it.
func isBuilt(v value) bool {
	switch v := v.(type) {
	case *code:
		return v.call != nil || v.result != nil
	case *record:
		return true
	}
	return false
}

// operand puts v in parentheses if it binds less tightly than the operator that it is given to.
func operand(v value, precedence int) value {
	own := 0
	switch v := v.(type) {
	case *code:
		own = v.precedence
	case *pointer:
		own = token.UnaryPrec
	case *record:
		if v.isPointer {
			own = token.UnaryPrec
		}
	}
	if own != 0 && own < precedence {
		return parenthesized{v}
	}
	return v
}

// A parenthesized part loses its parentheses again if the value gets a name.
type parenthesized struct{ value value }

func (r *record) get(name string) value {
	for _, entry := range r.entries {
		if entry.field == name {
			return entry.value
		}
	}
	return nil
}

func (r *record) set(name string, v value) {
	for i := range r.entries {
		if r.entries[i].field == name {
			r.entries[i].value = v
			return
		}
	}
	r.entries = append(r.entries, entry{field: name, value: v})
}

func commaSeparated(values []value) []value {
	var parts []value
	for i, v := range values {
		if i > 0 {
			parts = append(parts, ", ")
		}
		parts = append(parts, v)
	}
	return parts
}
