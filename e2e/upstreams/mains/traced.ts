import { factories, type Files, frameworkHalf, modulePath, sdkHalf, serveMux, serveSdk } from "./source.js";

interface Traced {
  trait: string;
  files: Files;
  servers: string[];
  statements?: string[];
  imports?: string[];
  note?: string;
}

const sdk = ["sdkv2 acme.Provider()"];
const both = [...sdk, "pf acme.Framework()"];

const serving: Traced[] = [
  {
    trait: "options assigned field by field, and a debug branch",
    files: { "main.go": `func main() {
      var opts plugin.ServeOpts
      opts.ProviderFunc = acme.Provider
      if os.Getenv("DEBUG") != "" { plugin.Debug(context.TODO(), "a/b", &opts); return }
      plugin.Serve(&opts)
    }` },
    servers: sdk,
  },
  {
    trait: "the first SDK",
    files: { "main.go": `import "github.com/hashicorp/terraform-plugin-sdk/plugin"
      func main() { plugin.Serve(&plugin.ServeOpts{ProviderFunc: acme.Provider}) }` },
    servers: ["sdkv1 acme.Provider()"],
  },
  {
    trait: "a gRPC server of the SDK",
    files: { "main.go": `func main() { plugin.Serve(&plugin.ServeOpts{
      GRPCProviderFunc: func() tfprotov5.ProviderServer { return schema.NewGRPCProviderServer(acme.Provider()) },
    }) }` },
    servers: sdk,
  },
  {
    trait: "a method of another package that serves",
    files: {
      "main.go": `func main() { if err := server.New(acme.Provider).Run(); err != nil { os.Exit(1) } }`,
      "internal/server/server.go": `type App struct { build func() *schema.Provider }
        func New(build func() *schema.Provider) *App { return &App{build} }
        func (a *App) Run() error { plugin.Serve(&plugin.ServeOpts{ProviderFunc: a.build}); return nil }`,
    },
    servers: sdk,
  },
  {
    trait: "a wrapper that embeds a server",
    files: { "main.go": `type logged struct { tfprotov5.ProviderServer }
      func main() { tf5server.Serve("a", func() tfprotov5.ProviderServer { return &logged{${sdkHalf}()} }) }` },
    servers: sdk,
    note: "wraps its server in logged",
  },
  {
    trait: "a constructor in another module",
    files: { "main.go": `import "example.org/other/v2"
      func main() { providerserver.Serve(context.Background(), other.New("x"), providerserver.ServeOpts{}) }` },
    servers: [`pf other.New("x")()`],
    imports: ["other"],
  },
];

