import * as fs from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { Workspace } from "../../src/workspace/workspace.js";
import { Folder, newJob } from "../sample.js";

vi.mock("node:fs", async (original) => {
  const real = await original();
  return { ...real, writeFileSync: vi.fn(real.writeFileSync) };
});
const { writeFileSync } = await vi.importActual("node:fs");

const BEFORE = { "a.txt": "1\n2\n3\n4\n5\n", "old/b.txt": "b" };
const AFTER = { "a.txt": "one\n2\n3\n4\n5\n", "new/c.txt": "c" };
const CHANGES = ["new/c.txt", "old/b.txt", "a.txt"].map((path) => ({ path, before: BEFORE[path], after: AFTER[path] }));

function folderBefore() {
  const folder = new Folder();
  for (const [path, content] of Object.entries(BEFORE)) folder.write(path, content);
  return folder;
}

const open = (folder, work = () => {}) => Workspace.open(newJob(), folder.root, async (workspace) => work(workspace));

/** Applies the changes on a disk that fills up halfway through one write. */
async function applyUntilFull(folder, goodWrites) {
  const failing = open(folder, (workspace) => {
    for (let count = 0; count < goodWrites; count++) vi.mocked(fs.writeFileSync).mockImplementationOnce(writeFileSync);
    vi.mocked(fs.writeFileSync).mockImplementationOnce((path, content) => {
      writeFileSync(path, content.slice(0, 1));
      throw Object.assign(new Error("no space left on device"), { code: "ENOSPC" });
    });
    workspace.apply(CHANGES);
  });
  await expect(failing).rejects.toThrow("no space left");
}

describe("a run that is cut short", () => {
  test("before its journal is written has changed nothing", async () => {
    const folder = folderBefore();
    await applyUntilFull(folder, 0);
    expect(folder.tree()).toEqual(BEFORE);
  });

  test.each([1, 2])("after %i writes leaves no torn file, and the next run completes it", async (goodWrites) => {
    const folder = folderBefore();
    await applyUntilFull(folder, goodWrites);
    expect(folder.read("a.txt")).toBe(BEFORE["a.txt"]);
    await open(folder);
    expect(folder.tree()).toEqual(AFTER);
  });

  test("does not cost an edit that was made before the next run", async () => {
    const folder = folderBefore();
    await applyUntilFull(folder, 1);
    folder.edit("a.txt", "5", "five");
    folder.write("old/b.txt", "mine");
    await open(folder);
    expect(folder.tree()).toEqual({ "a.txt": "one\n2\n3\n4\nfive\n", "new/c.txt": "c", "old/b.txt": "mine" });
  });
});

describe("the lock", () => {
  test("of a live process keeps a second run out", async () => {
    const folder = folderBefore();
    folder.write(`.bridge/work/lock-${process.ppid}`, "");
    await expect(open(folder, (workspace) => workspace.apply(CHANGES))).rejects.toThrow(
      `Another run (process ${process.ppid})`,
    );
    expect(folder.read("a.txt")).toBe(BEFORE["a.txt"]);
  });

  test("of a dead process is cleared", async () => {
    const folder = folderBefore();
    folder.write(".bridge/work/lock-2147483646", "");
    await open(folder, (workspace) => workspace.apply(CHANGES));
    expect(folder.tree()).toEqual(AFTER);
  });
});

test("a file keeps its mode", async () => {
  const folder = folderBefore();
  fs.chmodSync(join(folder.root, "a.txt"), 0o750);
  await open(folder, (workspace) => workspace.apply(CHANGES));
  expect(fs.statSync(join(folder.root, "a.txt")).mode & 0o777).toBe(0o750);
});
