import { existsSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { cli, git, newFolder, read, schemaOf, write } from "./support/run.js";
import { notesSource } from "./support/upstreams.js";

const [MEMO, DRAFT] = ["  notes_note: {name: Memo}\n", "  notes_scratch: {name: Draft}\n"];

// Each test goes on from where the one before it stopped.
describe("a provider in a subfolder of its repository", () => {
  const upstream = notesSource("sdk");
  const top = newFolder("infra");
  const root = join(top, "providers/notes");
  const create = (...args) => cli([...args, "-u", upstream, "--languages", "nodejs,go"]);

  test("is committed there alone, with the folder in its module paths", async () => {
    await git(top, "init", "--initial-branch=main");
    await git(top, "remote", "add", "origin", "git@github.com:Acme/infra.git");
    await git(write(top, { "staged.txt": "" }), "add", "staged.txt");
    const { json } = await create(root, "-r", "acme/infra", "--skip-compile");

    expect([json.committed, existsSync(join(root, ".git"))]).toEqual([true, false]);
    expect(await git(top, "status", "--porcelain")).toBe("A  staged.txt");
    expect(read(root, "sdk/go.mod")).toContain("module github.com/acme/infra/providers/notes/sdk\n");
    expect(json.notes.join()).toContain(`providers/notes/.github/ to ${top}/.github/`);
  });

  test("gets, from two renames on two branches, the tree that they give on one", async () => {
    const manifest = read(root, "bridge.yaml");
    const regenerate = async (overrides) => {
      write(root, { "bridge.yaml": `${manifest}resources:\n${overrides}` });
      await cli(["regenerate", "-C", root, "--skip-compile"]);
      await git(top, "add", "--all");
      await git(top, "commit", "--message", "Rename");
    };
    await git(top, "branch", "right");
    await regenerate(MEMO);
    await git(top, "switch", "--create", "both");
    await regenerate(MEMO + DRAFT);
    await git(top, "switch", "right");
    await regenerate(DRAFT);

    await expect(git(top, "merge", "main")).rejects.toThrow(/CONFLICT[^]*\.generated/);
    write(root, { "bridge.yaml": `${manifest}resources:\n${MEMO}${DRAFT}` });
    expect((await cli(["regenerate", "--check", "-C", root], { reject: false })).exitCode).toBe(1);
    await regenerate(MEMO + DRAFT);

    expect(await git(top, "diff", "both")).toBe("");
    const { resources } = schemaOf(root, "notes");
    expect(resources["notes:index/memo:Memo"].aliases).toEqual([{ type: "notes:index/note:Note" }]);
    expect(resources["notes:index/draft:Draft"].aliases).toEqual([{ type: "notes:index/scratch:Scratch" }]);
  });

  test("of another repository gets a git repository of its own, and a note", async () => {
    const { json } = await create(join(top, "other"), "-o", "acme", "--skip-build");
    expect(existsSync(join(top, "other/.git"))).toBe(true);
    expect(json.notes.join()).toContain(`inside ${top}, which is not a clone of github.com/acme/pulumi-notes`);
  });
});
