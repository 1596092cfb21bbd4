package main

import (
	"fmt"
	"go/ast"
	"go/constant"
	"slices"
	"strings"
)

// libraryCall gives the result of a call outside the upstream whose meaning is known, or nil.
func (t *tracer) libraryCall(callee externalName, args []value, here site) value {
	path, name := callee.path, callee.name
	switch {
	case path == "":
		return t.builtinCall(name, args, here)
	case isFlagPackage(path):
		return t.flagCall(callee, args, here)
	case path == "os" && name == "Exit",
		path == "log" && (strings.HasPrefix(name, "Fatal") || strings.HasPrefix(name, "Panic")):
		panic(ending{})
	case path == "errors" && name == "New", path == "fmt" && name == "Errorf":
		return failure
	case path == "context" && (name == "Background" || name == "TODO"):
		return background
	case path == "context" && slices.Contains([]string{"WithCancel", "WithTimeout", "WithDeadline"}, name) && len(args) > 0,
		path == "os/signal" && name == "NotifyContext" && len(args) > 0:
		// The bridge decides how long the provider lives.
		return tuple{args[0], t.unknown(here.at, "cancels a context")}
	case path == "fmt" && name == "Sprintf":
		return t.sprintf(args, here)
	}
	return t.terraformCall(callee, args, here)
}

func (t *tracer) builtinCall(name string, args []value, here site) value {
	if name == "panic" {
		panic(ending{})
	}
	if len(args) == 0 {
		return nil
	}
	known, ok := args[0].(*list)
	if name == "append" && args[0] == nilValue {
		known, ok = &list{spelling: t.unknown(here.at, "is a list of unknown type")}, true
	}
	switch {
	case ok && name == "append" && !here.spread:
		return &list{spelling: known.spelling, elements: slices.Concat(known.elements, args[1:])}
	case ok && name == "len":
		return literal(constant.MakeInt64(int64(len(known.elements))))
	case ok && name == "copy":
		known.elements = append(known.elements, t.unknown(here.at, "is copied from another list"))
	}
	return nil
}

// allocation evaluates new and make, whose first argument is a type. It returns nil for any other call.
func (t *tracer) allocation(builtin string, expr *ast.CallExpr, s *scope) value {
	if builtin != "new" && builtin != "make" {
		return nil
	}
	typ := typeRef{expr.Args[0], s.file}
	switch zero := t.zero(typ, expr.Pos()).(type) {
	case *record:
		zero.isPointer = true
		return zero
	case *list:
		if builtin == "new" || len(expr.Args) < 2 {
			break
		}
		size, exact := constant.Int64Val(constant.ToInt(constantOf(t.evaluate(expr.Args[1], s))))
		if exact && size >= 0 && size < maxDepth {
			unset := t.unknown(expr.Pos(), "is never set")
			return &list{spelling: zero.spelling, elements: slices.Repeat([]value{unset}, int(size))}
		}
	}
	return nil
}

// flagCall gives each flag its default, since Terraform starts a provider without arguments.
func (t *tracer) flagCall(callee externalName, args []value, here site) value {
	if callee.name == "NewFlagSet" {
		return namespace(callee.path) // a set has the same methods as the package has functions
	}
	kind, hasShorthand := strings.CutSuffix(callee.name, "P")
	kind, isBound := strings.CutSuffix(kind, "Var")
	size := 3
	for _, extra := range []bool{hasShorthand, isBound} {
		if extra {
			size++
		}
	}
	if len(args) != size || kind != "Duration" && basicZero(strings.ToLower(kind)) == nil {
		return nil
	}

	flagName, _ := stringOf(args[0])
	if isBound {
		flagName, _ = stringOf(args[1])
	}
	initial := args[size-2]
	if plain, ok := initial.(*code); ok && plain != upstreamVersion {
		initial = &code{
			parts: []value{plain}, constant: plain.constant, precedence: plain.precedence,
			note: fmt.Sprintf("The upstream's -%s flag (%s) is replaced by its default.", flagName, t.mod.where(here.at)),
		}
	}
	if !isBound {
		return &pointer{&variable{name: flagName, value: initial}}
	}
	if target, ok := args[0].(*pointer); ok {
		t.store(target.to, initial, here.at)
	} else if target, ok := args[0].(*code); ok && target.base != nil {
		t.note("The default of the upstream's -%s flag (%s) is not applied.", flagName, t.mod.where(here.at))
	}
	return tuple{}
}

// sprintf keeps the call, and works out its text where it can because addresses are often made this way.
func (t *tracer) sprintf(args []value, here site) value {
	written := t.writeCall(text(namespace("fmt"), ".Sprintf"), args, here)
	written.call = nil
	var texts []any
	for _, arg := range args {
		content, ok := stringOf(arg)
		if !ok {
			return written
		}
		texts = append(texts, content)
	}
	if len(texts) > 0 {
		written.constant = constant.MakeString(fmt.Sprintf(texts[0].(string), texts[1:]...))
	}
	return written
}
