import { existsSync, mkdirSync, readdirSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { expect, onTestFinished, test, vi } from "vitest";
import { regenerate } from "../../src/index.js";
import { BIN, Folder, MANIFEST, sampleRepository } from "../sample.js";

const LOCK = ".bridge/work/lock";
const SOON = { timeout: 30_000, interval: 20 };

async function stale() {
  const repository = await sampleRepository();
  repository.write("bridge.yaml", `${MANIFEST}description: Animals.\nunmanaged: [Makefile, provider/go.mod]\n`);
  return repository;
}

const run = ({ root }) => regenerate({ directory: root, skipBuild: true });

test("a lock holds while it is kept fresh, by a process that cannot be seen from here", async () => {
  const repository = await stale();
  const lock = join(repository.root, LOCK);
  mkdirSync(lock, { recursive: true });
  const heartbeat = setInterval(() => utimesSync(lock, new Date(), new Date()), 200);
  const tree = repository.tree();
  await expect(run(repository).finally(() => clearInterval(heartbeat))).rejects.toThrow("Another run is changing");
  expect([repository.tree(), existsSync(lock)]).toEqual([tree, true]);

  utimesSync(lock, new Date(2020, 0), new Date(2020, 0));
  expect((await run(repository)).ok).toBe(true);
  expect(existsSync(lock)).toBe(false);
});

test("a run keeps others out while it builds, and when it is killed takes its programs and folders with it", async () => {
  const [repository, temporary] = [await stale(), new Folder()];
  repository.write("Makefile", "tfgen:\n\tsleep 600 & echo $$! > pid.new && mv pid.new pid && wait\n");
  const child = execa(process.execPath, [BIN, "regenerate"], {
    cwd: repository.root,
    env: { TMPDIR: temporary.root },
    reject: false,
  });
  onTestFinished(() => void child.kill());
  const pid = await vi.waitFor(() => repository.read("pid").trim(), SOON);
  const isRunning = async () =>
    /^\s*[^Z\s]/.test((await execa("ps", ["-o", "stat=", "-p", pid], { reject: false })).stdout);
  await expect(run(repository)).rejects.toThrow("Another run is changing");
  expect([await isRunning(), readdirSync(temporary.root).length]).toEqual([true, 1]);

  child.kill("SIGKILL");
  await child;
  expect((await run(repository)).buildPending).toBe(true);
  expect(await isRunning()).toBe(false);
  expect(readdirSync(temporary.root)).toEqual([]);
});

test("the folder of a run that died with its whole container is cleared by the next", async () => {
  const temporary = new Folder();
  const [dead, live] = ["2147483646", process.pid].map((pid) => `create-pulumi-tf-provider-run-${pid}-abc`);
  for (const name of [dead, live]) {
    temporary.write(`${name}/output.log`, "");
    utimesSync(join(temporary.root, name), new Date(2020, 0), new Date(2020, 0));
  }
  await temporary.tool(["doctor", "--languages", "go"], { TMPDIR: temporary.root, PATH: "" });
  expect(readdirSync(temporary.root)).toEqual([live]);
});
