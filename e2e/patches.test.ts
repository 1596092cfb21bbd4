import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { cli, edit, git, newFolder, read, run, schemaOf, write } from "./support/run.js";
import { notesRepository, notesSource } from "./support/upstreams.js";

/** What git makes of a change to the source of the first release. */
async function patchOf(change) {
  const source = notesSource("sdk");
  for (const args of [["init"], ["add", "--all"]]) await git(source, ...args);
  change(source);
  await git(source, "add", "--intent-to-add", "--all");
  return `${await git(source, "diff")}\n`;
}

// Each test goes on from where the one before it stopped.
describe("a linked upstream with patches", () => {
  const root = join(newFolder(), "pulumi-notes");
  let upstream;

  const upgrade = (...args) =>
    cli(["upgrade", "-C", root, "--skip-compile", ...args], { env: upstream.env, reject: false });
  const tokens = (folder) => Object.keys(schemaOf(folder, "notes").resources);

  beforeAll(async () => {
    upstream = await notesRepository({ buildsAlone: true });
    const replacing = (path, from, to) =>
      patchOf((source) => edit(join(source, path), (text) => text.replace(from, to)));
    const plans = write(newFolder(), {
      "patches/draft.patch": (await replacing("notes/provider.go", '"notes_scratch"', '"notes_draft"')).replaceAll(
        "\n",
        "\r\n",
      ),
      "patches/comment.patch": await replacing("main.go", "func main", "// It serves.\nfunc main"),
      "patches/label.patch": await patchOf((source) => {
        const file = "internal/framework/provider.go";
        write(source, { [file]: read(notesSource("muxed"), file) });
      }),
      "answers.yaml":
        "languages: []\nupstream:\n  source: .\n  patches: [patches/draft.patch, patches/comment.patch]\n",
    });
    const args = [
      root,
      "-u",
      `${upstream.source}@v1.0.0`,
      "-o",
      "acme",
      "--manifest",
      join(plans, "answers.yaml"),
      "--skip-build",
    ];
    await cli(args, { env: upstream.env });
    write(root, { "patches/label.patch": read(plans, "patches/label.patch") });
  });

  test("is patched by make alone, in a fresh clone", async () => {
    const clone = newFolder("clone");
    await git(clone, "clone", root, ".");
    await run("make", ["tfgen"], { cwd: clone, env: upstream.env });
    expect(tokens(clone)).toEqual(["notes:index/draft:Draft", "notes:index/note:Note"]);
  });

  test("is not upgraded while a patch no longer applies", async () => {
    edit(join(root, "bridge.yaml"), (text) => text.replace("comment.patch", "$&, patches/label.patch"));
    const { exitCode, stderr } = await upgrade("--upstream-version", "v1.1.0");
    expect(stderr).toMatch(
      /no longer apply to the upstream at v1\.1\.0: comment\.patch\n[^]*has taken in label\.patch/,
    );
    expect([exitCode, await git(root, "diff", "--name-only")]).toEqual([1, "bridge.yaml"]);
  });

  test("is upgraded without the patch that the upstream has taken in", async () => {
    edit(join(root, "bridge.yaml"), (text) => text.replace(" patches/comment.patch,", ""));
    const { json } = await upgrade("--upstream-version", "v1.1.0");
    expect(json.notes.join()).toContain("has taken in label.patch");
    expect(read(root, "bridge.yaml")).toMatch(/patches:\s+- patches\/draft\.patch\n(?! +-)/);
    expect(tokens(root)).toEqual(["notes:index/draft:Draft", "notes:index/label:Label", "notes:index/note:Note"]);
  });

  test("changes its mode by upgrade alone, at the same version and with the usual report", async () => {
    edit(join(root, "bridge.yaml"), (text) => text.replace("mode: linked", "mode: process"));
    expect((await cli(["regenerate", "-C", root], { reject: false })).json.error.message).toContain("upgrade");

    const { json } = await upgrade("--dry-run");
    expect(json).toMatchObject({ ok: true, from: { mode: "linked" }, to: { mode: "process", version: "v1.1.0" } });
    expect(json.markdown).toContain("Mode: linked to process");
    expect(json.breaking.filter(({ kind }) => kind.startsWith("resource"))).toEqual([]);
  });
});
