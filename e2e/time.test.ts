import { copyFileSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { basename, join } from "node:path";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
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
import { checkout } from "./support/tools.js";

const LIFE_OF_AN_OFFSET = "day 2, updated 0\nday 3, updated 1\ndeleted 2";
const FUNCTION_RESULTS = "90 Wednesday 1970-01-02T00:00:00Z";
const RELEASE = "1.2.3-beta.4";

// Each test goes on from where the one before it stopped.
describe("hashicorp/time, from the Go proxy", () => {
  const root = join(newFolder(), "pulumi-time");
  const clone = join(newFolder(), "a fresh clone");
  const make = (...args) => run("make", args, { cwd: clone });
  const packaged = (language, ending) => {
    const folder = join(clone, "dist", RELEASE, language);
    return join(
      folder,
      readdirSync(folder).find((name) => name.endsWith(ending)),
    );
  };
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

  test("builds from a fresh clone with make alone, at a tag, and stays as committed", async () => {
    await git(root, "clone", root, clone);
    await git(clone, "tag", `v${RELEASE}`);
    await make("-j2", "provider", "package_nodejs", "package_python", "build_go", "build_java");
    expect((await run(join(clone, "bin/pulumi-resource-time"), ["--version"])).stdout).toBe(RELEASE);
    expect(await git(clone, "status", "--porcelain")).toBe("");
    await run("go", ["mod", "tidy", "-diff"], { cwd: join(clone, "sdk"), env: GO_ENV });
  });

  test("creates, updates, destroys and calls functions through the packed Node.js SDK", async () => {
    const cwd = write(newFolder(), { "package.json": "{}" });
    for (const file of ["offset.mjs", "functions.mjs"])
      copyFileSync(join(checkout, "e2e/programs", file), join(cwd, file));
    await run("npm", ["install", packaged("nodejs", ".tgz")], { cwd });
    expect((await run("node", ["offset.mjs"], { cwd, env: pulumiEnv(clone) })).stdout).toBe(LIFE_OF_AN_OFFSET);
    expect((await run("node", ["functions.mjs"], { cwd, env: pulumiEnv(clone) })).stdout).toBe(FUNCTION_RESULTS);
  });

  test("creates, updates and destroys through the Python wheel", async () => {
    const cwd = newFolder();
    expect(basename(packaged("python", ".whl"))).toBe("acme_time-1.2.3b4-py3-none-any.whl");
    await run("python3", ["-m", "venv", "venv"], { cwd });
    await run("venv/bin/pip", ["install", packaged("python", ".whl")], { cwd });
    const { stdout } = await run("venv/bin/python", [join(checkout, "e2e/programs/offset.py")], {
      cwd,
      env: pulumiEnv(clone),
    });
    expect(stdout).toBe(LIFE_OF_AN_OFFSET);
  });

  test("creates, updates and destroys through the Go SDK", async () => {
    const cwd = newFolder();
    for (const file of ["go.mod", "go.sum"]) copyFileSync(join(checkout, "go/seed", file), join(cwd, file));
    copyFileSync(join(checkout, "e2e/programs/offset.go"), join(cwd, "main.go"));
    const sdk = "github.com/acme/pulumi-time/sdk";
    const options = { cwd, env: pulumiEnv(clone, GO_ENV) };
    await run("go", ["mod", "edit", `-require=${sdk}@v0.0.0`, `-replace=${sdk}=${join(clone, "sdk")}`], options);
    expect((await run("go", ["run", "-mod=mod", "."], options)).stdout).toBe(LIFE_OF_AN_OFFSET);
  });

  test("installs from a release archive, and then creates, updates and destroys through YAML", async () => {
    await git(clone, "remote", "set-url", "origin", "https://github.com/acme/pulumi-time");
    await run("goreleaser", ["check"], { cwd: clone });
    await make("snapshot");
    const server = createServer(({ url }, response) => {
      const archive = join(clone, "dist/plugin", basename(url));
      if (existsSync(archive)) response.end(readFileSync(archive));
      else response.writeHead(404).end();
    });
    await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
    onTestFinished(() => void server.close());

    const env = pulumiEnv();
    const address = `http://127.0.0.1:${server.address().port}`;
    await run("pulumi", ["plugin", "install", "resource", "time", RELEASE, "--server", address], { env });
    const program = newFolder();
    const offset = (offsetDays) => yamlProgram({ offset: { type: "time:Offset", properties: { offsetDays } } });
    const pulumi = await newStack(write(program, offset(1)), env);
    await pulumi(["up", "--yes"]);
    write(program, offset(2));
    expect((await pulumi(["up", "--yes"])).stdout).toContain("~ 1 updated");
    expect((await pulumi(["destroy", "--yes"])).stdout).toContain("- 2 deleted");
  });

  test("passes its own lint, and actionlint", async () => {
    expect((await make("lint_provider")).all).toContain("0 issues");
    expect((await run("actionlint", [], { cwd: clone })).all).toBe("");
  });

  test("has examples that compile, and a test that deploys one", async () => {
    await make("check_example_nodejs", "check_example_python", "check_example_go", "check_example_java");
    expect((await make("test", "TESTTAGS=yaml")).stdout).toMatch(/^--- PASS: Test\w*YAML/im);
    expect(await git(clone, "status", "--porcelain")).toBe("");
  });

  test("passes test_provider until its schema is out of date", async () => {
    await make("test_provider");
    edit(join(clone, "provider/resources.go"), (text) => text.replace("A Pulumi package", "Another package"));
    await expect(make("test_provider")).rejects.toThrow("The schema is out of date");
  });
});
