package serving

import (
	"strings"
	"testing"

	"inspect/paths"
	"inspect/sourcetest"
	"inspect/terraform"
)

func TestFollow(t *testing.T) {
	for _, c := range []struct{ name, body, want string }{
		{
			"the SDK", `plugin.Serve(&plugin.ServeOpts{ProviderFunc: acme.Provider, ProviderAddr: "a/" + acme.Name})`,
			"a/acme: sdkv2 acme.Provider()",
		},
		{
			"the Plugin Framework",
			`factory := func() provider.Provider { return acme.Framework("1") }
			providerserver.Serve(context.TODO(), factory, providerserver.ServeOpts{Address: "a/b"})`,
			`a/b: pf acme.Framework("1")`,
		},
		{
			"a mux, with the SDK first",
			`next := providerserver.NewProtocol5(acme.Framework("1"))
			mux, _ := tf5muxserver.NewMuxServer(context.TODO(), next, acme.Provider().GRPCProvider)
			tf5server.Serve("a/b", mux.ProviderServer)`,
			`a/b: sdkv2 acme.Provider() pf acme.Framework("1")`,
		},
		{
			"a wrapper", `tf5server.Serve("a/b", func() any { return wrapper{acme.Provider().GRPCProvider()} })`,
			"a/b: sdkv2 acme.Provider()",
		},
		{"an exit", `os.Exit(0); plugin.Serve(&plugin.ServeOpts{ProviderFunc: acme.Provider})`, "nothing"},
		{
			"two providers in the options",
			`plugin.Serve(&plugin.ServeOpts{ProviderFunc: acme.Provider, GRPCProviderFunc: acme.With(1).GRPCProvider})`,
			"The options at main.go:1 name more than one provider.",
		},
		{
			"empty options", `plugin.Serve(&plugin.ServeOpts{})`,
			"The serving call at main.go:1 is given no provider that can be traced.",
		},
	} {
		t.Run(c.name, func(t *testing.T) {
			main := sourcetest.Main(t, "func main() { "+c.body+" }; type wrapper struct{ tfprotov5.ProviderServer }")
			served, cause := Follow(main.Members["main"], paths.New(main.Module), terraform.NewReach(main.Module))
			words := []string{"nothing"}
			if cause != nil {
				words = []string{cause.Message}
			} else if served != nil {
				words = []string{served.Address + ":"}
				for _, server := range served.Wiring.Servers {
					words = append(words, server.Framework, server.Expression)
				}
			}
			if got := strings.Join(words, " "); got != c.want {
				t.Errorf("got %s, want %s", got, c.want)
			}
		})
	}
}
