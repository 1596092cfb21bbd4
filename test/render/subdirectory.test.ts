import { join } from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";
import { manifestSchema } from "../../src/manifest/manifest.js";
import { Folder, MANIFEST, sampleRepository } from "../sample.js";

test.each(["pulumi", "providers/pulumi-zoo.v2", "_x/1"])("%s can be a subdirectory", (path) => {
  expect(manifestSchema.shape.subdirectory.parse(path)).toBe(path);
});

test.each(["", "/a", "a/", "../a", "a/../b", "a b", ".a", "a..b", "a.lock", "a/internal", "vendor", "aux.x", "$(a)"])(
  "%j cannot",
  (path) => expect(manifestSchema.shape.subdirectory.safeParse(path).success).toBe(false),
);

test("in a subdirectory, make finds the version, checks its own folder alone, and tags the Go SDK there", async () => {
  const [clone, remote] = [new Folder(), new Folder()];
  const generated = await sampleRepository(`${MANIFEST}subdirectory: providers/zoo\n`);
  for (const [path, content] of Object.entries(generated.tree())) clone.write(`providers/zoo/${path}`, content);
  const git = (...args) =>
    execa("git", ["-c", "user.name=A", "-c", "user.email=a@example.com", ...args], { cwd: clone.root });
  const make = (target) => execa("make", [target], { cwd: join(clone.root, "providers/zoo"), reject: false });
  await git("init", "--bare", remote.root);
  await git("init");
  await git("remote", "add", "origin", remote.root);
  await git("add", "--all");
  await git("commit", "--message", "Start");
  await git("tag", "v0.3.0");

  expect((await make("publish_go")).exitCode).toBe(0);
  expect((await git("ls-remote", "origin")).stdout).toMatch(/\trefs\/tags\/providers\/zoo\/sdk\/v0\.3\.0$/);

  clone.write("elsewhere.txt", "");
  expect((await make("check_committed")).exitCode).toBe(0);
  clone.write("providers/zoo/new.txt", "");
  expect((await make("check_committed")).stdout).toContain("providers/zoo/new.txt");
});
