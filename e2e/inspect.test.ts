import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { execa } from "execa";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { GO_ENV } from "../src/build/go.js";
import { refused } from "./upstreams/mains/refused.js";
import { type Files, goSource, modulePath, providerPackage, serveSdk } from "./upstreams/mains/source.js";
import { traced } from "./upstreams/mains/traced.js";

interface Response {
  wiring?: {
    imports: { name: string; path: string; renamed?: boolean }[];
    statements: string[];
    servers: { framework: string; expression: string }[];
    usesVersion: boolean;
    usesMust: boolean;
  };
  main?: string;
  address?: string;
  notes?: string[];
  problem?: { kind: string; message: string; candidates: string[] };
}

let scratch: string;
let program: string;

beforeAll(async () => {
  scratch = await mkdtemp(path.join(tmpdir(), "inspect-"));
  program = path.join(scratch, process.platform === "win32" ? "inspect.exe" : "inspect");
  await execa("go", ["build", "-o", program, "."], {
    cwd: fileURLToPath(new URL("../go/inspect", import.meta.url)),
    env: GO_ENV,
  });
}, 300_000);

afterAll(() => rm(scratch, { recursive: true, force: true }));

async function inspect(files: Files, request: { main?: string; constructors?: string[] } = {}): Promise<Response> {
  const dir = await mkdtemp(path.join(scratch, "upstream-"));
  for (const [name, body] of Object.entries(files)) {
    await mkdir(path.dirname(path.join(dir, name)), { recursive: true });
    await writeFile(
      path.join(dir, name),
      name.endsWith(".go") && !body.startsWith("package ") ? goSource(name, body) : body,
    );
  }
  const { stdout } = await execa(program, { input: JSON.stringify({ dir, module: modulePath, ...request }) });
  return JSON.parse(stdout) as Response;
}

function serversOf(response: Response): string[] | undefined {
  expect(response.problem).toBeUndefined();
  return response.wiring?.servers.map(({ framework, expression }) => `${framework} ${expression}`);
}

describe("tracing", () => {
  test("answers with the whole wiring", async () => {
    const main = `var version = "dev"
      func main() {
        providerserver.Serve(context.Background(), acme.Factory(version), providerserver.ServeOpts{Address: "example.com/" + acme.Name})
      }`;
    expect(await inspect({ ...providerPackage, "main.go": main })).toEqual({
      wiring: {
        imports: [{ name: "acme", path: `${modulePath}/internal/acme` }],
        statements: [],
        servers: [{ framework: "pf", expression: "acme.Factory(upstreamVersion)()" }],
        usesVersion: true,
        usesMust: false,
      },
      main: ".",
      address: "example.com/acme/acme",
      notes: [],
    });
  });

  test("marks a package that it names after its folder, when that is not the package's own name", async () => {
    const { wiring } = await inspect({
      ...providerPackage,
      "internal/acmenext/new.go": goSource(
        "acme/new.go",
        "type p struct{}; func New() provider.Provider { return p{} }",
      ),
      "main.go": `import next "${modulePath}/internal/acmenext"
        func main() {
          mux, _ := tf5muxserver.NewMuxServer(context.TODO(), acme.Provider().GRPCProvider, providerserver.NewProtocol5(next.New()))
          tf5server.Serve("a/b", mux.ProviderServer)
        }`,
    });
    expect(wiring?.imports).toEqual([
      { name: "acme", path: `${modulePath}/internal/acme` },
      { name: "acmenext", path: `${modulePath}/internal/acmenext`, renamed: true },
    ]);
  });

  test.each(traced)("follows $trait", async ({ files, servers, statements = [], imports, note }) => {
    const response = await inspect({ ...providerPackage, ...files });
    expect(serversOf(response)).toEqual(servers);
    expect(response.wiring?.statements).toEqual(statements);
    expect(response.notes).toEqual(note ? [expect.stringContaining(note)] : []);
    const code = [...statements, ...servers].join("\n");
    expect(response.wiring?.usesMust).toBe(code.includes("must("));
    expect(response.wiring?.usesVersion).toBe(code.includes("upstreamVersion"));
    if (imports) expect(response.wiring?.imports.map(({ name }) => name)).toEqual(imports);
  });

  test.each(refused)("refuses $trait", async ({ files, kind, message }) => {
    const { problem } = await inspect({ ...providerPackage, ...files });
    expect(problem).toMatchObject({ kind, message: expect.stringContaining(message) });
    expect(problem?.candidates).toContain(`${modulePath}/internal/acme.Provider()`);
  });
});

