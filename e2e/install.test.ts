import { cpSync, existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { git, newFolder, run } from "./support/run.js";
import { checkout } from "./support/tools.js";
import { notesSource } from "./support/upstreams.js";

test("installed from a git URL, the tool has every template and does its job", async () => {
  // A copy, so that what is not committed yet is tested too.
  const source = newFolder();
  for (const file of (await git(checkout, "ls-files", "--cached", "--others", "--exclude-standard")).split("\n")) {
    if (existsSync(join(checkout, file))) cpSync(join(checkout, file), join(source, file));
  }
  for (const args of [["init"], ["add", "--all"], ["commit", "--message", "Source"]]) await git(source, ...args);

  const cwd = newFolder();
  await run("npm", ["install", "--prefix", cwd, `git+file://${source}`]);
  const filesIn = (root) =>
    ["templates", "go"].map((folder) => readdirSync(join(root, folder), { recursive: true }).sort());
  const isForUsers = (path) => !/_test\.go$|^inspect\/.*test(\/|$)/.test(path);
  expect(filesIn(join(cwd, "node_modules/create-pulumi-tf-provider"))).toEqual([
    filesIn(source)[0],
    filesIn(source)[1].filter(isForUsers),
  ]);

  const args = ["--no", "--", "create-pulumi-tf-provider", "-u", notesSource("sdk"), "-o", "acme", "--skip-build"];
  await run("npx", args, { cwd });
  expect(readdirSync(join(cwd, "pulumi-notes"))).toEqual(
    expect.arrayContaining([".gitignore", ".github", ".goreleaser.yml"]),
  );
});
