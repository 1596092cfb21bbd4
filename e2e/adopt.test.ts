import { copyFileSync, cpSync, existsSync, readdirSync } from "node:fs";
import { join, relative } from "node:path";
import { describe, expect, test } from "vitest";
import { GO_ENV } from "../src/build/go.js";
import { cli, edit, git, newFolder, read, run, schemaOf, write } from "./support/run.js";
import { checkout } from "./support/tools.js";
import { notesSource } from "./support/upstreams.js";

const UPSTREAM = "example.com/former-owner/terraform-provider-notes";

async function committed(root) {
  for (const args of [["init"], ["add", "--all"], ["commit", "--message", "By hand"]]) await git(root, ...args);
  return root;
}

function handWritten(files) {
  const root = write(newFolder(), { Makefile: "all:\n\t@echo mine\n", ".gitignore": "/bin/\n", ...files });
  cpSync(join(checkout, "e2e/bridged-by-hand"), root, { recursive: true });
  return root;
}

// Each test goes on from where the one before it stopped.
describe("a provider that was bridged by hand", () => {
  const upstream = notesSource("sdk");
  const root = handWritten({ "sdk/python/mine.txt": "" });
  const provider = join(root, "provider");

  test("is adopted with no change to its Go code, and is then up to date", async () => {
    for (const file of ["go.mod", "go.sum"]) copyFileSync(join(checkout, "go/seed", file), join(provider, file));
    const go = (...args) => run("go", args, { cwd: provider, env: GO_ENV });
    const link = [`-require=${UPSTREAM}@v0.0.0`, `-replace=${UPSTREAM}=${relative(provider, upstream)}`];
    await go("mod", "edit", "-module=github.com/acme/pulumi-xyz/provider/v3", ...link);
    await go("mod", "tidy");
    await go(
      "run",
      "./cmd/pulumi-tfgen-xyz",
      "schema",
      "--skip-docs",
      "--skip-examples",
      "--out",
      "cmd/pulumi-resource-xyz",
    );
    await committed(root);

    const { json } = await cli(["adopt", "-C", root]);
    expect(json.breaking).toEqual([]);
    expect(json.leftAlone).toEqual(expect.arrayContaining(["Makefile", "provider/resources.go"]));
    expect(await git(root, "diff", "--name-only")).toBe("");
    expect(read(root, "bridge.yaml")).toMatch(/majorVersion: 3\n[^]*nodejs: odd-notes\n/);
    expect((await cli(["regenerate", "--check", "-C", root])).json.changes).toEqual([]);
  });

  test("is upgraded: what is new gets mapped, what is gone is reported, and published names stay", async () => {
    edit(join(upstream, "notes/provider.go"), (text) => text.replace('"notes_scratch"', '"notes_object"'));
    edit(
      join(root, "bridge.yaml"),
      (text) => `${text}resources:\n  notes_note:\n    properties:\n      title: {secret: true}\n`,
    );
    const { json } = await cli(["upgrade", "-C", root, "--skip-compile"]);

    expect(json.breaking.map(({ token }) => token)).toContain("xyz:index/scratch:Scratch");
    const { resources, language } = schemaOf(root, "xyz");
    expect(Object.keys(resources)).toEqual([
      "xyz:desk/stickyNote:StickyNote",
      expect.stringMatching(/^xyz:index\/\w+:\w+Object$/),
    ]);
    expect(resources["xyz:desk/stickyNote:StickyNote"].inputProperties).toMatchObject({
      body: {},
      title: { secret: true },
    });
    expect(language.nodejs.packageName).toBe("odd-notes");
    expect(await git(root, "diff", "--numstat", "--", "*.go", "Makefile")).toBe("2\t2\tprovider/resources.go");
    expect(existsSync(join(root, "sdk/python/mine.txt"))).toBe(true);
    expect((await run("gofmt", ["-l", "provider"], { cwd: root })).stdout).toBe("");
  });
});

test("create works in place in a clone with the boilerplate's layout, unless it holds uncommitted work", async () => {
  const root = await committed(handWritten({ "setup.sh": "", "NOTES.md": "Mine.\n" }));
  const args = ["-p", "notes", "-o", "acme", "-u", notesSource("sdk"), "--skip-build"];
  write(root, { "provider/draft.go": "" });
  expect((await cli(args, { cwd: root, reject: false })).json.error.message).toContain(
    "not committed, such as provider/draft.go",
  );

  await git(root, "clean", "--force");
  await cli(args, { cwd: root });
  expect(readdirSync(join(root, "provider/cmd"))).toEqual(["pulumi-resource-notes", "pulumi-tfgen-notes"]);
  expect(read(root, "provider/go.mod")).toContain("module github.com/acme/pulumi-notes/provider\n");
  expect([existsSync(join(root, "setup.sh")), read(root, "NOTES.md")]).toEqual([false, "Mine.\n"]);
});
