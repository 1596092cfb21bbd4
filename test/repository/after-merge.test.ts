import { createHash } from "node:crypto";
import { describe, expect, test } from "vitest";
import { regenerate } from "../../src/index.js";
import { MANIFEST, sampleRepository } from "../sample.js";

const RESOURCES = "provider/resources.go";
const METADATA = "provider/cmd/pulumi-resource-zoo/bridge-metadata.json";
const [PEN, BEAST] = ["  zoo_cage: {name: Pen}\n", "  zoo_animal: {name: Beast}\n"];

const run = ({ root }, more = {}) => regenerate({ directory: root, skipBuild: true, ...more });

async function rename(repository, overrides) {
  repository.write("bridge.yaml", `${MANIFEST}resources:\n${overrides}`);
  return run(repository);
}

/** Has git join two branches, which leaves markers, and resolves bridge.yaml alone. */
async function merged(left, right, { verb = "merge", style = "merge", overrides = PEN + BEAST } = {}) {
  const repository = await (await sampleRepository()).commit();
  await repository.git("config", "merge.conflictStyle", style);
  await repository.git("branch", "other");
  await left(repository);
  await repository.commit();
  await repository.git("switch", "other");
  await right(repository);
  await repository.commit();
  expect((await repository.git(verb, "main")).stdout).toContain("CONFLICT");
  if (overrides) repository.write("bridge.yaml", `${MANIFEST}resources:\n${overrides}`);
  return repository;
}

const renames = [(repository) => rename(repository, PEN), (repository) => rename(repository, BEAST)];

async function onOneBranch(...steps) {
  const repository = await sampleRepository();
  for (const overrides of steps) await rename(repository, overrides);
  return repository.tree();
}

describe("two renames on two branches give the tree that they give on one", () => {
  test.each([
    ["in a merge", {}, () => {}],
    ["in a rebase", { verb: "rebase" }, () => {}],
    ["with the ancestor in the markers", { style: "diff3" }, () => {}],
    ["after the markers were committed", {}, (repository) => repository.commit()],
    ["after .bridge/ was taken from one side", {}, (repository) => repository.git("checkout", "HEAD", "--", ".bridge")],
    ["after a squash, which leaves no trace in git", {}, (repository) => repository.git("merge", "--quit")],
  ])("%s", async (_, how, then) => {
    const repository = await merged(...renames, how);
    await then(repository);
    expect((await run(repository, { check: true })).ok).toBe(false);
    expect((await run(repository)).conflicts).toEqual([]);
    expect(repository.tree()).toEqual(await onOneBranch(PEN, PEN + BEAST));
    expect((await run(repository, { check: true })).ok).toBe(true);
  });
});

test("a resource that each branch has renamed keeps both tokens as aliases", async () => {
  const other = (repository) => rename(repository, PEN.replace("Pen", "Coop"));
  const repository = await merged(renames[0], other, { overrides: PEN });
  expect((await run(repository)).ok).toBe(true);
  const { name, aliases } = JSON.parse(repository.read(".bridge/names.json")).resources.zoo_cage;
  expect([name, aliases.toSorted()]).toEqual(["Pen", ["zoo:index/cage:Cage", "zoo:index/coop:Coop"]]);
});

test("what make has filled in on each branch is no edit, and stays until it fills it in again", async () => {
  const filling = (index, side) => async (repository) => {
    await renames[index](repository);
    repository.edit("README.md", "<!-- end example", `By ${side}.\n$&`);
  };
  const repository = await merged(filling(0, "one"), filling(1, "another"));
  expect((await run(repository)).conflicts).toEqual([]);
  expect(repository.read("README.md")).toContain("-->\nBy another.\n<!-- end example");
  expect((await run(repository, { check: true })).ok).toBe(true);
});

test("edits from both branches stay, and markers between two edits stay too", async () => {
  const editing = (index, side) => async (repository) => {
    await renames[index](repository);
    repository.edit(RESOURCES, index === 0 ? /^/ : /$/, `// By ${side}.\n`);
    repository.edit(".golangci.yml", /$/, `# By ${side}.\n`);
  };
  const repository = await merged(editing(0, "left"), editing(1, "right"));
  expect(await run(repository)).toMatchObject({ ok: false, conflicts: [".golangci.yml"] });
  expect(repository.read(RESOURCES)).toBe(`// By left.\n${(await onOneBranch(PEN + BEAST))[RESOURCES]}// By right.\n`);
  expect(repository.read(".golangci.yml")).toMatch(/<<<<<<<.*\n# By right.\n=======\n# By left.\n>>>>>>>/);
  expect((await run(repository, { check: true })).ok).toBe(false);
});

test("markers in built files fail the check, and are gone after regenerate", async () => {
  const building = (index, token) => async (repository) => {
    await renames[index](repository);
    const source = `export const renamed = "${token}";\n`;
    repository.write("sdk/nodejs/index.ts", source);
    repository.write("sdk/nodejs/.generated", `${createHash("sha256").update(source).digest("hex")}  index.ts\n`);
    const resources = {
      zoo_animal: { current: "zoo:index/animal:Animal" },
      zoo_cage: { current: "zoo:index/cage:Cage" },
    };
    resources[index === 0 ? "zoo_cage" : "zoo_animal"] = { current: token };
    repository.write(METADATA, JSON.stringify({ "auto-aliasing": { resources } }));
  };
  const repository = await merged(building(0, "zoo:index/pen:Pen"), building(1, "zoo:index/beast:Beast"));
  const marked = { ...repository.tree() };
  expect(await run(repository)).toMatchObject({ ok: true, buildPending: true });
  expect(Object.values(repository.tree()).join()).not.toContain("<<<<<<<");
  expect(JSON.parse(repository.read(METADATA))["auto-aliasing"].resources).toEqual({
    zoo_animal: { current: "zoo:index/beast:Beast" },
    zoo_cage: { current: "zoo:index/pen:Pen" },
  });

  for (const path of [METADATA, "sdk/nodejs/.generated"]) {
    repository.write(path, marked[path]);
    expect(await run(repository, { check: true })).toMatchObject({ ok: false, changes: [{ path }] });
    await run(repository);
  }
});

test("markers in bridge.yaml are named, with their line", async () => {
  const repository = await merged(...renames, { overrides: "" });
  await expect(run(repository)).rejects.toMatchObject({
    exitCode: 2,
    message: expect.stringMatching(/^bridge.yaml:10: git has left conflict markers here. Keep the lines/),
  });
});
