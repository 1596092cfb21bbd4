package main

import (
	"go/token"
	"slices"
)

// An effect is a statement of the upstream that may have to be repeated for the provider to come out the same.
type effect struct {
	statement *code
	at        token.Pos
	targets   []value // the built values that it may change
	call      *code   // can be followed if the insides of a target turn out to matter

	// These describe an effect that may set up one of the upstream's packages.
	pkg        string
	isAssigned bool // to a variable of the package, rather than a call to a function of it
	isImport   bool
	undecided  bool
}

func (t *tracer) recordChange(changed value, statement *code, at token.Pos) {
	if owner := ownerOf(changed); isBuilt(owner) {
		t.effects = append(t.effects, &effect{statement: statement, targets: []value{owner}, at: at})
	} else if pkg := packageOf(owner); t.mod.header(pkg) != nil {
		t.recordSetup(pkg, statement, at)
	}
}

// packageOf gives the import path of a qualified name, or "".
func packageOf(v value) string {
	if named, ok := v.(*code); ok && len(named.parts) == 2 {
		pkg, _ := named.parts[0].(namespace)
		return string(pkg)
	}
	return ""
}

func (t *tracer) recordSetup(pkg string, statement *code, at token.Pos) {
	t.effects = append(t.effects, &effect{
		statement: statement, at: at, pkg: pkg, isAssigned: true, undecided: t.undecided > 0,
	})
}

// recordCall keeps a call whose results go unused, since it can only have been made for what it changes.
func (t *tracer) recordCall(v value) {
	written, ok := first(v).(*code)
	if ok && written.result != nil {
		written = written.result.of
	}
	if !ok || written.call == nil || written.call.recorded || t.onlyReads(written) {
		return
	}
	written.call.recorded = true
	statement := text(written)
	if written.typ.is("", "error") {
		statement = text("if err := ", written, "; err != nil {\npanic(err)\n}")
	}
	var targets []value
	for _, input := range written.call.inputs {
		if owner := ownerOf(input); isBuilt(owner) {
			targets = append(targets, owner)
		}
	}
	made := &effect{statement: statement, targets: targets, call: written, at: written.at, undecided: t.undecided > 0}
	if t.mod.header(written.call.pkg) != nil {
		made.pkg = written.call.pkg
	}
	t.effects = append(t.effects, made)
}

func (t *tracer) onlyReads(written *code) bool {
	if callee, ok := written.parts[0].(*code); ok && slices.Contains(callee.parts, value(".InternalValidate")) {
		return true
	}
	pkg := written.call.pkg
	return t.mod.isStandard(pkg) && pkg != "maps" && pkg != "encoding/json"
}

func (t *tracer) isChanged(target value) bool {
	return slices.ContainsFunc(t.effects, func(e *effect) bool { return slices.Contains(e.targets, target) })
}

// replayEffects follows the calls that were written down as changing target, now that its insides are looked at.
// Otherwise a server that one of them adds would be missed.
func (t *tracer) replayEffects(target value) {
	for _, each := range slices.Clone(t.effects) {
		if each.call != nil && each.call.expand != nil && slices.Contains(each.targets, target) {
			if t.expand(each.call) != nil {
				each.targets, each.pkg = nil, "" // what the call does is now on record instead
			}
		}
	}
}

func (t *tracer) replayEffectsBehind(closed *code) {
	if made, ok := closed.expanded.(*record); ok {
		made.behind = closed
	}
	if closed.expanded != nil {
		t.replayEffects(closed)
	}
}

// escape forgets the servers that a call which is not followed could change through this argument.
func (t *tracer) escape(arg value, at token.Pos) {
	var exposed []*variable
	switch arg := arg.(type) {
	case *pointer:
		exposed = append(exposed, arg.to)
	case *function:
		if arg.literal != nil {
			for _, name := range changedNames(arg.literal) {
				exposed = append(exposed, t.variableAt(name, arg.scope))
			}
		}
	}
	for _, each := range exposed {
		if each == nil {
			continue
		}
		if _, isList := each.value.(*list); isList || isServer(each.value) || each.value == nilValue {
			each.value = t.unknown(at, "is changed by a call that cannot be followed")
		}
	}
}

// keepBlankImports keeps main's imports of the upstream's own packages that are there for their init functions,
// which is one way to register resources.
func (t *tracer) keepBlankImports(main *sourcePackage) {
	for _, f := range main.files {
		for _, spec := range f.syntax.Imports {
			if spec.Name != nil && spec.Name.Name == "_" && t.mod.header(pathOf(spec)) != nil {
				t.effects = append(t.effects, &effect{pkg: pathOf(spec), isImport: true})
			}
		}
	}
}
