import { chmodSync, existsSync } from "node:fs";
import { execa } from "execa";
import fs from "fs-extra";
import { expect, onTestFinished, test, vi } from "vitest";
import { regenerate } from "../../src/index.js";
import { BIN, MANIFEST, sampleRepository } from "../sample.js";

test
  .runIf(existsSync("/dev/full"))
  .each([["regenerate", "--check", "--json"], ["regenerate", "--check"], ["--version"]])(
  "output that cannot be written fails the run (%#)",
  async (...args) => {
    const { root } = await sampleRepository();
    const full = fs.openSync("/dev/full", "w");
    onTestFinished(() => fs.closeSync(full));
    const { exitCode, stderr } = await execa(process.execPath, [BIN, ...args], {
      cwd: root,
      stdout: full,
      reject: false,
    });
    expect(stderr).toMatch(/^error: Cannot write to stdout: ENOSPC.*\n.*The disk is full/);
    expect(exitCode).toBe(1);
  },
);

test("a read-only folder is named, with the next step, and can still be checked", async () => {
  const repository = await sampleRepository();
  repository.write("bridge.yaml", `${MANIFEST}description: Animals.\n`);
  const tree = repository.tree();
  chmodSync(`${repository.root}/.bridge`, 0o555);
  // Permissions do not stop root, whom containers run tests as.
  if (process.getuid() === 0) {
    vi.spyOn(fs, "ensureDirSync").mockImplementation((path) => {
      throw Object.assign(new Error(`EACCES: permission denied, mkdir '${path}'`), { code: "EACCES" });
    });
  }
  const failure = await regenerate({ directory: repository.root, skipBuild: true }).catch((error) => error);
  const check = await regenerate({ directory: repository.root, check: true });
  vi.restoreAllMocks();
  chmodSync(`${repository.root}/.bridge`, 0o755);

  expect(failure).toMatchObject({
    exitCode: 1,
    message: expect.stringMatching(/\.bridge\/work'\n.*Correct the permissions/),
  });
  expect(check.diff).toContain("Animals.");
  expect(repository.tree()).toEqual(tree);
});
