import { subscribe, unsubscribe } from "node:diagnostics_channel";
import { basename } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { withJob } from "../../src/support/job.js";

/** The last argument of each process that the work starts, in order. */
async function startedBy(work) {
  const started = [];
  const record = (message) => started.push(message.process);
  subscribe("child_process", record);
  onTestFinished(() => void unsubscribe("child_process", record));
  await withJob({}, work);
  return started.map(({ spawnargs }) => basename(spawnargs.at(-1)));
}

test("one watchdog is there before a job's first program", async () => {
  const started = await startedBy(async (job) => {
    await job.run("git", ["--version"]);
    await job.run("git", ["version"]);
  });
  expect(started).toEqual(["watchdog.js", "--version", "version"]);
});

test("a job that starts no program has no watchdog", async () => {
  expect(await startedBy(async (job) => job.leftovers.folder())).toEqual([]);
});
