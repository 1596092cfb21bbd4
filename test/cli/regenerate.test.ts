import { createHash } from "node:crypto";
import { chmodSync, cpSync, existsSync, rmSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { Folder, MANIFEST, sampleRepository } from "../sample.js";

const RESOURCES = "provider/resources.go";
const REGENERATE = ["regenerate", "--skip-build", "--json"];
const CHECK = ["regenerate", "--check", "--json"];
const NO_TOOLS = { PATH: "" };

describe("regenerate", () => {
  test("applies the manifest, keeps edits and deletions, and changes nothing the second time", async () => {
    const repository = await sampleRepository();
    repository.edit(RESOURCES, "\treturn prov\n", "\t// Mine.\n\treturn prov\n");
    rmSync(join(repository.root, "README.md"));
    repository.write("bridge.yaml", `${MANIFEST}description: Animals.\nresources:\n  zoo_cage: {name: Pen}\n`);

    expect((await repository.tool(REGENERATE)).exitCode).toBe(0);
    expect(repository.read(RESOURCES)).toMatch(/"Animals\."[^]*\/\/ Mine\.[^]*mainMod, "Pen"/);
    expect(repository.read("provider/extend.go")).toContain('"zoo_cage", "zoo:index/cage:Cage"');
    const tree = repository.tree();
    expect(Object.keys(tree)).not.toContain("README.md");

    expect((await repository.tool(REGENERATE)).json.changes).toEqual([]);
    expect((await repository.tool(CHECK, NO_TOOLS)).exitCode).toBe(0);
    expect(repository.tree()).toEqual(tree);
  });

  test("leaves git's markers in a real conflict, and reports it until it is resolved", async () => {
    const repository = await sampleRepository();
    repository.edit(RESOURCES, 'Publisher:         "acme"', 'Publisher:         "Mine"');
    repository.write("bridge.yaml", `${MANIFEST}publisher: Theirs\n`);

    const first = await repository.tool(REGENERATE);
    expect([first.exitCode, first.json.conflicts]).toEqual([1, [RESOURCES]]);
    expect(repository.read(RESOURCES)).toMatch(/<<<<<<< yours\n.*"Mine",\n=======\n.*"Theirs",\n>>>>>>> generated/);
    const tree = repository.tree();
    expect((await repository.tool(REGENERATE)).exitCode).toBe(1);
    expect(repository.tree()).toEqual(tree);

    repository.edit(RESOURCES, /<<<<<<< yours\n(.*\n)[^]*>>>>>>> generated\n/, "$1");
    expect((await repository.tool(REGENERATE)).json).toMatchObject({ ok: true, changes: [] });
  });

  test("drops a language's files unless they hold the user's work", async () => {
    const repository = await sampleRepository();
    repository.write("examples/basic-py/__main__.py", "# Mine.\n");
    const checksum = createHash("sha256").update("generated\n").digest("hex");
    repository.write("sdk/python/.generated", `${checksum}  cage.py\n${checksum}  edited.py\n`);
    repository.write("sdk/python/cage.py", "generated\r\n");
    repository.write("sdk/python/edited.py", "generated, and then edited\n");
    repository.write("sdk/python/tests/README.md", "Mine.\n");
    repository.edit("bridge.yaml", "python, ", "");

    const { json } = await repository.tool(REGENERATE);
    expect(json.kept).toEqual(["examples/basic-py/__main__.py", "sdk/python/edited.py", "sdk/python/tests/README.md"]);
    expect(Object.keys(repository.tree()).filter((path) => /python|-py\//.test(path))).toEqual(json.kept);
    expect((await repository.tool(REGENERATE)).json.kept).toEqual([]);

    repository.edit("bridge.yaml", "nodejs, ", "nodejs, python, ");
    expect((await repository.tool(REGENERATE)).json.conflicts).toEqual([]);
    expect(repository.read("examples/basic-py/__main__.py")).toContain("# Mine.");
  });

  test("moves the cmd folders of a renamed provider, with the user's edits and files", async () => {
    const repository = await sampleRepository();
    repository.edit("provider/cmd/pulumi-tfgen-zoo/main.go", /$/, "\n// Mine.\n");
    repository.write("provider/cmd/pulumi-resource-zoo/own.go", "package main\n");
    chmodSync(join(repository.root, "provider/cmd/pulumi-resource-zoo/own.go"), 0o750);
    repository.edit("bridge.yaml", "name: zoo", "name: park");

    const { json } = await repository.tool(REGENERATE);
    expect(json.notes.join()).toContain("@acme/zoo becomes @acme/park");
    expect(statSync(join(repository.root, "provider/cmd/pulumi-resource-park/own.go")).mode & 0o777).toBe(0o750);
    expect(repository.read("provider/cmd/pulumi-tfgen-park/main.go")).toMatch(/"park"[^]*\/\/ Mine\./);
    expect(repository.read("provider/cmd/pulumi-resource-park/own.go")).toBe("package main\n");
    expect(existsSync(join(repository.root, "provider/cmd/pulumi-resource-zoo"))).toBe(false);
  });

  test("does not move what is unmanaged with the provider's name", async () => {
    const repository = await sampleRepository();
    const [own, main] = ["provider/cmd/pulumi-resource-zoo/own.go", "provider/cmd/pulumi-tfgen-zoo/main.go"];
    repository.write(own, "package main\n");
    repository.write(
      "bridge.yaml",
      `${MANIFEST.replace("name: zoo", "name: park")}unmanaged: [${own}, provider/cmd/pulumi-tfgen-zoo]\n`,
    );
    const before = repository.tree();

    const { json } = await repository.tool(REGENERATE);
    expect(repository.tree()).toMatchObject({ [own]: before[own], [main]: before[main] });
    expect(repository.tree()).not.toHaveProperty([own.replace("zoo", "park")]);
    expect(json.notes.join()).toContain(`${own} is unmanaged, so it has not moved`);
  });

  test("leaves unmanaged paths alone, and catches up once they are managed again", async () => {
    const repository = await sampleRepository();
    const changed = `${MANIFEST}displayName: Menagerie\n`;
    repository.write("bridge.yaml", `${changed}unmanaged: [./docs/, "*.md"]\n`);
    const paths = async () => (await repository.tool(REGENERATE)).json.changes.map(({ path }) => path);

    expect((await paths()).filter((path) => path.endsWith(".md"))).toEqual([]);
    repository.write("bridge.yaml", changed);
    expect(await paths()).toEqual(expect.arrayContaining(["README.md", "docs/_index.md"]));
  });

  test("still owes go.mod its changes once that is managed again", async () => {
    const repository = await sampleRepository();
    const moved = MANIFEST.replace("acme/", "other/");
    repository.write("bridge.yaml", `${moved}unmanaged: [provider/go.mod]\n`);
    await repository.tool(REGENERATE);
    repository.write("bridge.yaml", moved);
    expect((await repository.tool(CHECK)).json.changes).toEqual([{ path: "provider/go.mod", action: "update" }]);
  });

  test("gives the line of an override that matches nothing upstream", async () => {
    const repository = await sampleRepository();
    repository.write(
      "bridge.yaml",
      `${MANIFEST}resources:\n  zoo_animal:\n    properties:\n      meal.valeu: {secret: true}\n`,
    );
    expect((await repository.tool(CHECK)).json.error.message).toMatch(/^bridge.yaml:12: .*Did you mean "meal.value"/);
  });

  test("sends a change of upstream to upgrade, but takes another spelling of the same one", async () => {
    const repository = await sampleRepository();
    repository.edit("bridge.yaml", /source: .*\n.*/, "source: keeper/zoo\n  version: 1.2.3");
    expect((await repository.tool(CHECK)).exitCode).toBe(0);
    repository.edit("bridge.yaml", "1.2.3", "1.3.0");
    expect((await repository.tool(CHECK)).json.error).toMatchObject({
      exitCode: 2,
      message: expect.stringContaining("upgrade"),
    });
  });
});

describe("regenerate --check", () => {
  test("prints the diff and writes nothing, with no tool installed", async () => {
    const repository = await sampleRepository();
    repository.edit("bridge.yaml", "acme/pulumi-zoo", "other/pulumi-zoo");
    const tree = repository.tree();

    const { exitCode, stdout } = await repository.tool(["regenerate", "--check"], NO_TOOLS);
    expect(stdout).toContain("--- a/provider/go.mod\n+++ b/provider/go.mod");
    expect(stdout).toContain("+module github.com/other/pulumi-zoo/provider\n");
    expect(exitCode).toBe(1);
    expect(repository.tree()).toEqual(tree);
  });

  test("gives the same result in a CRLF checkout, which regenerate leaves CRLF", async () => {
    const [plain, windows] = [await sampleRepository(), await sampleRepository()];
    for (const repository of [plain, windows]) repository.edit(RESOURCES, /$/, "\n// Mine.\n");
    for (const [path, content] of Object.entries(windows.tree())) windows.write(path, content.replaceAll("\n", "\r\n"));
    expect((await windows.tool(CHECK)).exitCode).toBe(0);

    for (const repository of [plain, windows]) repository.edit("bridge.yaml", /$/, "publisher: Keepers");
    expect((await windows.tool(CHECK)).json).toEqual((await plain.tool(CHECK)).json);
    await Promise.all([plain.tool(REGENERATE), windows.tool(REGENERATE)]);
    expect(windows.read(RESOURCES)).toBe(plain.read(RESOURCES).replaceAll("\n", "\r\n"));
  });
});

describe("nothing is written outside the repository", () => {
  test.each(["docs", "README.md", ".bridge"])("through a symbolic link at %s", async (path) => {
    const [repository, outside] = [await sampleRepository(), new Folder()];
    cpSync(join(repository.root, path), join(outside.root, path), { recursive: true });
    rmSync(join(repository.root, path), { recursive: true });
    symlinkSync(join(outside.root, path), join(repository.root, path));
    repository.edit("bridge.yaml", /$/, "displayName: Menagerie\n");
    const tree = outside.tree();

    const { json } = await repository.tool(REGENERATE);
    expect(json.error).toMatchObject({ exitCode: 2, message: expect.stringContaining("symbolic link") });
    expect(outside.tree()).toEqual(tree);
  });

  test.each(["../victim", "/victim", ".git/config"])("by the path %s in .bridge/", async (path) => {
    const repository = await sampleRepository();
    repository.edit(".bridge/base.json", "{", `{${JSON.stringify(path)}: ["precious"],`);
    expect((await repository.tool(REGENERATE)).json.error.message).toContain("is not a path inside the repository");
  });
});

test.each([
  [".bridge/state.json", '"formatVersion": 1', '"formatVersion": 2', /format version 2.*Update the tool/],
  [".bridge/outline.json", '"module"', "<<<<<<<", /outline.json is damaged.*restore it from git/],
])("a %s that cannot be read is refused", async (path, from, to, message) => {
  const repository = await sampleRepository();
  repository.edit(path, from, to);
  expect((await repository.tool(CHECK)).json.error).toMatchObject({
    exitCode: 2,
    message: expect.stringMatching(message),
  });
});
