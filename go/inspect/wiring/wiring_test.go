package wiring

import (
	"strings"
	"testing"

	"inspect/effects"
	"inspect/paths"
	"inspect/sourcetest"
	"inspect/terraform"
	"inspect/value"
)

func call(pkg, name string, args ...value.Value) *value.Code {
	written := value.Text(value.Namespace(pkg), "."+name+"(", value.Text(value.CommaSeparated(args)...), ")")
	written.Call = &value.PendingCall{Package: pkg, Inputs: args}
	return written
}

func named(name string, v value.Value) value.Value {
	value.SetVariableName(v, name)
	return v
}

// show gives the imports, the statements and the expressions, or the problem.
func show(t *testing.T, provider value.Value, calls ...value.Value) string {
	mod := sourcetest.Main(t, "").Module
	log := effects.NewLog(mod)
	for _, each := range calls {
		log.RecordCall(each)
	}
	var wired Wiring
	cause := paths.UntilEnd(func() {
		wired = Write([]value.Provider{{Framework: terraform.SDKv2, Value: provider}}, paths.New(mod), log)
	})
	if cause != nil {
		return cause.Message
	}
	var lines []string
	for _, each := range wired.Imports {
		lines = append(lines, "import "+each.Name)
	}
	return strings.Join(append(append(lines, wired.Statements...), wired.Servers[0].Expression), "; ")
}

func TestWrite(t *testing.T) {
	const p = "example.org/p"
	client, reserved, changed := named("client", call(p, "Client")), named("info", call(p, "Info")), call(p, "New")
	endless := value.Text()
	endless.Parts = []value.Value{endless}

	for name, c := range map[string]struct {
		provider value.Value
		calls    []value.Value
		want     string
	}{
		"a value that is used once": {call(p, "New", client), nil, "import p; p.New(p.Client())"},
		"a value that is shared": {
			call(p, "New", client, client), nil, "import p; client := p.Client(); p.New(client, client)",
		},
		"a name that is reserved": {
			call(p, "New", reserved, reserved), nil, "import p; shared := p.Info(); p.New(shared, shared)",
		},
		"the address of a call's result": {
			call(p, "New", &value.Pointer{To: &value.Variable{Value: client}}), nil,
			"import p; client := p.Client(); p.New(&client)",
		},
		"a result beside an error": {
			&value.Code{Result: &value.Result{Of: call(p, "New"), Size: 2, EndsInError: true}}, nil,
			"import p; must(p.New())",
		},
		"packages of one name": {
			call(p, "New", call("example.org/v2beta/p", "Option")), nil,
			"import p; import v2betap; p.New(v2betap.Option())",
		},
		"only the calls that change the provider": {
			changed, []value.Value{call(p, "Extend", changed), call(p, "Close", client)},
			"import p; shared := p.New(); p.Extend(shared); shared",
		},
		"a value that contains itself": {endless, nil, "The provider is built from a value that contains itself."},
		"a server": {
			call(p, "New", &value.Server{}), nil,
			"The provider is built from a protocol server, which the bridge does not make.",
		},
	} {
		if got := show(t, c.provider, c.calls...); got != c.want {
			t.Errorf("%s:\n got %s\nwant %s", name, got, c.want)
		}
	}
}
