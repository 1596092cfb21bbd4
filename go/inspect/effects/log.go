// Package effects records the statements that change a value after it was made, and replays them when it is looked into.
package effects

import (
	"go/token"
	"slices"

	"inspect/source"
	"inspect/value"
)

// An Effect is a statement of the upstream that may have to be repeated for the provider to come out the same.
type Effect struct {
	Statement *value.Code
	At        token.Pos
	Targets   []value.Value // the built values that it may change
	call      *value.Code   // can be followed if the insides of a target turn out to matter

	// These describe an effect that may set up one of the upstream's packages.
	Package    string
	IsAssigned bool // to a variable of the package, rather than a call to a function of it
	IsImport   bool
	Undecided  bool
}

// An Log holds the effects of one path, in their order.
type Log struct {
	mod       *source.Module
	All       []*Effect
	undecided int // enclosing branches that may not be taken
}

func NewLog(mod *source.Module) *Log { return &Log{mod: mod} }

// Perhaps runs code that the program may not run.
func (l *Log) Perhaps(run func()) {
	l.undecided++
	defer func() { l.undecided-- }()
	run()
}

// RecordLoop runs the body of a loop whose rounds are unknown. If that changes a built value, the loop as a whole
// takes the place of the body's effects.
func (l *Log) RecordLoop(at token.Pos, body func(), loop func() *value.Code) {
	before := len(l.All)
	l.Perhaps(body)
	var targets []value.Value
	for _, inner := range l.All[before:] {
		targets = append(targets, inner.Targets...)
	}
	l.All = l.All[:before]
	if len(targets) > 0 {
		l.All = append(l.All, &Effect{Statement: loop(), Targets: targets, At: at})
	}
}

// RecordChange keeps a statement that changes a built value, or a variable of one of the upstream's packages.
func (l *Log) RecordChange(changed value.Value, statement *value.Code, at token.Pos) {
	if owner := value.OwnerOf(changed); value.IsBuilt(owner) {
		l.All = append(l.All, &Effect{Statement: statement, Targets: []value.Value{owner}, At: at})
	} else if pkg := value.PackageOf(owner); l.mod.Header(pkg) != nil {
		l.RecordSetup(pkg, statement, at)
	}
}

// RecordSetup keeps an assignment to a variable of a package.
func (l *Log) RecordSetup(pkg string, statement *value.Code, at token.Pos) {
	l.All = append(l.All, &Effect{
		Statement: statement, At: at, Package: pkg, IsAssigned: true, Undecided: l.undecided > 0,
	})
}

// RecordCall keeps a call whose results go unused, since it can only have been made for what it changes.
func (l *Log) RecordCall(v value.Value) {
	written, ok := value.First(v).(*value.Code)
	if ok && written.Result != nil {
		written = written.Result.Of
	}
	if !ok || written.Call == nil || written.Call.Recorded || l.onlyReads(written) {
		return
	}
	written.Call.Recorded = true
	statement := value.Text(written)
	if written.Type.Is("", "error") {
		statement = value.Text("if err := ", written, "; err != nil {\npanic(err)\n}")
	}
	var targets []value.Value
	for _, input := range written.Call.Inputs {
		if owner := value.OwnerOf(input); value.IsBuilt(owner) {
			targets = append(targets, owner)
		}
	}
	made := &Effect{Statement: statement, Targets: targets, call: written, At: written.At, Undecided: l.undecided > 0}
	if l.mod.Header(written.Call.Package) != nil {
		made.Package = written.Call.Package
	}
	l.All = append(l.All, made)
}

func (l *Log) onlyReads(written *value.Code) bool {
	if callee, ok := written.Parts[0].(*value.Code); ok && slices.Contains(callee.Parts, value.Value(".InternalValidate")) {
		return true
	}
	pkg := written.Call.Package
	return l.mod.IsStandard(pkg) && pkg != "maps" && pkg != "encoding/json"
}

func (l *Log) IsChanged(target value.Value) bool {
	return slices.ContainsFunc(l.All, func(e *Effect) bool { return slices.Contains(e.Targets, target) })
}

// KeepBlankImports keeps main's imports of the upstream's own packages that are there for their init functions,
// which is one way to register resources.
func (l *Log) KeepBlankImports(main *source.Package) {
	for _, f := range main.Files {
		for _, spec := range f.Syntax.Imports {
			if spec.Name != nil && spec.Name.Name == "_" && l.mod.Header(source.PathOf(spec)) != nil {
				l.All = append(l.All, &Effect{Package: source.PathOf(spec), IsImport: true})
			}
		}
	}
}
