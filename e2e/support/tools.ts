import { copyFileSync, existsSync, mkdirSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { execa } from "execa";
import { GO_ENV, MANY_DOWNLOADS, requiredVersions, type GoModFile } from "../../src/build/go.js";

export const checkout = fileURLToPath(new URL("../..", import.meta.url));
const cache = join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "create-pulumi-tf-provider-tests");
const pulumiBin = join(cache, "pulumi", "bin");
const conda = join(cache, "conda");

/** Kept off the PATH: compiling the .NET SDK in full needs NuGet, and the tests use its compiler alone. */
export const dotnetRoot = join(conda, "lib", "dotnet");
export const pathWithTools = [pulumiBin, process.env.PATH, join(conda, "bin")].join(delimiter);

/** The version of each module in the tested bridge's graph. */
export async function seedRequirements(): Promise<Map<string, string>> {
  const { stdout } = await execa("go", ["mod", "edit", "-json"], { cwd: join(checkout, "go/seed") });
  return requiredVersions(JSON.parse(stdout) as GoModFile);
}

/** Builds the Pulumi CLI and its YAML host in the bridge's module graph, which the tests compile anyway. */
export async function buildPulumi() {
  const cwd = join(cache, "pulumi");
  mkdirSync(pulumiBin, { recursive: true });
  for (const file of ["go.mod", "go.sum"]) copyFileSync(join(checkout, "go/seed", file), join(cwd, file));
  const go = (...args) => execa("go", args, { cwd, env: GO_ENV });
  // The CLI does not compile with the newer version that this graph selects.
  await go("mod", "edit", "-replace=github.com/olekukonko/tablewriter=github.com/olekukonko/tablewriter@v0.0.5");
  const version = (await seedRequirements()).get("github.com/pulumi/pulumi/pkg/v3");
  const stamp = `-ldflags=-s -w -X github.com/pulumi/pulumi/sdk/v3/go/common/version.Version=${version}`;
  const programs = ["pulumi/pkg/v3/cmd/pulumi", "pulumi-yaml/cmd/pulumi-language-yaml"];
  // Two tests at once would each compile these.
  const bridge = ["pf/tfgen", "pf/proto", "tfshim/sdk-v2"].map(
    (path) => `github.com/pulumi/pulumi-terraform-bridge/v3/pkg/${path}`,
  );
  const packages = programs.map((path) => `github.com/pulumi/${path}`);
  await execa("go", ["list", "-mod=mod", "-deps", ...packages], {
    cwd,
    env: { ...GO_ENV, ...MANY_DOWNLOADS },
  });
  await go("build", stamp, "-o", `${pulumiBin}/`, ...packages);
  const inSeed = { cwd: join(checkout, "go/seed"), env: GO_ENV };
  await execa("go", ["list", "-deps", ...bridge], { ...inSeed, env: { ...GO_ENV, ...MANY_DOWNLOADS } });
  await execa("go", ["build", ...bridge], inSeed);
}

export const verdaccio = join(cache, "verdaccio/node_modules/.bin/verdaccio");
export const pypiServer = join(cache, "pypiserver/bin/pypi-server");

/** The servers that a release is rehearsed against, each from its makers' own package. */
export async function installRegistries() {
  if (!existsSync(verdaccio)) await execa("npm", ["install", "--prefix", join(cache, "verdaccio"), "verdaccio@6.2"]);
  if (existsSync(pypiServer)) return;
  await execa("python3", ["-m", "venv", join(cache, "pypiserver")]);
  await execa(join(cache, "pypiserver/bin/pip"), ["install", "pypiserver[passlib]==2.4.*"]);
}

/** Installs from conda-forge the programs that are not on the PATH. */
export async function installPrograms() {
  const packages = {
    goreleaser: "goreleaser",
    "golangci-lint": "golangci-lint",
    actionlint: "actionlint",
    zizmor: "zizmor",
    "check-jsonschema": "check-jsonschema",
    jq: "jq",
    mvn: "maven",
    tofu: "opentofu",
  };
  const isInstalled = (program) => pathWithTools.split(delimiter).some((folder) => existsSync(join(folder, program)));
  const missing = Object.entries(packages).flatMap(([program, name]) => (isInstalled(program) ? [] : [name]));
  if (!existsSync(join(dotnetRoot, "sdk"))) missing.push("dotnet-sdk");
  if (missing.length === 0) return;
  if (!isInstalled("micromamba")) throw new Error(`The tests need micromamba, to install ${missing.join(", ")}.`);
  const verb = existsSync(join(conda, "conda-meta")) ? "install" : "create";
  await execa("micromamba", [
    verb,
    "--yes",
    "--prefix",
    conda,
    "--override-channels",
    "--channel",
    "conda-forge",
    ...missing,
  ]);
}
