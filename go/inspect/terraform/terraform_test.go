package terraform

import (
	"testing"

	"inspect/source"
	"inspect/sourcetest"
)

func TestTypes(t *testing.T) {
	for _, c := range []struct {
		spelling, framework string
		calls               int
		mentionsServer      bool
	}{
		{"*schema.Provider", SDKv2, 0, false},
		{"plugin.ProviderFunc", SDKv2, 1, false},
		{"func() (*schema.Provider, error)", SDKv2, 1, false},
		{"func(string) *schema.Provider", "", 0, false},
		{"provider.ProviderWithFunctions", PluginFramework, 0, false},
		{"func() func() provider.Provider", PluginFramework, 2, false},
		{"*own", PluginFramework, 0, false},
		{"wrapper", PluginFramework, 0, false},
		{"[]func() tfprotov5.ProviderServer", "", 0, true},
		{"*plugin.ServeOpts", "", 0, true},
		{"string", "", 0, false},
	} {
		t.Run(c.spelling, func(t *testing.T) {
			v := sourcetest.Main(t, `type own struct{}
				func (own) Configure() {}
				func (own) Resources() {}
				func (own) DataSources() {}
				type wrapper struct{ *own }
				var v `+c.spelling).Members["v"]
			typ := source.Type{Expr: v.ValueSpec.Type, File: v.File}
			if framework, calls := Provides(typ); framework != c.framework || calls != c.calls {
				t.Errorf("provides %q after %d calls, want %q after %d", framework, calls, c.framework, c.calls)
			}
			if got := MentionsServer(typ); got != c.mentionsServer {
				t.Errorf("MentionsServer is %t, want %t", got, c.mentionsServer)
			}
		})
	}
}

func TestMayServe(t *testing.T) {
	main := sourcetest.Main(t, `type app struct{}
		func (app) Run() { direct() }
		func direct() { plugin.Serve(nil) }
		func byMethod() { app{}.Run() }
		var held = direct
		func byVariable() { held() }
		func constructs() { acme.Provider() }
		func recursive() { recursive() }`)
	reach := NewReach(main.Module)
	for name, want := range map[string]bool{
		"direct": true, "byMethod": true, "byVariable": true, "constructs": false, "recursive": false,
	} {
		if got := reach.MayServe(main.Members[name]); got != want {
			t.Errorf("%s: got %t, want %t", name, got, want)
		}
	}
}
