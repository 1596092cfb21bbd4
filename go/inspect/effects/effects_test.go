package effects

import (
	"fmt"
	"go/token"
	"slices"
	"testing"

	"inspect/sourcetest"
	"inspect/value"
)

const ownPackage = sourcetest.Path + "/acme"

func call(pkg string, inputs ...value.Value) *value.Code {
	return &value.Code{Parts: []value.Value{"f()"}, Call: &value.PendingCall{Package: pkg, Inputs: inputs}}
}

func TestLog(t *testing.T) {
	mod := sourcetest.Main(t, "").Module
	built, statement := call(ownPackage), value.Text("statement")
	field := value.Selector(mod, built, "Field", token.NoPos)
	variableOf := func(pkg string) value.Value { return value.Text(value.Namespace(pkg), ".Agent") }
	loop := func() *value.Code { return value.Text("loop") }

	for name, c := range map[string]struct {
		record func(*Log)
		want   []string
	}{
		"a change to a field": {
			func(l *Log) { l.RecordChange(field, statement, 0) }, []string{"statement changes"},
		},
		"a change to the upstream's variable": {
			func(l *Log) { l.RecordChange(variableOf(ownPackage), statement, 0) }, []string{"statement sets up"},
		},
		"a change to another module's variable": {
			func(l *Log) { l.RecordChange(variableOf("example.org/other"), statement, 0) },
			[]string{"statement"},
		},
		"a change to the command line's help": {func(l *Log) { l.RecordChange(variableOf("flag"), statement, 0) }, nil},
		"a call that only reads":              {func(l *Log) { l.RecordCall(call("log", built)) }, nil},
		"a call that copies into a map, met twice": {
			func(l *Log) { copying := call("maps", field); l.RecordCall(copying); l.RecordCall(copying) },
			[]string{"statement changes"},
		},
		"a call in a branch": {
			func(l *Log) { l.Perhaps(func() { l.RecordCall(call(ownPackage)) }); l.RecordCall(call(ownPackage)) },
			[]string{"statement sets up perhaps", "statement sets up"},
		},
		"a loop that changes a value": {
			func(l *Log) { l.RecordLoop(0, func() { l.RecordChange(field, statement, 0) }, loop) },
			[]string{"loop changes"},
		},
		"a loop that changes none": {func(l *Log) { l.RecordLoop(0, func() { l.RecordCall(call(ownPackage)) }, loop) }, nil},
	} {
		log := NewLog(mod)
		c.record(log)
		var got []string
		for _, effect := range log.All {
			got = append(got, describe(effect, built))
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func describe(effect *Effect, built value.Value) string {
	description := "statement"
	if effect.Statement.Parts[0] == "loop" {
		description = "loop"
	}
	if slices.Contains(effect.Targets, built) {
		description += " changes"
	}
	if effect.Package == ownPackage {
		description += " sets up"
	}
	if effect.Undecided {
		description += " perhaps"
	}
	return description
}

func TestOpenFollowsEachCallThatChangedTheValueOnce(t *testing.T) {
	log := NewLog(sourcetest.Main(t, "").Module)
	inside, builder, followed := &value.Record{}, call(ownPackage), 0
	builder.Expand = func() value.Value { return inside }
	add := call(ownPackage, builder)
	add.Expand = func() value.Value { followed++; return value.Tuple{} }
	log.RecordCall(add)

	state := func() string { return fmt.Sprintf("followed %d, on record %t", followed, log.IsChanged(builder)) }
	if got, want := state(), "followed 0, on record true"; got != want {
		t.Errorf("before: %s, want %s", got, want)
	}
	for range 2 {
		if got := log.Open(builder); got != value.Value(inside) {
			t.Errorf("opened to %v, want the record", got)
		}
	}
	if got, want := state(), "followed 1, on record false"; got != want {
		t.Errorf("after: %s, want %s", got, want)
	}
}
