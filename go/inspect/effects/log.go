// Package effects records the statements that change a value after it was made, and replays them when it is looked into.
package effects

import (
	"go/token"
	"path"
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

	// These describe an effect that may set up a package.
	Package   string
	IsNeeded  bool // even if nothing else of the package is used
	IsImport  bool
	Importer  string // the package that has this import
	Undecided bool
}

// A Log holds the effects of one path, in their order.
type Log struct {
	mod       *source.Module
	All       []*Effect
	followed  map[*source.Package]bool
	undecided int // enclosing branches that may not be taken
}

func NewLog(mod *source.Module) *Log { return &Log{mod: mod, followed: map[*source.Package]bool{}} }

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

// RecordChange keeps a statement that changes a built value, or a variable of a package.
func (l *Log) RecordChange(changed value.Value, statement *value.Code, at token.Pos) {
	if owner := value.OwnerOf(changed); value.IsBuilt(owner) {
		l.All = append(l.All, &Effect{Statement: statement, Targets: []value.Value{owner}, At: at})
	} else if pkg := value.PackageOf(owner); pkg != "" {
		l.RecordSetup(pkg, statement, at)
	}
}

// RecordSetup keeps an assignment to a variable of a package.
func (l *Log) RecordSetup(pkg string, statement *value.Code, at token.Pos) {
	if servesOnlyMain(pkg) {
		return
	}
	l.All = append(l.All, &Effect{
		Statement: statement, At: at, Package: pkg, IsNeeded: true, Undecided: l.undecided > 0,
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
	if pkg := written.Call.Package; l.mod.Header(pkg) != nil {
		made.Package = pkg
	} else if pkg != "" && len(targets) == 0 && (pkg == "os" || !l.mod.IsStandard(pkg)) && !servesOnlyMain(pkg) {
		made.Package, made.IsNeeded = pkg, true
	}
	l.All = append(l.All, made)
}

func (l *Log) onlyReads(written *value.Code) bool {
	if callee, ok := written.Parts[0].(*value.Code); ok && slices.Contains(callee.Parts, value.Value(".InternalValidate")) {
		return true
	}
	pkg := written.Call.Package
	if callee, ok := written.Parts[0].(*value.Code); ok && pkg == "os" {
		return !slices.Contains([]string{"Setenv", "Unsetenv", "Clearenv", "Chdir"}, callee.External.Name)
	}
	return l.mod.IsStandard(pkg) && pkg != "maps" && pkg != "encoding/json"
}

func (l *Log) IsChanged(target value.Value) bool {
	return slices.ContainsFunc(l.All, func(e *Effect) bool { return slices.Contains(e.Targets, target) })
}

// servesOnlyMain tells the packages whose settings concern the command line or the log, which are the plugin's own.
func servesOnlyMain(pkg string) bool {
	return slices.Contains([]string{"flag", "pflag", "log", "slog"}, path.Base(pkg))
}

// KeepInits keeps what runs when a package is imported, since the code that is followed in it no longer imports it.
// A blank import is one way to register resources, or a driver.
func (l *Log) KeepInits(followed *source.Package) {
	if l.followed[followed] {
		return
	}
	l.followed[followed] = true
	keep := func(pkg string) {
		l.All = append(l.All, &Effect{Package: pkg, IsImport: true, Importer: followed.Path})
	}
	if followed.Name != "main" && len(followed.Inits) > 0 {
		keep(followed.Path)
		return
	}
	for _, f := range followed.Files {
		for _, spec := range f.Syntax.Imports {
			if pkg := source.PathOf(spec); spec.Name != nil && spec.Name.Name == "_" && pkg != "embed" && pkg != "unsafe" {
				keep(pkg)
			}
		}
	}
}
