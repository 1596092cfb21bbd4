import { cpSync, mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { cli, newFolder, pulumiEnv, read, run, schemaOf, tool, write, yamlProgram } from "./support/run.js";
import { checkout } from "./support/tools.js";
import { notesSource } from "./support/upstreams.js";

const programs = join(checkout, "e2e/programs/documents");
const [NOTE, LABEL] = ["notes:index/note:Note", "notes:index/label:Label"];

const AS_JSON =
  '{"$ref":"<a & b>","2fa":true,"class":"yes","env_vars":{"onFailure":"kept","on_failure":"hunter2"},' +
  '"extra_data":{"timeLimit":[{"max_bytes":2}]},"maxBytes":1,"max_bytes":3000000,"mode":"dry-run",' +
  '"steps":[{"on_failure":{"time-limit":"1m","wait":5},"run":"make","time_limit":60}],"x-y":1.5}';
const AS_YAML = `$ref: <a & b>
2fa: true
class: "yes"
env_vars:
  on_failure: hunter2
  onFailure: kept
extra_data:
  timeLimit:
    - max_bytes: 2
max_bytes: 3000000
maxBytes: 1
mode: dry-run
steps:
  - on_failure:
      time-limit: 1m
      wait: 5
    run: make
    time_limit: 60
x-y: 1.5
`;

describe("a muxed provider with documents", () => {
  const root = join(newFolder(), "pulumi-notes");
  const [notes, project] = [newFolder("notes"), newFolder("program")];
  const env = pulumiEnv(root, { NOTES_FOLDER: notes });
  const make = (...targets) => run("make", targets, { cwd: root });
  let created;

  const previewUntyped = (type, inputs, more = {}) =>
    run("node", ["untyped.mjs", type, JSON.stringify(inputs)], {
      cwd: project,
      env: { ...env, ...more },
      reject: false,
    });

  beforeAll(async () => {
    const manifest = join(programs, "bridge.yaml");
    created = (await cli([root, "--manifest", manifest, "-u", notesSource("full"), "--skip-compile"])).json;

    await make("build_nodejs");
    const sdkModules = join(root, "sdk/nodejs/node_modules");
    cpSync(programs, project, { recursive: true });
    mkdirSync(join(project, "node_modules/@acme"), { recursive: true });
    symlinkSync(join(root, "sdk/nodejs/bin"), join(project, "node_modules/@acme/notes"));
    for (const scope of ["@pulumi", "@types"])
      symlinkSync(join(sdkModules, scope), join(project, "node_modules", scope));
    const options = ["--strict", "--skipLibCheck", "--module", "nodenext", "--target", "es2022"];
    await run(join(sdkModules, ".bin/tsc"), [...options, "typed.mts", "untyped.mts"], { cwd: project });
  });

  test("is created with a copy of the JSON Schema, a notice and the remaining candidates", async () => {
    expect(read(root, "schemas/plan.schema.json")).toBe(read(programs, "schemas/plan.schema.json"));
    expect(created.documentNotices).toEqual([expect.stringContaining("#/properties/remote is any")]);
    expect(created.documentCandidates).toEqual([
      { field: "resources.notes_scratch.properties.rule.filter_json", format: "json" },
    ]);
    expect((await cli(["regenerate", "--check", "-C", root])).json.changes).toEqual([]);
    expect((await run("gofmt", ["-l", "provider"], { cwd: root })).stdout).toBe("");
    expect(schemaOf(root, "notes").resources[LABEL].properties.note.type).toBe("string");
  });

  test.each([NOTE, LABEL])("names the path of a wrong nested value in %s", async (type) => {
    const inputs = { title: "wrong", note: "text", rules: [{}, { openPorts: [80, { port: 443 }] }] };
    const lenient = await previewUntyped(type, inputs);
    expect(lenient.all).toMatch(/warning: Unexpected type at field "rules\[1\]\.openPorts\[1\]":\s+expected integer/);
    const strict = await previewUntyped(type, inputs, { PULUMI_ERROR_TYPE_CHECKER: "true" });
    expect(strict.all).toMatch(/error: (?=.*expected integer).*rules\[1\]\.openPorts\[1\]/);
    expect(strict.all).not.toMatch(/panic|open_ports/);
    expect(strict.exitCode).toBe(1);
  });

  test("names the path of a wrong value in the config, and inside a document", async () => {
    const strict = { PULUMI_ERROR_TYPE_CHECKER: "true", PULUMI_ERROR_CONFIG_TYPE_CHECKER: "true" };
    const config = await previewUntyped("pulumi:providers:notes", { pageSizes: "[[1]]" }, strict);
    expect(config.all).toMatch(/error: .*"pageSizes\[0\]": expected integer/);
    const document = await previewUntyped(LABEL, { title: "wrong", note: { steps: [{ run: ["make"] }] } }, strict);
    expect(document.all).toMatch(/error: .*"note\.steps\[0\]\.run": expected string, got array/);
  });

  test("still takes what the bridge coerces, and nulls, when the checks are errors", async () => {
    const inputs = { title: 7, note: true, rules: [{ openPorts: ["80"], filter: null }] };
    const { all, exitCode } = await previewUntyped(LABEL, inputs, { PULUMI_ERROR_TYPE_CHECKER: "true" });
    expect(exitCode, all).toBe(0);
  });

  test("gets exactly the expected documents from TypeScript", async () => {
    const { stdout } = await run("node", ["typed.mjs"], {
      cwd: project,
      env: { ...env, PULUMI_ERROR_TYPE_CHECKER: "true" },
    });
    const { preview, outputs, secondUp } = JSON.parse(stdout);

    expect(["text", "sdk", "framework"].map((name) => read(notes, name))).toEqual(["as: written", AS_YAML, AS_JSON]);
    expect(outputs).toEqual({
      sdk: { value: AS_YAML, secret: true },
      framework: { value: AS_JSON, secret: true },
      filters: { value: ['{"some_key":"text"}', "as written", '{"class":"text","x-y":2}'], secret: false },
      echo: { value: ['{"x-y":2}', '[{"aB":1}]'], secret: false },
    });
    expect(preview).toMatch(/filterJson *: \[unknown\]/);
    expect(preview).toMatch(/filter *: \[unknown\]/);
    expect(preview).not.toContain("hunter2");
    const stored = await run("pulumi", ["stack", "export", "--stack", "organization/documents/nodejs"], { env });
    expect(stored.stdout).not.toContain("hunter2");
    expect(Object.keys(secondUp)).toEqual(["same"]);
  });

  test("gets the same documents from Python, as classes and as dicts", async () => {
    const venv = newFolder("venv");
    await run("python3", ["-m", "venv", venv]);
    await run(join(venv, "bin/pip"), ["install", "--quiet", join(root, "sdk/python")]);
    const { stdout } = await run(join(venv, "bin/python"), ["typed.py"], { cwd: project, env });

    for (const style of ["classes", "dicts"]) {
      expect([read(notes, `sdk-${style}`), read(notes, `framework-${style}`)]).toEqual([AS_YAML, AS_JSON]);
    }
    expect(Object.keys(JSON.parse(stdout))).toEqual(["same"]);
  });

  test("has validate check inside an object and inside a string", async () => {
    const folder = write(
      newFolder(),
      yamlProgram({
        object: { type: NOTE, properties: { title: "a", note: { steps: [{ run: "make", onFailure: [] }] } } },
        text: { type: NOTE, properties: { title: "b", note: "steps:\n  - run: make\n    on_failure: []\n" } },
      }),
    );
    const { all } = await run(tool, ["validate", "-C", root, join(folder, "Pulumi.yaml")]);
    expect(all).toContain("object: note.steps[0].onFailure: expected an object, found a list");
    expect(all).toContain("text: note.steps[0].on_failure: expected an object, found a list");
  });

  test("has Go and Java SDKs that compile", async () => {
    await make("build_go", "build_java");
  });
});
