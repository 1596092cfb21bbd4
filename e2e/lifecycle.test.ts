import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import {
  cli,
  edit,
  git,
  newFolder,
  newStack,
  pulumiEnv,
  read,
  run,
  schemaOf,
  tool,
  write,
  yamlProgram,
} from "./support/run.js";
import { notesRepository } from "./support/upstreams.js";

const HAND_EDIT = `\tprov.Resources["notes_note"].DeprecationMessage = "Written by hand."\n`;

// Each test goes on from where the one before it stopped.
describe("a provider over its upstream's move from the SDK to the Plugin Framework", () => {
  const root = join(newFolder(), "pulumi-notes");
  const notes = newFolder("notes");
  const program = newFolder("program");
  const exported = join(newFolder(), "stack.json");
  let upstream, pulumi;

  const inRepository = (args, options = {}) =>
    cli([...args, "-C", root, "--skip-compile"], { env: upstream.env, ...options });
  const commit = () => git(root, "add", "--all").then(() => git(root, "commit", "--message", "Next"));
  // Every nested string is set: the SDK stores "" for one that is not, which the Plugin Framework would update to null.
  const note = (type) => ({
    type,
    properties: { title: "first", note: "Hello", rules: [{ openPorts: [80], filterJson: "{}" }] },
  });

  async function expectStackUndisturbed() {
    const { changeSummary } = JSON.parse((await pulumi(["preview", "--json"])).stdout);
    expect(Object.keys(changeSummary)).toEqual(["same"]);
    expect(read(root, "provider/resources.go")).toContain(HAND_EDIT);
  }

  beforeAll(async () => {
    upstream = await notesRepository();
  });

  test("names the versions that exist, and writes nothing, when asked for another", async () => {
    const args = [root, "-u", `${upstream.source}@v0.41.0`, "-o", "acme"];
    const { exitCode, stderr } = await cli(args, { env: upstream.env, reject: false });
    expect(stderr).toMatch(/has no version v0\.41\.0\.\s+The newest are v5\.0\.0, v1\.1\.0, v1\.0\.0/);
    expect(exitCode).toBe(2);
    expect(existsSync(root)).toBe(false);
  });

  test("is created from an SDKv2 tag whose module path names another owner", async () => {
    const args = [
      root,
      "-u",
      `https://${upstream.source}.git`,
      "--upstream-version",
      "1.0.0",
      "-o",
      "acme",
      "--skip-compile",
    ];
    const { json } = await cli(args, { env: upstream.env });

    expect(json.upstream).toMatchObject({
      module: "example.com/former-owner/terraform-provider-notes",
      framework: "sdkv2",
    });
    expect(read(root, "provider/go.mod")).toContain(`=> ${upstream.source} v1.0.0`);
    expect(existsSync(join(root, "provider/shim"))).toBe(false);
    const resource = schemaOf(root, "notes").resources["notes:index/note:Note"];
    expect(resource.description).toContain("Keeps a short text in a file.");
    expect(resource.properties.note.language.csharp.name).not.toBe("Note");
  });

  test("deploys, and passes the upstream its real version", async () => {
    write(program, yamlProgram({ first: note("notes:Note") }, { by: "${first.writtenBy}" }));
    pulumi = await newStack(program, pulumiEnv(root, { NOTES_FOLDER: notes }));
    await pulumi(["up", "--yes"]);
    expect(read(notes, "first")).toBe("Hello");
    expect((await pulumi(["stack", "output", "by"])).stdout).toBe("1.0.0");

    edit(join(root, "provider/resources.go"), (text) => text.replace("\n\treturn prov\n", `\n${HAND_EDIT}$&`));
    await commit();
  });

  test("is as it was after an upgrade that fails, with what was edited meanwhile", async () => {
    write(root, { "provider/broken.go": "package provider\n\nvar _ = undefinedName\n" });
    const before = read(root, "provider/resources.go");
    const upgrade = run(tool, ["upgrade", "--upstream-version", "v1.1.0", "-C", root], {
      env: upstream.env,
      reject: false,
    });
    for await (const line of upgrade.iterable({ from: "stderr" })) {
      if (line.startsWith("Generating the schema"))
        edit(join(root, "provider/resources.go"), (text) => `// Mine.\n\n${text}`);
    }
    const { exitCode, stderr } = await upgrade;
    expect(stderr).toMatch(/undefined: undefinedName[^]*The repository is as it was/);
    expect(exitCode).toBe(1);
    expect(await git(root, "status", "--porcelain")).toBe(" M provider/resources.go\n?? provider/broken.go");
    expect(read(root, "provider/resources.go")).toBe(`// Mine.\n\n${before}`);
    await git(root, "clean", "--force");
  });

  test("upgrades to a mux", async () => {
    const { json } = await inRepository(["upgrade", "--upstream-version", "v1.1.0"]);
    expect(json).toMatchObject({ changed: true, to: { framework: "muxed" }, breaking: [], bump: "minor" });
    expect(json.added.map(({ token }) => token)).toEqual(["notes:index/label:Label"]);
    expect(existsSync(join(root, "provider/shim/shim.go"))).toBe(true);
    await expectStackUndisturbed();
    await commit();
  });

  test("refuses, in a dry run and for real, an upgrade that would strand a live resource", async () => {
    const other = await newStack(
      write(newFolder(), yamlProgram({ old: note("notes:Scratch") })),
      pulumiEnv(root, { NOTES_FOLDER: newFolder() }),
    );
    await other(["up", "--yes"]);
    await other(["stack", "export", "--file", exported]);

    for (const flags of [["--dry-run", "--stack", exported], ["--fail-on-breaking"]]) {
      const { exitCode, json } = await inRepository(["upgrade", ...flags], { reject: false });
      expect(json.breaking.map(({ kind, token }) => `${kind} ${token}`)).toEqual([
        "resource-removed notes:index/scratch:Scratch",
      ]);
      expect(json.stacks.flatMap(({ stranded }) => stranded)).toHaveLength(flags.includes("--stack") ? 1 : 0);
      expect(exitCode).toBe(1);
      expect(await git(root, "status", "--porcelain")).toBe("");
    }
  });

  test("upgrades to the newest release: the Plugin Framework, a new module path, and a v5 tag with no suffix", async () => {
    const report = join(newFolder(), "report.md");
    const { json } = await inRepository(["upgrade", "--report", report]);
    expect(json).toMatchObject({ to: { version: "v5.0.0", framework: "pf" }, bump: "major" });
    expect(read(report)).toMatch(/### Breaking \(1\)\n\n- notes:index\/scratch:Scratch was removed/);
    expect(read(root, "provider/go.mod")).not.toContain("former-owner");
    expect(existsSync(join(root, "sdk/nodejs/scratch.ts"))).toBe(false);
    await expectStackUndisturbed();
    expect((await inRepository(["upgrade"])).json.changed).toBe(false);
  });

  test("validate finds the stranded resource in the stack that Pulumi exported", async () => {
    const { exitCode, all } = await run(tool, ["validate", "-C", root, exported], { reject: false });
    expect(all).toContain("notes:index/scratch:Scratch::old");
    expect(exitCode).toBe(1);
  });

  test("keeps a live resource through two renames of its token", async () => {
    const manifest = read(root, "bridge.yaml");
    for (const name of ["Memo", "Jotting"]) {
      write(root, { "bridge.yaml": `${manifest}resources:\n  notes_note:\n    name: ${name}\n` });
      await inRepository(["regenerate"]);
      write(program, yamlProgram({ first: note(`notes:${name}`) }, { by: "${first.writtenBy}" }));
      await expectStackUndisturbed();
    }
  });

  test("follows bridge.yaml to another name, repository and major version, with fewer languages", async () => {
    edit(join(root, "bridge.yaml"), (text) =>
      text
        .replace("name: notes", "name: memos\nmajorVersion: 2")
        .replace("acme/pulumi-notes", "1Other/pulumi-memos")
        .replace(/languages: .*/, "languages: [go, python]"),
    );
    await cli(["regenerate", "-C", root], { env: upstream.env });

    expect(readdirSync(join(root, "provider/cmd"))).toEqual(["pulumi-resource-memos", "pulumi-tfgen-memos"]);
    expect(readdirSync(join(root, "sdk"))).toEqual(["go", "go.mod", "go.sum", "python"]);
    expect(read(root, "sdk/go.mod")).toContain("module github.com/1Other/pulumi-memos/sdk/v2\n");
    const stale = await run("git", ["grep", "--untracked", "-l", "acme/pulumi-notes"], { cwd: root, reject: false });
    expect(stale.stdout).toBe("");
    expect((await cli(["regenerate", "--check", "-C", root])).json.changes).toEqual([]);

    write(program, yamlProgram({ first: note("memos:Jotting") }));
    const { changeSummary } = JSON.parse((await pulumi(["preview", "--json"])).stdout);
    expect(Object.keys(changeSummary)).toEqual(["same"]);
  });
});
