import { rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { regenerate } from "../../src/index.js";
import { MANIFEST, sampleRepository } from "../sample.js";
import { cutShort } from "./cut-short.js";

const JOURNAL = ".bridge/work/journal.json";
const CHANGED = `${MANIFEST.replace("name: zoo", "name: park")}description: Animals.\n`;

const run = ({ root }, more = {}) => regenerate({ directory: root, skipBuild: true, ...more });
const files = (folder) =>
  Object.fromEntries(Object.entries(folder.tree()).filter(([path]) => !path.startsWith(".bridge/work/")));

/** A committed repository in which a regenerate has died. Its first two writes are notes. */
async function killed(writes = 6) {
  const repository = await (await sampleRepository()).commit();
  const committed = files(repository);
  repository.write("bridge.yaml", CHANGED);
  const died = await cutShort(writes, () => run(repository));
  return { repository, committed, died };
}

describe("a regenerate that is killed", () => {
  test("at any write is completed by the next", async () => {
    const { repository: whole, died } = await killed(Infinity);
    expect(died).toBe(false);
    for (const writes of [0, 1, 2, 3, 11, 24, 28, 30, 32]) {
      const { repository, died } = await killed(writes);
      await run(repository);
      expect([writes, died, files(repository)]).toEqual([writes, true, files(whole)]);
    }
  });

  test("is reported by --check, which writes nothing, and is named when it is finished", async () => {
    const { repository } = await killed();
    const tree = repository.tree();
    const { exitCode, stdout } = await repository.tool(["regenerate", "--check"]);
    expect(stdout).toContain(`${JOURNAL} is pending, from the regenerate that was cut short.`);
    expect([exitCode, repository.tree()]).toEqual([1, tree]);

    expect((await run(repository)).notes).toContain(
      `Finished the writes of the regenerate that was cut short, from ${JOURNAL}.`,
    );
    expect((await run(repository, { check: true })).ok).toBe(true);
  });

  test("does not cost an edit that was made before the next run", async () => {
    const { repository } = await killed(3);
    for (const path of ["provider/resources.go", "provider/cmd/pulumi-tfgen-zoo/main.go"])
      repository.edit(path, /$/, "\n// Mine.\n");
    await run(repository);
    expect(repository.read("provider/resources.go")).toMatch(/"Animals\."[^]*\/\/ Mine\./);
    expect(repository.read("provider/cmd/pulumi-tfgen-zoo/main.go")).toContain("// Mine.");
  });

  test.each([
    [
      "a reset",
      [
        ["reset", "--hard"],
        ["clean", "-fd"],
      ],
    ],
    [
      "a stash and another branch",
      [
        ["stash", "--include-untracked"],
        ["switch", "--create", "other"],
      ],
    ],
  ])("is dropped after %s", async (_, commands) => {
    for (const writes of [6, 30]) {
      const { repository, committed } = await killed(writes);
      for (const command of commands) await repository.git(...command);
      expect((await run(repository, { check: true })).ok).toBe(true);
      const { changes, notes } = await run(repository);
      expect(notes.join()).toContain(`Dropped ${JOURNAL}`);
      expect([changes, files(repository)]).toEqual([[], committed]);
    }
  });
});

test("a journal as the first release wrote it is finished", async () => {
  const { repository } = await killed();
  repository.write(JOURNAL, JSON.stringify(JSON.parse(repository.read(JOURNAL)).changes));
  expect((await run(repository)).notes.join()).toContain("Finished the writes");
  expect(repository.read("provider/resources.go")).toContain('"Animals."');
});

test.each([
  ["", "it is empty"],
  ["{}", "it holds something else than it should"],
  ['{"command": "regen', "it is not JSON"],
])("a journal that holds %j is named, with the next step", async (content, cause) => {
  const repository = await sampleRepository();
  repository.write(JOURNAL, content);
  for (const check of [true, false]) {
    await expect(run(repository, { check })).rejects.toMatchObject({
      exitCode: 2,
      message: expect.stringMatching(`^${JOURNAL} is damaged: ${cause}.*Delete it`),
    });
  }
  rmSync(join(repository.root, JOURNAL));
  expect((await run(repository)).ok).toBe(true);
});
