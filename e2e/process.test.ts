import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import {
  cli,
  edit,
  git,
  newFolder,
  newStack,
  processesWith,
  pulumiEnv,
  read,
  run,
  schemaOf,
  write,
  yamlProgram,
} from "./support/run.js";
import { onSeedVersions, tinyProvider, twinsSource } from "./support/upstreams.js";

const SOON = { timeout: 60_000, interval: 50 };

// Each test goes on from where the one before it stopped.
describe("an upstream that cannot be linked, in a folder of its provider's repository", () => {
  const root = join(newFolder(), "pulumi-twins");

  /** A new stack with these twins. Its processes all have the mark in their environment. */
  async function stack(says, plugins = root, more = {}) {
    const folder = newFolder("twins");
    const twins = Object.entries(says).map(([twin, word]) => [
      twin,
      { type: `twins:${twin}`, properties: { says: word } },
    ]);
    const env = pulumiEnv(plugins, { TWINS_FOLDER: folder, ...more });
    return {
      folder,
      mark: `TWINS_FOLDER=${folder}`,
      pulumi: await newStack(write(newFolder(), yamlProgram(Object.fromEntries(twins))), env),
    };
  }

  test("runs as a process, unasked and with the reason, and has every resource with its docs", async () => {
    await twinsSource(join(root, "up stream"));
    const { json } = await cli([
      root,
      "-u",
      join(root, "up stream"),
      "--upstream-version",
      "1.2.3",
      "-o",
      "acme",
      "--languages",
      "go",
    ]);
    expect(json).toMatchObject({ upstream: { mode: "process" }, resources: 2, committed: true });
    expect(json.notes).toEqual([expect.stringMatching(/runs as a process, and is not linked\. .*main\.go/)]);
    expect(read(root, "bridge.yaml")).toContain("source: ./up stream\n  version: v1.2.3\n  mode: process\n");
    expect(read(root, ".github/workflows/pull-request.yml")).toContain("\n          submodules: recursive\n");

    const left = schemaOf(root, "twins").resources["twins:index/left:Left"];
    expect(left.description).toContain("what the left twin says");
    expect(Object.keys(left.inputProperties)).toEqual(["says", "whisper"]);
    expect(left.inputProperties.whisper.secret).toBe(true);
  });

  test("deploys both halves at its real version, shows its log, and leaves no process", async () => {
    const { folder, mark, pulumi } = await stack({ Left: "hello", Right: "goodbye" }, root, { TF_LOG: "DEBUG" });
    expect((await pulumi(["up", "--yes"])).all).toContain("the twin says goodbye");
    expect([read(folder, "hello"), read(folder, "goodbye")]).toEqual(["1.2.3", "1.2.3"]);
    await pulumi(["destroy", "--yes"]);
    await vi.waitFor(() => expect(processesWith(mark)).toEqual([]), SOON);
  });

  test("shows its panic", async () => {
    const { pulumi } = await stack({ Left: "panic" });
    const { exitCode, all } = await pulumi(["up", "--yes", "--skip-preview"], { reject: false });
    expect(all).toMatch(
      /terraform-provider-twins stopped answering in ApplyResourceChange[^]*panic: the twins fell out[^]*main\.go/,
    );
    expect(exitCode).not.toBe(0);
  });

  test("is told to stop by Ctrl-C", async () => {
    const { folder, pulumi } = await stack({ Left: "wait" });
    const up = pulumi(["up", "--yes", "--skip-preview"], { reject: false });
    await vi.waitFor(() => read(folder, "waiting"), SOON);
    up.kill("SIGINT");
    await vi.waitFor(() => read(folder, "stopped"), SOON);
    expect((await up).all).toContain("stopped waiting");
  });

  test("ends when the plugin alone is killed", async () => {
    const env = { TWINS_FOLDER: newFolder() };
    const plugin = run(join(root, "bin/pulumi-resource-twins"), [], { env, reject: false });
    await vi.waitFor(() => expect(processesWith(env.TWINS_FOLDER)).toHaveLength(3), SOON);
    plugin.kill("SIGKILL");
    await vi.waitFor(() => expect(processesWith(env.TWINS_FOLDER)).toEqual([]), SOON);
  });

  test("is in the release archive with its licence, and deploys from there", async () => {
    await run("make", ["snapshot", "VERSION=1.0.0"], { cwd: root });
    const archive = join(
      root,
      "dist/plugin",
      readdirSync(join(root, "dist/plugin")).find((name) => name.endsWith(".tar.gz")),
    );
    expect((await run("tar", ["-xOzf", archive, "terraform-provider-twins.LICENSE"])).stdout).toContain(
      "licence of the twins",
    );

    const { folder, pulumi } = await stack({ Right: "installed" }, null);
    await pulumi(["plugin", "install", "resource", "twins", "1.0.0", "--file", archive]);
    await pulumi(["up", "--yes", "--skip-preview"]);
    expect(read(folder, "installed")).toBe("1.2.3");
  });

  test("passes its own tests and lint", async () => {
    await run("make", ["test_provider", "lint", "check_committed"], { cwd: root });
    await run("actionlint", [], { cwd: root });
  });

  test("is built again after an edit, and keeps its version through a plain upgrade", async () => {
    expect((await run("make", ["tfgen"], { cwd: root })).stdout).toContain("Nothing to be done");
    edit(join(root, "up stream/main.go"), (text) => text.replace('"whisper"', '"murmur"'));
    await run("make", ["tfgen"], { cwd: root });
    expect(schemaOf(root, "twins").resources["twins:index/left:Left"].inputProperties).toHaveProperty("murmur");

    const { json } = await cli(["upgrade", "-C", root, "--skip-build"]);
    expect(json.to).toMatchObject({ version: "v1.2.3", mode: "process" });
    expect(await git(root, "diff", "bridge.yaml", "README.md")).toBe("");
  });
});