const muxes: Traced[] = [
  {
    trait: "a mux of appended and upgraded servers, built by a helper with several results",
    files: {
      "main.go": `func main() {
        factory, _, err := server.Build(context.Background())
        if err != nil { panic(err) }
        plugin.Serve(&plugin.ServeOpts{GRPCProviderV6Func: factory})
      }`,
      "internal/server/server.go": `func Build(ctx context.Context) (func() tfprotov6.ProviderServer, int, error) {
        var all []func() tfprotov6.ProviderServer
        all = append(all, providerserver.NewProtocol6(acme.Framework()))
        for _, old := range (${factories}{${sdkHalf}}) {
          upgraded, err := tf5to6server.UpgradeServer(ctx, old)
          if err != nil { return nil, 0, err }
          all = append(all, func() tfprotov6.ProviderServer { return upgraded })
        }
        if os.Getenv("BROKEN") != "" { return nil, 0, errors.New("broken") }
        mux, err := tf6muxserver.NewMuxServer(ctx, all...)
        return func() tfprotov6.ProviderServer { return mux.ProviderServer() }, 2, err
      }`,
    },
    servers: both,
  },
  {
    trait: "a downgraded server",
    files: { "main.go": serveMux(`${sdkHalf}, func() tfprotov5.ProviderServer { return down }`,
      `six, _ := providerserver.NewProtocol6WithError(acme.Framework())()
       down, _ := tf6to5server.DowngradeServer(ctx, func() tfprotov6.ProviderServer { return six })`) },
    servers: both,
  },
  {
    trait: "the old mux",
    files: { "main.go": `import tfmux "github.com/hashicorp/terraform-plugin-mux"
      func main() {
        factory, _ := tfmux.NewSchemaServerFactory(context.Background(), ${sdkHalf}, ${frameworkHalf})
        tf5server.Serve("a", func() tfprotov5.ProviderServer { return factory.Server() })
      }` },
    servers: both,
  },
  {
    trait: "a builder that collects servers",
    files: {
      "main.go": serveMux("b.All()...", "b := server.NewBuilder(); b.Add(acme.Framework())"),
      "internal/server/server.go": `type Builder struct { all ${factories} }
        func NewBuilder() *Builder { return &Builder{all: ${factories}{${sdkHalf}}} }
        func (b *Builder) Add(p provider.Provider) { b.all = append(b.all, providerserver.NewProtocol5(p)) }
        func (b *Builder) All() ${factories} { return b.all }`,
    },
    servers: both,
  },
  {
    trait: "a value that both halves share",
    files: { "main.go": serveMux("providerserver.NewProtocol5(acme.Secondary(primary)), primary.GRPCProvider",
      "primary, err := acme.Fallible(ctx)") },
    statements: ["primary := must(acme.Fallible(context.Background()))"],
    servers: ["sdkv2 primary", "pf acme.Secondary(primary)"],
    imports: ["context", "acme"],
  },
  {
    trait: "a constructor of both halves",
    files: {
      "main.go": serveMux("sdk.GRPCProvider, providerserver.NewProtocol5(next)", "sdk, next, err := server.Both()"),
      "internal/server/server.go": "func Both() (*schema.Provider, provider.Provider, error) { return nil, nil, nil }",
    },
    statements: ["sdk, next, err := server.Both()", "if err != nil {\n\tpanic(err)\n}"],
    servers: ["sdkv2 sdk", "pf next"],
  },
  {
    trait: "packages whose names are taken",
    files: {
      "main.go": `import ("${modulePath}/internal/acme"; "${modulePath}/sdk/shim"; next "${modulePath}/next/acme")
        ${serveMux("shim.New(acme.Name).GRPCProvider, providerserver.NewProtocol5(next.New())")}`,
      "sdk/shim/shim.go": "func New(name string) *schema.Provider { return nil }",
      "next/acme/acme.go": "func New() provider.Provider { return nil }",
    },
    servers: ["sdkv2 sdkshim.New(acme.Name)", "pf nextacme.New()"],
    imports: ["acme", "nextacme", "sdkshim"],
  },
];

