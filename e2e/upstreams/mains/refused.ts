import { factories, type Files, frameworkHalf, sdkHalf, serveMux, serveSdk } from "./source.js";

const oneHalf = `all := ${factories}{${sdkHalf}}`;

/** Upstreams that cannot be wired, with the problem that must be reported for them. */
export const refused: { trait: string; files: Files; kind: string; message: string }[] = [
  {
    trait: "branches that serve different providers",
    files: { "main.go": serveSdk("p", `p := acme.Provider()\nswitch os.Getenv("MODE") { case "b": p = acme.With(1) }`) },
    kind: "ambiguous",
    message: "main.go:2",
  },
  {
    trait: "a half that is added under a condition",
    files: { "main.go": serveMux("all...", `${oneHalf}\nif os.Getenv("NEXT") != "" { all = append(all, ${frameworkHalf}) }`) },
    kind: "ambiguous",
    message: "main.go:2",
  },
  {
    trait: "halves that are added in a loop",
    files: { "main.go": serveMux("all...", `${oneHalf}\nfor range os.Args { all = append(all, ${frameworkHalf}) }`) },
    kind: "untraceable",
    message: "main.go:2 that is changed in a loop",
  },
  {
    trait: "halves that register themselves",
    files: {
      "main.go": serveMux("server.All..."),
      "internal/server/server.go": `var All = ${factories}{${sdkHalf}}
        func init() { All = append(All, ${frameworkHalf}) }`,
    },
    kind: "untraceable",
    message: "other code of its package changes",
  },
  {
    trait: "halves that another package registers",
    files: {
      "main.go": `import _ "example.com/terraform-provider-acme/extras"\n${serveMux("server.All...")}`,
      "internal/server/server.go": `var All = ${factories}{${sdkHalf}}`,
      "extras/extras.go": `func init() { server.All = append(server.All, ${frameworkHalf}) }`,
    },
    kind: "untraceable",
    message: "internal/server/server.go:1",
  },
  {
    trait: "a list of halves that another module may change",
    files: { "main.go": `import "example.org/other"\n${serveMux("all...", `${oneHalf}; other.Extend(&all)`)}` },
    kind: "untraceable",
    message: "main.go:2 that is changed by a call",
  },
  {
    trait: "a half that is added by a callback",
    files: { "main.go": `import "example.org/other"
      ${serveMux("all...", `${oneHalf}; other.Each(func() { all = append(all, ${frameworkHalf}) })`)}` },
    kind: "untraceable",
    message: "main.go:2 that is changed by a call",
  },
  {
    trait: "a half from another module",
    files: { "main.go": `import "example.org/other"\n${serveMux(`${sdkHalf}, other.Server`)}` },
    kind: "untraceable",
    message: "main.go:3",
  },
  {
    trait: "a half written straight on the protocol",
    files: { "main.go": `type raw struct{}\n${serveMux(`${sdkHalf}, func() tfprotov5.ProviderServer { return raw{} }`)}` },
    kind: "untraceable",
    message: "straight on terraform-plugin-go",
  },
  {
    trait: "a mux written by hand",
    files: { "main.go": `type router struct { tfprotov5.ProviderServer; next tfprotov5.ProviderServer }
      func main() { tf5server.Serve("a", func() tfprotov5.ProviderServer { return router{${sdkHalf}(), ${frameworkHalf}()} }) }` },
    kind: "untraceable",
    message: "by its own rules",
  },
  {
    trait: "a provider from before the SDK",
    files: { "main.go": `import "github.com/hashicorp/terraform/plugin"
      func main() { plugin.Serve(&plugin.ServeOpts{ProviderFunc: acme.Provider}) }` },
    kind: "untraceable",
    message: "predates the Terraform Plugin SDK",
  },
  {
    trait: "a provider in package main",
    files: { "main.go": `func configure() {}\n${serveSdk("&schema.Provider{ConfigureFunc: configure}")}` },
    kind: "unimportable",
    message: "configure (main.go:1), which is in package main",
  },
  {
    trait: "an unexported provider type",
    files: {
      "main.go": serveMux("server.New()"),
      "internal/server/server.go": `type private struct{}
        func New() func() tfprotov5.ProviderServer { return providerserver.NewProtocol5(&private{}) }`,
    },
    kind: "unimportable",
    message: "private (internal/server/server.go:2), which is not exported",
  },
  {
    trait: "endless recursion",
    files: { "main.go": `func again() *schema.Provider { return again() }\n${serveSdk("again()")}` },
    kind: "untraceable",
    message: "nest too deeply",
  },
  {
    trait: "a syntax error",
    files: { "main.go": "func main() { plugin.Serve(" },
    kind: "untraceable",
    message: "main.go:1",
  },
];