test("an upstream whose schema the bridge's newer framework refuses deploys, built with its own go.mod", async () => {
  const upstream = write(newFolder(), {
    "go.mod": `module example.com/acme/terraform-provider-aged\ngo 1.25
      require github.com/hashicorp/terraform-plugin-framework v1.3.2
      require github.com/hashicorp/terraform-plugin-go v0.18.0`,
    "main.go": `package main
      import ("context"; "example.com/acme/terraform-provider-aged/aged"; "github.com/hashicorp/terraform-plugin-framework/providerserver")
      func main() { providerserver.Serve(context.Background(), aged.New, providerserver.ServeOpts{Address: "example.com/acme/aged"}) }`,
    "aged/aged.go": read(import.meta.dirname, "upstreams/aged/aged.go"),
  });
  await onSeedVersions(upstream, /terraform-/);
  const root = join(newFolder(), "pulumi-aged");
  const { json } = await cli([root, "-u", upstream, "-o", "acme", "--languages", "go", "--skip-compile"]);
  expect(json.notes[0]).toMatch(/runs as a process.*Plugin Framework refuses the schema/);

  const program = yamlProgram(
    { it: { type: "aged:Cheese", properties: { notes: ["nutty"] } } },
    { notes: "${it.notes}" },
  );
  const pulumi = await newStack(write(newFolder(), program), pulumiEnv(root));
  await pulumi(["up", "--yes", "--skip-preview"]);
  expect((await pulumi(["stack", "output", "notes"])).stdout).toBe('["nutty"]');
});

describe("the route", () => {
  async function planned(files, ...flags) {
    const [upstream, cwd] = [await onSeedVersions(write(newFolder(), files)), newFolder()];
    const { json } = await cli(["-u", upstream, "-o", "acme", "--dry-run", ...flags], { cwd, reject: false });
    expect(existsSync(join(cwd, "pulumi-tiny"))).toBe(false);
    return json;
  }

  const throughHelper = {
    ...tinyProvider({
      body: "",
      requires: "require example.org/helper v0.0.0\nreplace example.org/helper => ./helper",
    }),
    "main.go": `package main
      import ("example.com/acme/terraform-provider-tiny/tiny"; "example.org/helper")
      func main() { helper.Serve(tiny.Provider) }`,
    "helper/go.mod": "module example.org/helper\n",
    "helper/helper.go": `package helper
      import "github.com/hashicorp/terraform-plugin-sdk/v2/plugin"
      func Serve(provider plugin.ProviderFunc) { plugin.Serve(&plugin.ServeOpts{ProviderFunc: provider}) }`,
  };

  test("is a process when main serves through a helper from another module", async () => {
    expect(await planned(throughHelper)).toMatchObject({ upstream: { mode: "process" }, dataSources: 1 });
  });

  test("is refused, with the way out, when such an upstream has to be linked", async () => {
    const { error } = await planned(throughHelper, "--upstream-mode", "linked");
    expect(error).toMatchObject({ exitCode: 2, message: expect.stringContaining("--upstream-mode process") });
  });

  test("is a process for a server written straight on terraform-plugin-go", async () => {
    const json = await planned({
      "go.mod": "module example.com/acme/terraform-provider-tiny\ngo 1.25\n",
      "main.go": `package main
        import ("context"; p "github.com/hashicorp/terraform-plugin-go/tfprotov6"; "github.com/hashicorp/terraform-plugin-go/tfprotov6/tf6server"; "github.com/hashicorp/terraform-plugin-go/tftypes")
        type bare struct{ p.ProviderServer }
        func (bare) GetProviderSchema(context.Context, *p.GetProviderSchemaRequest) (*p.GetProviderSchemaResponse, error) {
          id := []*p.SchemaAttribute{{Name: "id", Type: tftypes.String, Computed: true}}
          return &p.GetProviderSchemaResponse{ResourceSchemas: map[string]*p.Schema{"tiny_thing": {Block: &p.SchemaBlock{Attributes: id}}}}, nil
        }
        func (bare) GetMetadata(context.Context, *p.GetMetadataRequest) (*p.GetMetadataResponse, error) {
          return &p.GetMetadataResponse{Actions: []p.ActionMetadata{{TypeName: "tiny_jump"}}}, nil
        }
        func main() { tf6server.Serve("example.com/acme/tiny", func() p.ProviderServer { return bare{} }) }`,
    });
    expect(json).toMatchObject({
      upstream: { mode: "process" },
      resources: 1,
      unsupported: [{ kind: "action", name: "tiny_jump" }],
    });
  });

  test("stays linked when what main sets up can be carried over", async () => {
    const files = tinyProvider({ imports: '"os"', body: 'if os.Getenv("MODE") != "on" { panic("not set up") }' });
    files["main.go"] = files["main.go"]
      .replace("import (", 'import ("os"; ')
      .replace("func main() {", '$& os.Setenv("MODE", "on");');
    expect(await planned(files)).toMatchObject({ upstream: { mode: "linked" }, dataSources: 1 });
  });
});
