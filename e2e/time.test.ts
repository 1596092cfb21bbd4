import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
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
  tool,
  write,
  yamlProgram,
} from "./support/run.js";

const FUNCTION_RESULTS = "90 Wednesday 1970-01-02T00:00:00Z";

// Each test goes on from where the one before it stopped.
describe("hashicorp/time, from the Go proxy", () => {
  const root = join(newFolder(), "pulumi-time");
  let summary;

  beforeAll(async () => {
    const upstream = ["--upstream", "hashicorp/terraform-provider-time", "--upstream-version", "v0.14.2"];
    const args = ["pulumi-time", "--non-interactive", ...upstream, "--repository", "github.com/acme/pulumi-time"];
    summary = (await cli(args, { cwd: join(root, "..") })).json;
  });

  test("becomes a committed repository with a schema, a plugin and five SDKs", async () => {
    const { resources, functions } = schemaOf(root, "time");
    expect(Object.keys(resources).map((token) => token.split(":")[2])).toEqual([
      "Offset",
      "Rotating",
      "Sleep",
      "Static",
    ]);
    expect(resources["time:index/static:Static"].description).toContain("```typescript");
    expect(functions["time:index/rfc3339Parse:rfc3339Parse"].description).toContain("RFC3339");
    expect(existsSync(join(root, "bin/pulumi-resource-time"))).toBe(true);
    expect(readdirSync(join(root, "sdk"))).toEqual(
      expect.arrayContaining(["dotnet", "go", "java", "nodejs", "python"]),
    );
    expect(summary).toMatchObject({ committed: true, canTry: true, notes: [] });
    expect(summary).toMatchObject({ functions: 3, unsupported: [] });
    expect(read(root, "README.md")).toContain("rfc3339_parse");
    expect(await git(root, "status", "--porcelain")).toBe("");
  });

  test("leaves make and regenerate nothing to do", async () => {
    const compiled = summary.build.sdks.filter((sdk) => sdk.compiled).map(({ language }) => `build_${language}`);
    expect((await run("make", ["--question", "provider", ...compiled], { cwd: root, reject: false })).exitCode).toBe(0);
    expect((await cli(["regenerate", "--check", "-C", root])).json.changes).toEqual([]);
  });

  test("deploys and destroys its YAML example by the summary's command, with no terminal, account or stack", async () => {
    const { PULUMI_HOME, PULUMI_SKIP_UPDATE_CHECK } = pulumiEnv();
    const { stdout } = await run("make", ["try"], { cwd: root, env: { PULUMI_HOME, PULUMI_SKIP_UPDATE_CHECK } });
    expect(stdout).toMatch(/\+ 2 created[^]*- 2 deleted/);
    expect(await git(root, "status", "--porcelain")).toBe("");
  });

  test("has three functions that YAML can call, and validate can check", async () => {
    const call = (name, given, result) => ({ "fn::invoke": { function: name, arguments: given, return: result } });
    const outputs = {
      minutes: call("time:durationParse", { duration: "1h30m" }, "minutes"),
      weekday: call("time:rfc3339Parse", { timestamp: "2020-01-01T00:00:00Z" }, "weekdayName"),
      date: call("time:unixTimestampParse", { unixTimestamp: 86400 }, "rfc3339"),
    };
    const program = write(newFolder(), yamlProgram({}, outputs));
    const pulumi = await newStack(program, pulumiEnv(root));
    await pulumi(["up", "--yes"]);
    const { minutes, weekday, date } = JSON.parse((await pulumi(["stack", "output", "--json"])).stdout);
    expect(`${minutes} ${weekday} ${date}`).toBe(FUNCTION_RESULTS);

    const file = join(program, "Pulumi.yaml");
    const validate = () => run(tool, ["validate", "--strict", "-C", root, file], { reject: false });
    expect((await validate()).exitCode).toBe(0);
    edit(file, (text) => text.replace('"duration":', '"duraton":'));
    expect(await validate()).toMatchObject({ exitCode: 1, all: expect.stringContaining('"duration"') });
  });

  test("has a Go SDK whose module is tidy", async () => {
    expect((await run("go", ["mod", "tidy", "-diff"], { cwd: join(root, "sdk"), env: GO_ENV })).stdout).toBe("");
  });

  test("fails test_provider once its schema is out of date", async () => {
    edit(join(root, "provider/resources.go"), (text) => text.replace("A Pulumi package", "Another package"));
    await expect(run("make", ["test_provider"], { cwd: root })).rejects.toThrow("The schema is out of date");
  });
});
