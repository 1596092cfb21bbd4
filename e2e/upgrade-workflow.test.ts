import { createHash } from "node:crypto";
import { chmodSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { git, newFolder, read, run, write } from "./support/run.js";
import { checkout, pathWithTools } from "./support/tools.js";

const { jobs } = parse(read(checkout, "test/generated/sdkv2/.github/workflows/upgrade.yml"));
const [install, ...upgrading] = jobs.upgrade.steps.filter((step) => step.run);
const scriptsOf = (steps): string[] => steps.flatMap((step) => step.run ?? []);

/** These note their arguments. The tool changes a file, and answers with $RESULT. */
const STAND_INS = {
  "create-pulumi-tf-provider": `echo "tool $*" >>"$CALLS"; eval "$CHANGE"; echo "$RESULT"`,
  gh: `echo "gh $*" >>"$CALLS"; if [ "$2" = list ]; then echo 0; fi`,
};

/** Runs the workflow's scripts for one part of its matrix, with the tool moving the bridge to `bridgeVersion`. */
async function runPart(
  PART: string,
  bridgeVersion: string,
  CHANGE = "echo new >.bridge/outline.json",
): Promise<{ calls: string; branches: string }> {
  const [remote, temp, bin] = [newFolder("remote"), newFolder("runner"), newFolder("bin")];
  for (const [name, body] of Object.entries(STAND_INS)) {
    chmodSync(join(write(bin, { [name]: `#!/usr/bin/env bash\n${body}\n` }), name), 0o755);
  }
  const cwd = write(newFolder(), { ".bridge/outline.json": "" });
  await git(remote, "init", "--bare");
  for (const args of ["init", "add --all", "commit -m First"]) await git(cwd, ...args.split(" "));
  await git(cwd, "remote", "add", "origin", remote);

  const result = { changed: true, from: { bridgeVersion: "v3.133.0" }, to: { version: "v2.0.0", bridgeVersion } };
  const env = {
    PATH: [bin, pathWithTools].join(delimiter),
    PART,
    RESULT: JSON.stringify(result),
    CALLS: join(temp, "calls"),
    RUNNER_TEMP: write(temp, { output: "" }),
    GITHUB_OUTPUT: join(temp, "output"),
    GITHUB_REF_NAME: "main",
    CHANGE,
  };
  const runJob = async (steps): Promise<void> => {
    for (const script of scriptsOf(steps)) await run("bash", ["-e", "-c", script], { cwd, env });
  };
  await runJob(upgrading);
  await git(cwd, "reset", "--hard");
  write(temp, { "upgrade/report.md": "" });
  if (read(temp, "output") === `${PART}=changed\n`) await runJob(jobs.propose.steps);
  return { calls: read(temp, "calls"), branches: await git(remote, "branch", "--format=%(refname:short)") };
}

test("a new upstream is proposed on the bridge that the repository has", async () => {
  const { calls, branches } = await runPart("upstream", "v3.133.0");
  expect(calls).toMatch(/tool upgrade --non-interactive [^]*--title Upgrade the upstream to v2.0.0 /);
  expect(branches).toBe("upgrade/upstream-v2.0.0-v3.133.0");
});

test("a new bridge is proposed by itself", async () => {
  const { calls, branches } = await runPart("bridge", "v3.137.0");
  expect(calls).toMatch(/ upgrade --bridge-version latest [^]*--title Upgrade the bridge to v3.137.0 /);
  expect(branches).toBe("upgrade/bridge-v2.0.0-v3.137.0");
});

test("nothing is proposed for a bridge that stays, whatever else has changed", async () => {
  const { calls, branches } = await runPart("bridge", "v3.133.0");
  expect([calls.includes("gh "), branches]).toEqual([false, ""]);
});

test.each([
  "mkdir -p .github/workflows && echo x >.github/workflows/release.yml",
  "echo x >Makefile",
  "echo x >.goreleaser.yml",
  "ln -s ../.git/config .bridge/link",
])("an upstream that does this gets no pull request: %s", async (change) => {
  await expect(runPart("upstream", "v3.133.0", change)).rejects.toThrow("Run it yourself");
});

test("the tool is installed only when it has the hash that is pinned", async () => {
  const source = write(newFolder(), {
    "package.json": '{"name":"pinned","version":"1.0.0","bin":"run.js"}',
    "run.js": "",
  });
  await run("npm", ["pack"], { cwd: source });
  const SOURCE = join(source, "pinned-1.0.0.tgz");
  const installWith = async (HASH: string): Promise<string> => {
    const cwd = newFolder("runner");
    await run("bash", ["-e", "-c", install.run], { cwd, env: { SOURCE, HASH, GITHUB_PATH: join(cwd, "path") } });
    return read(cwd, "path");
  };
  expect(await installWith(`sha512-${createHash("sha512").update(readFileSync(SOURCE)).digest("base64")}`)).toContain(
    "/.bin",
  );
  await expect(installWith(install.env.HASH)).rejects.toThrow("does not have the hash");
});

test("the workflows of a repository that pins the tool pass actionlint", async () => {
  const workflows = ["pull-request", "release", "upgrade"].map((name) => `.github/workflows/${name}.yml`);
  expect((await run("actionlint", workflows, { cwd: join(checkout, "test/generated/sdkv2") })).all).toBe("");
});
