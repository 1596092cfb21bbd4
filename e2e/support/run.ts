import { mkdirSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { execa } from "execa";
import { inject } from "vitest";
import { GO_ENV } from "../../src/build/go.js";
import { pathWithTools } from "./tools.js";

const scratch = inject("scratch");
export const tool = join(scratch, "tool/node_modules/.bin/create-pulumi-tf-provider");

export function newFolder(name = "work") {
  return mkdtempSync(join(scratch, `${name}-`));
}

const TEST_ENV = {
  PATH: pathWithTools,
  // An optimised release would have every package compiled a second time.
  RELEASE_GOFLAGS: GO_ENV.GOFLAGS,
  // Most of the tests' time is Go's linker, which spends a sixth of it collecting garbage.
  GOGC: "400",
};

/** Runs a program with the test tools on its PATH. Throws, with its output, unless `reject` is false. */
export function run(program, args, { env = {}, ...options } = {}) {
  return execa(program, args, { all: true, stdin: "ignore", ...options, env: { ...TEST_ENV, ...env } });
}

/** Runs the tool with --json. The result has the parsed document as `json`. */
export async function cli(args, options = {}) {
  const result = await run(tool, [...args, "--json"], options);
  return Object.assign(result, { json: JSON.parse(result.stdout) });
}

export function read(...path) {
  return readFileSync(join(...path), "utf8");
}

export function write(root, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), content);
  }
  return root;
}

export function edit(path, change) {
  writeFileSync(path, change(read(path)));
}

export function schemaOf(root, name) {
  return JSON.parse(read(root, `provider/cmd/pulumi-resource-${name}/schema.json`));
}

export async function git(cwd, ...args) {
  const identity = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"];
  return (await run("git", [...identity, ...args], { cwd })).stdout;
}

/** The environment of a Pulumi that is offline, with a backend of its own and the repository's plugin. */
export function pulumiEnv(root, more = {}) {
  return {
    PATH: root ? [join(root, "bin"), pathWithTools].join(delimiter) : pathWithTools,
    PULUMI_HOME: newFolder("pulumi-home"),
    PULUMI_BACKEND_URL: `file://${newFolder("backend")}`,
    PULUMI_CONFIG_PASSPHRASE: "test",
    PULUMI_SKIP_UPDATE_CHECK: "true",
    PULUMI_DISABLE_AUTOMATIC_PLUGIN_ACQUISITION: "true",
    ...more,
  };
}

/** A new stack of the program in a folder. Returns the function that runs pulumi on it. */
export async function newStack(cwd, env) {
  const pulumi = (args, options = {}) => run("pulumi", [...args, "--non-interactive"], { cwd, env, ...options });
  await pulumi(["stack", "init", "test"]);
  return pulumi;
}

export function yamlProgram(resources, outputs = {}) {
  return { "Pulumi.yaml": JSON.stringify({ name: "program", runtime: "yaml", resources, outputs }) };
}

/** The processes that were started with this NAME=value in their environment, however far down. */
export function processesWith(mark) {
  return readdirSync("/proc").filter((pid) => {
    try {
      return readFileSync(`/proc/${pid}/environ`, "utf8").includes(mark);
    } catch {
      return false;
    }
  });
}
