import path from "node:path";

/** Paths to the declarations of Go files. `goSource` adds the package clause and the imports. */
export type Files = Record<string, string>;

export const modulePath = "example.com/terraform-provider-acme";

const knownImports = [
  ...["context", "errors", "flag", "log", "os"],
  ...["internal/acme", "internal/server", "version"].map((folder) => `${modulePath}/${folder}`),
  ...[
    "sdk/v2/plugin",
    "sdk/v2/helper/schema",
    "framework/provider",
    "framework/providerserver",
    "go/tfprotov5",
    "go/tfprotov6",
    "go/tfprotov5/tf5server",
    "go/tfprotov6/tf6server",
    "mux/tf5muxserver",
    "mux/tf6muxserver",
    "mux/tf5to6server",
    "mux/tf6to5server",
  ].map((library) => `github.com/hashicorp/terraform-plugin-${library}`),
];

/** Completes a file, keeping its line numbers. A body may start with a build constraint or imports of its own. */
export function goSource(file: string, body: string): string {
  const [, constraint = "", rest = ""] = /^(\/\/go:build .*\n)?([^]*)$/.exec(body) ?? [];
  const name = path.posix.basename(file) === "main.go" ? "main" : path.posix.basename(path.posix.dirname(file));
  const ownImports = /^import .*/.exec(rest)?.[0] ?? "";
  const imports = knownImports.filter((known) => {
    const short = path.posix.basename(known);
    return new RegExp(`\\b${short}\\.[A-Z]`).test(rest) && !ownImports.includes(`/${short}"`);
  });
  return `${constraint && `${constraint}\n`}package ${name}; ${imports.map((known) => `import "${known}"; `).join("")}${rest}\n`;
}

/** The constructors that most of the mains choose from. */
export const providerPackage: Files = {
  "internal/acme/acme.go": `
    const Name = "acme/acme"
    var Agent string
    type Option func(*schema.Provider)
    type Config struct { Region string; Debug bool }
    func Region(name string) Option { return nil }
    func Register(p *schema.Provider) error { return nil }
    func Resources() map[string]*schema.Resource { return nil }

    func Provider() *schema.Provider { return hidden() }
    func Versioned(version string) *schema.Provider { return hidden() }
    func With(first any, rest ...any) *schema.Provider { return hidden() }
    func Fallible(ctx context.Context) (*schema.Provider, error) { return hidden(), nil }
    func (c Config) Build() *schema.Provider { return hidden() }
    func hidden() *schema.Provider { return &schema.Provider{} }

    type Plugin struct { Version string }
    func (p *Plugin) Configure() {}
    func (p *Plugin) Resources() {}
    func (p *Plugin) DataSources() {}
    func Framework() provider.Provider { return &Plugin{} }
    func Factory(version string) func() provider.Provider { return Framework }
    func Secondary(primary *schema.Provider) provider.Provider { return &Plugin{} }`,
};

/** A main that runs the statements, then serves the SDK provider that the expression gives. */
export function serveSdk(expression: string, statements = ""): string {
  return `func main() { ${statements}
    plugin.Serve(&plugin.ServeOpts{ProviderFunc: func() *schema.Provider { return ${expression} }})
  }`;
}

/** A main that runs the statements, then serves a mux of the arguments. */
export function serveMux(halves: string, statements = ""): string {
  return `func main() { ctx := context.Background(); ${statements}
    mux, err := tf5muxserver.NewMuxServer(ctx, ${halves})
    if err != nil { log.Fatal(err) }
    tf5server.Serve("example.com/acme/acme", mux.ProviderServer)
  }`;
}

export const sdkHalf = "acme.Provider().GRPCProvider";
export const frameworkHalf = "providerserver.NewProtocol5(acme.Framework())";
export const factories = "[]func() tfprotov5.ProviderServer";