const constructors: Traced[] = [
  {
    trait: "a struct literal",
    files: { "main.go": `var version string
      ${serveMux("providerserver.NewProtocol5(&acme.Plugin{Version: version})")}` },
    servers: ["pf &acme.Plugin{Version: upstreamVersion}"],
  },
  {
    trait: "a method value",
    files: { "main.go": `func main() {
      config := acme.Config{}
      config.Region = "eu"
      plugin.Serve(&plugin.ServeOpts{ProviderFunc: config.Build})
    }` },
    servers: [`sdkv2 acme.Config{Region: "eu"}.Build()`],
  },
  {
    trait: "functional options through a helper",
    files: { "main.go": `const region = "eu"
      func build(options ...any) *schema.Provider { return acme.With(nil, options...) }
      ${serveSdk("build(acme.Region(region), func(p *schema.Provider) { p.TerraformVersion = region })")}` },
    servers: [`sdkv2 acme.With(nil, acme.Region("eu"), func(p *schema.Provider) { p.TerraformVersion = "eu" })`],
  },
  {
    trait: "flags, constants and the environment",
    files: { "main.go": `const apiVersion = "v3"
      ${serveSdk(`acme.With(debug, apiVersion, acme.Name, os.Getenv("TOKEN"))`,
        `var debug bool; flag.BoolVar(&debug, "debug", false, ""); flag.Parse()`)}` },
    servers: [`sdkv2 acme.With(false, "v3", acme.Name, os.Getenv("TOKEN"))`],
    imports: ["acme", "os"],
    note: "-debug flag",
  },
  {
    trait: "a branch that a flag's default decides",
    files: { "main.go": serveSdk("p", `p := acme.Provider(); if *flag.String("mode", "a", "") == "b" { p = acme.With(1) }`) },
    servers: sdk,
  },
  {
    trait: "a version package",
    files: { "main.go": serveSdk(`acme.With("v" + version.Version)`), "version/version.go": `var Version = "1.2.3"` },
    servers: [`sdkv2 acme.With("v" + upstreamVersion)`],
    imports: ["acme"],
  },
  {
    trait: "a placeholder passed as the version",
    files: { "main.go": `var build = "dev"\n${serveSdk("acme.Versioned(build)")}` },
    servers: ["sdkv2 acme.Versioned(upstreamVersion)"],
  },
  {
    trait: "a provider that is changed after construction",
    files: { "main.go": serveSdk("p", `p := acme.Provider()
      delete(p.ResourcesMap, "acme_old")
      p.ResourcesMap["acme_new"] = nil
      log.Println(p)
      if err := acme.Register(p); err != nil { log.Fatal(err) }
      for name, r := range acme.Resources() {
        p.ResourcesMap[name] = r
      }`) },
    statements: [
      "p := acme.Provider()",
      `delete(p.ResourcesMap, "acme_old")`,
      `p.ResourcesMap["acme_new"] = nil`,
      "if err := acme.Register(p); err != nil {\n\tpanic(err)\n}",
      "for name, r := range acme.Resources() {\n\tp.ResourcesMap[name] = r\n}",
    ],
    servers: ["sdkv2 p"],
  },
  {
    trait: "packages that main sets up",
    files: {
      "main.go": `import _ "${modulePath}/extras"
        var version = "dev"
        func init() { acme.Agent = "acme/" + version }
        ${serveSdk("acme.Provider()")}`,
      "extras/extras.go": "func init() {}",
    },
    statements: [`acme.Agent = "acme/" + upstreamVersion`],
    servers: sdk,
    imports: ["acme", "_"],
  },
  {
    trait: "what main sets up outside its module",
    files: {
      "main.go": `import (_ "embed"; _ "time/tzdata"; _ "example.org/driver"; "example.org/client")
        func init() { schema.DescriptionKind = schema.StringMarkdown }
        ${serveSdk("acme.Provider()", `os.Setenv("MODE", "on"); client.Retries = 3; client.Install(); log.SetFlags(0)`)}`,
    },
    statements: [
      "schema.DescriptionKind = schema.StringMarkdown",
      `os.Setenv("MODE", "on")`,
      "client.Retries = 3",
      "client.Install()",
    ],
    servers: sdk,
    imports: ["acme", "client", "schema", "os", "_", "_"],
  },
  {
    trait: "a setting that depends on the environment",
    files: { "main.go": serveSdk("acme.Provider()", `if os.Getenv("MODE") == "" { os.Setenv("MODE", "on") }`) },
    servers: sdk,
    note: "main.go:1 is left out",
  },
  {
    trait: "a serving package that has an init",
    files: {
      "main.go": "func main() { server.Run() }",
      "internal/server/server.go": `func init() { acme.Agent = "x" }
        ${serveSdk("acme.Provider()").replace("main", "Run")}`,
    },
    servers: sdk,
    imports: ["acme", "_"],
  },
];

/** Upstreams, one for each trait, with the code that must be found in them. */
export const traced = [...serving, ...muxes, ...constructors];
