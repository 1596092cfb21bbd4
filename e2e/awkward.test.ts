import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { csharpErrors } from "./support/csharp.js";
import { cli, newFolder, newStack, pulumiEnv, read, run, schemaOf, write, yamlProgram } from "./support/run.js";
import { fixture } from "./support/upstreams.js";

const ODD_TEXT = 'A "b" & <c> $(d) ${e} `f` */ C:\\users """ é漢\nnext line';
const ODD_TEXTS = ["--description", "--publisher", "--display-name"].flatMap((flag) => [flag, ODD_TEXT]);

describe("an upstream with every awkward name, under an owner of the same name", () => {
  const root = join(newFolder(), "pulumi-awkward");
  let summary;

  beforeAll(async () => {
    summary = (
      await cli([root, "-u", fixture("awkward"), "-o", "awkward", "--modules", "compute,provider", ...ODD_TEXTS])
    ).json;
  });

  test("has all of both halves of its mux in the schema, which the plugin serves", async () => {
    const { resources, dataSources, functions } = JSON.parse(read(root, ".bridge/outline.json"));
    const schema = schemaOf(root, "awkward");
    expect(new Set(resources.map(({ framework }) => framework))).toEqual(new Set(["sdkv2", "pf"]));
    expect(Object.keys(schema.resources)).toHaveLength(resources.length);
    expect(Object.keys(schema.functions).filter((token) => token.startsWith("awkward:"))).toHaveLength(
      dataSources.length + functions.length,
    );

    const plugin = join(root, "bin/pulumi-resource-awkward");
    const served = await run("pulumi", ["package", "get-schema", plugin], { cwd: newFolder(), env: pulumiEnv() });
    expect(Object.keys(JSON.parse(served.stdout).resources)).toEqual(Object.keys(schema.resources));
  });

  test("compiles in Node.js, Python, Go and Java, and lists what has no ID", () => {
    const compiled = summary.build.sdks.filter((sdk) => sdk.compiled).map(({ language }) => language);
    expect(compiled).toEqual(expect.arrayContaining(["nodejs", "python", "go", "java"]));
    expect(JSON.parse(read(root, "sdk/nodejs/package.json")).name).toBe("@awkward/pulumi");
    expect(summary.placeholderIds).toContain("awkward_no_id");
  });

  test("deploys with real IDs, and carries the values of renamed properties both ways", async () => {
    const resources = {
      number: { type: "awkward:NumericId" },
      input: { type: "awkward:InputId", properties: { inputIdId: "mine" } },
      lease: { type: "awkward:Lease", properties: { pool: "a", slot: "b" } },
      panel: { type: "awkward:Panel", properties: { rows: [{ cell: { pulumiInfo: "kept" } }] } },
    };
    const outputs = { all: "${number.id} ${input.id} ${lease.id} ${panel.rows[0].cell.pulumiInfo}" };
    const pulumi = await newStack(write(newFolder(), yamlProgram(resources, outputs)), pulumiEnv(root));
    await pulumi(["up", "--yes"]);
    expect((await pulumi(["stack", "output", "all"])).stdout).toBe("42 mine a/b kept");
  });

  test("calls functions whose names and parameters were renamed, and lists those that the bridge cannot carry", async () => {
    const outputs = {
      clash: { "fn::awkward:getZoneFunction": { value: "a" } },
      variadic: { "fn::awkward:concat": { first: "a", paramsValue: ["b", "c"] } },
      keywords: {
        "fn::awkward:keywords": {
          defaultValue: "a",
          from: "b",
          func: "c",
          stringValue: "d",
          namespaceValue: "e",
          final: "f",
          sixTo4: "g",
        },
      },
      objects: { "fn::awkward:sameEntries": { value: [{ key: "a", tags: ["b"] }] } },
    };
    const pulumi = await newStack(write(newFolder(), yamlProgram({}, outputs)), pulumiEnv(root));
    await pulumi(["up", "--yes"]);
    expect(JSON.parse((await pulumi(["stack", "output", "--json"])).stdout)).toEqual({
      clash: "a",
      variadic: "a+b+c",
      keywords: "a+b+c+d+e+f+g",
      objects: [{ key: "a", tags: ["b"] }],
    });
    expect(summary.unsupported).toEqual([
      { kind: "function", name: "digits", reason: expect.stringContaining('"6to4"') },
      { kind: "function", name: "pair", reason: expect.stringContaining("tuple") },
    ]);
    const inJava = read(root, "sdk/java/src/main/java/io/github/awkward/awkward/AwkwardFunctions.java");
    expect(inJava).toContain("Output<ConcatResult> concat(");
  });

  test("has no C# error but for the missing Pulumi assembly", async () => {
    expect(await csharpErrors(root)).toEqual([]);
  });

  test("has no two files that differ only in case, and Go that gofmt leaves alone", async () => {
    const files = (await run("git", ["ls-files"], { cwd: root })).stdout.toLowerCase().split("\n");
    expect(new Set(files).size).toBe(files.length);
    expect((await run("gofmt", ["-l", "provider", "examples"], { cwd: root })).stdout).toBe("");
  });
});
