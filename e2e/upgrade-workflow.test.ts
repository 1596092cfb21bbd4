import { chmodSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { git, newFolder, read, run, write } from "./support/run.js";
import { checkout, pathWithTools } from "./support/tools.js";

const { jobs } = parse(read(checkout, "test/generated/sdkv2/.github/workflows/upgrade.yml"));
const scriptsOf = (job): string[] => job.steps.flatMap((step) => step.run ?? []);

/** These note their arguments. The tool changes a file, and answers with $RESULT. */
const STAND_INS = {
  npx: `echo "npx $*" >>"$CALLS"; echo changed >file; if [ "$3" = upgrade ]; then echo "$RESULT"; fi`,
  gh: `echo "gh $*" >>"$CALLS"; if [ "$2" = list ]; then echo 0; fi`,
};

/** Runs the workflow's scripts for one part of its matrix, with the tool moving the bridge to `bridgeVersion`. */
async function runPart(PART: string, bridgeVersion: string): Promise<{ calls: string; branches: string }> {
  const [remote, temp, bin] = [newFolder("remote"), newFolder("runner"), newFolder("bin")];
  for (const [name, body] of Object.entries(STAND_INS)) {
    chmodSync(join(write(bin, { [name]: `#!/usr/bin/env bash\n${body}\n` }), name), 0o755);
  }
  const cwd = write(newFolder(), { ".bridge/state.json": '{"toolVersion":"1.0.0"}' });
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
    HAS_UPGRADE_TOKEN: "false",
  };
  const runJob = async (job): Promise<void> => {
    for (const script of scriptsOf(job)) await run("bash", ["-e", "-c", script], { cwd, env });
  };
  await runJob(jobs.upgrade);
  await git(cwd, "reset", "--hard");
  write(temp, { "upgrade/report.md": "" });
  if (read(temp, "output") === `${PART}=changed\n`) await runJob(jobs.propose);
  return { calls: read(temp, "calls"), branches: await git(remote, "branch", "--format=%(refname:short)") };
}

test("a new upstream is proposed on the bridge that the repository has", async () => {
  const { calls, branches } = await runPart("upstream", "v3.133.0");
  expect(calls).toMatch(/@1.0.0 regenerate [^]* upgrade --non-interactive [^]*--title Upgrade the upstream to v2.0.0 /);
  expect(branches).toBe("upgrade/upstream-v2.0.0-v3.133.0-1.0.0");
});

test("a new bridge is proposed by itself", async () => {
  const { calls, branches } = await runPart("bridge", "v3.137.0");
  expect(calls).toMatch(/ upgrade --bridge-version latest [^]*--title Upgrade the bridge to v3.137.0 /);
  expect(branches).toBe("upgrade/bridge-v2.0.0-v3.137.0-1.0.0");
});

test("nothing is proposed for a bridge that stays, whatever else has changed", async () => {
  const { calls, branches } = await runPart("bridge", "v3.133.0");
  expect([calls.includes("gh "), branches]).toEqual([false, ""]);
});
