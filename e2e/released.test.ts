import { chmodSync, existsSync, rmSync } from "node:fs";
import { delimiter, join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { GO_ENV } from "../src/build/go.js";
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
  write,
  yamlProgram,
} from "./support/run.js";
import { checkout, pathWithTools } from "./support/tools.js";
import { notesRepository } from "./support/upstreams.js";

/** The release that wrote the first format version. */
const RELEASE = "fe43143";
const EDITS = {
  "provider/resources.go": (text) =>
    text.replace("\n\treturn prov\n", '\n\tprov.Keywords = append(prov.Keywords, "mine")\n$&'),
  "README.md": (text) => `${text}\n## Mine\n`,
  Makefile: (text) => `${text}\nmine:\n\t@echo mine\n`,
};

async function releasedTool() {
  const cwd = newFolder("released");
  await git(checkout, "archive", "--output", join(cwd, "source.tar"), RELEASE);
  await run("tar", ["-xf", "source.tar"], { cwd });
  await run("npm", ["ci"], { cwd });
  return join(cwd, "bin/create-pulumi-tf-provider.js");
}

/** The real go, with today's compiler flags in place of the release's, so that its bridge is compiled once. */
async function pathWithTodaysFlags() {
  const go = join((await run("go", ["env", "GOROOT"])).stdout, "bin/go");
  const folder = write(newFolder("go"), { go: `#!/bin/sh\nGOFLAGS='${GO_ENV.GOFLAGS}' exec '${go}' "$@"\n` });
  chmodSync(join(folder, "go"), 0o755);
  return [folder, pathWithTools].join(delimiter);
}

// Each test goes on from where the one before it stopped.
describe(`a repository that the tool at ${RELEASE} made, and its owner edited`, () => {
  const root = join(newFolder(), "pulumi-notes");
  let upstream, pulumi, published;

  const today = (...args) => cli([...args, "-C", root, "--skip-compile"], { env: upstream.env });
  const api = () => {
    const { resources, config, language } = schemaOf(root, "notes");
    const shapes = Object.entries(resources).map(([token, { aliases, inputProperties, requiredInputs }]) => {
      const inputs = Object.entries(inputProperties).map(([name, { type, $ref, items }]) => ({
        name,
        type,
        $ref,
        items,
      }));
      return [token, { aliases: aliases?.map(({ type }) => type).sort(), inputs, requiredInputs }];
    });
    return {
      resources: Object.fromEntries(shapes),
      config: Object.keys(config.variables),
      npm: language.nodejs.packageName,
    };
  };

  async function expectAllKept() {
    expect(api()).toMatchObject(published);
    expect(schemaOf(root, "notes").keywords).toContain("mine");
    expect(read(root, "README.md")).toContain("\n## Mine\n");
    expect((await run("make", ["--silent", "mine"], { cwd: root })).stdout).toBe("mine");
    expect(existsSync(join(root, "CONTRIBUTING.md"))).toBe(false);
    const { changeSummary } = JSON.parse((await pulumi(["preview", "--json"])).stdout);
    expect(Object.keys(changeSummary)).toEqual(["same"]);
    expect((await cli(["regenerate", "--check", "-C", root])).json.changes).toEqual([]);
  }

  beforeAll(async () => {
    upstream = await notesRepository();
    const tool = await releasedTool();
    const env = { ...upstream.env, PATH: await pathWithTodaysFlags() };
    const released = (...args) => run(process.execPath, [tool, ...args], { env });
    await released(root, "-u", `${upstream.source}@v1.1.0`, "-o", "acme", "--languages", "nodejs", "--skip-build");
    const manifest = read(root, "bridge.yaml");
    for (const [path, change] of Object.entries(EDITS)) edit(join(root, path), change);
    rmSync(join(root, "CONTRIBUTING.md"));
    for (const [name, flag] of [
      ["Memo", "--skip-build"],
      ["Jotting", "--skip-compile"],
    ]) {
      write(root, { "bridge.yaml": `${manifest}resources:\n  notes_note: {name: ${name}}\n` });
      await released("regenerate", "-C", root, flag);
    }
    published = api();
    expect(published.resources["notes:index/jotting:Jotting"].aliases).toEqual([
      "notes:index/memo:Memo",
      "notes:index/note:Note",
    ]);

    const note = (type, title) => ({ type, properties: { title, note: "Hello" } });
    const program = yamlProgram({ sdk: note("notes:Jotting", "first"), framework: note("notes:Label", "second") });
    pulumi = await newStack(write(newFolder(), program), pulumiEnv(root, { NOTES_FOLDER: newFolder() }));
    await pulumi(["up", "--yes"]);
  });

  test("regenerates and builds on the bridge that it has", async () => {
    const { json } = await today("regenerate");
    expect(json).toMatchObject({ conflicts: [], build: { plugin: "bin/pulumi-resource-notes" } });
    expect(read(root, "provider/go.mod")).toContain("pulumi-terraform-bridge/v3 v3.133.0\n");
    await expectAllKept();
  });

  test("upgrades to the newest bridge", async () => {
    const { json } = await today("upgrade", "--bridge-version", "v3.137.0");
    expect(json).toMatchObject({ changed: true, from: { bridgeVersion: "v3.133.0" }, breaking: [] });
    await expectAllKept();
  });
});