describe("finding main", () => {
  const first = serveSdk("acme.Provider()");
  const second = serveSdk(`acme.Versioned("1")`);

  test("prefers the root", async () => {
    const response = await inspect({ ...providerPackage, "main.go": first, "cmd/other/main.go": second });
    expect(response.main).toBe(".");
  });

  test("ignores tools, vendor, testdata, nested modules and ignored files", async () => {
    const response = await inspect({
      ...providerPackage,
      "cmd/provider/main.go": first,
      "cmd/tool/main.go": "func main() { acme.Provider() }",
      "vendor/a/main.go": second,
      "testdata/main.go": second,
      "nested/go.mod": "module nested\n",
      "nested/main.go": second,
      "main.go": `//go:build ignore\n${second}`,
    });
    expect(response.main).toBe("cmd/provider");
  });

  test("asks which main only when they differ", async () => {
    const files = { ...providerPackage, "cmd/a/main.go": first, "cmd/b/main.go": second };
    expect((await inspect(files)).problem).toMatchObject({ kind: "several-mains", candidates: ["cmd/a", "cmd/b"] });
    expect(serversOf(await inspect(files, { main: "cmd/b" }))).toEqual([`sdkv2 acme.Versioned("1")`]);
    expect((await inspect({ ...files, "cmd/b/main.go": first })).main).toBe("cmd/a");
  });

  test("says when there is no provider", async () => {
    const { problem } = await inspect({ "main.go": "func main() {}" });
    expect(problem).toMatchObject({ kind: "not-a-provider", candidates: [] });
  });

  test("offers a library's constructors, which all work as overrides", async () => {
    const files = { ...providerPackage, "acctest/helper.go": "func Provider() *schema.Provider { return nil }" };
    const { problem } = await inspect(files);
    const calls = ["Fallible(ctx)", "Provider()", "Versioned(version)", "With(nil)"]
      .concat(["Factory(version)", "Framework()", "Secondary(primary)"])
      .map((call) => `${modulePath}/internal/acme.${call}`);
    expect(problem).toMatchObject({ kind: "not-a-provider", candidates: calls });
    expect(serversOf(await inspect(files, { constructors: calls }))).toHaveLength(calls.length);
  });
});

describe("overrides", () => {
  const override = (...calls: string[]) =>
    inspect(providerPackage, { constructors: calls.map((call) => `${modulePath}/internal/acme.${call}`) });

  test.each([
    ["Provider", "sdkv2 acme.Provider()"],
    ["Factory(version)", "pf acme.Factory(upstreamVersion)()"],
    ["Fallible(ctx)", "sdkv2 must(acme.Fallible(context.Background()))"],
    [`With(Name, "a.b/c.D", os.Getenv("X"))`, `sdkv2 acme.With(acme.Name, "a.b/c.D", os.Getenv("X"))`],
    ["Plugin{Version: version}", "pf &acme.Plugin{Version: upstreamVersion}"],
  ])("wires %s", async (call, server) => {
    expect(serversOf(await override(call))).toEqual([server]);
  });

  test("puts the SDK half first, and shares it as primary", async () => {
    expect(serversOf(await override("Framework()", "Provider()"))).toEqual([
      "sdkv2 acme.Provider()",
      "pf acme.Framework()",
    ]);
    const shared = await override("Provider()", "Secondary(primary)");
    expect(shared.wiring?.statements).toEqual(["primary := acme.Provider()"]);
    expect(serversOf(shared)).toEqual(["sdkv2 primary", "pf acme.Secondary(primary)"]);
  });

  test.each([
    ["Missing()", "has no Missing"],
    ["hidden()", "hidden is not exported"],
    ["Versioned()", "do not match Versioned(version string)"],
    ["Versioned", "neither a provider nor"],
    ["Name", "neither a provider nor"],
    ["Provider(", "not a Go expression"],
    ["Secondary(primary)", "must come before it"],
    ["v2/other.Provider()", "has no package"],
  ])("rejects %s", async (call, message) => {
    expect((await override(call)).problem).toMatchObject({
      kind: "bad-override",
      message: expect.stringContaining(message),
    });
  });
});
