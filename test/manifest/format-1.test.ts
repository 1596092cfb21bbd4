import { cpSync } from "node:fs";
import { expect, test } from "vitest";
import { Folder } from "../sample.js";

/**
 * bridge.yaml and .bridge/ as the first format version wrote them, after a rename. Never edit these files: every
 * later version has to open them. The generated files are laid out from the merge base that they hold.
 */
function savedRepository() {
  const repository = new Folder();
  cpSync(new URL("fixtures/format-1", import.meta.url), repository.root, { recursive: true });
  for (const [path, lines] of Object.entries(JSON.parse(repository.read(".bridge/base.json")))) {
    if (lines) repository.write(path, lines.join("\n"));
  }
  return repository;
}

test("a repository from the first format version regenerates with its names, aliases and edits", async () => {
  const repository = savedRepository();
  repository.edit("provider/resources.go", /$/, "\n// Mine.\n");
  const names = JSON.parse(repository.read(".bridge/names.json"));

  expect((await repository.tool(["regenerate", "--skip-build", "--json"])).json).toMatchObject({
    ok: true,
    conflicts: [],
  });
  expect(JSON.parse(repository.read(".bridge/names.json"))).toMatchObject(names);
  expect(repository.read("provider/resources.go")).toMatch(/mainMod, "Memo"[^]*\/\/ Mine\./);
  expect(Object.values(repository.tree()).join()).toContain('"notes_note", "notes:index/note:Note"');
  expect((await repository.tool(["regenerate", "--check"])).exitCode).toBe(0);
});
