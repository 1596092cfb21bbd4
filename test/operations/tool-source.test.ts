import { join } from "node:path";
import { expect, test } from "vitest";
import { toolSource } from "../../src/operations/tool-source.js";
import { Folder, newJob } from "../sample.js";

const NAME = "create-pulumi-tf-provider";
const [integrity, commit] = [`sha512-${"A".repeat(86)}==`, "a".repeat(40)];

test.each([
  [`https://npm.example.com/${NAME}/-/${NAME}-1.2.3.tgz`, `1.2.3#${integrity}`],
  ["https://example.com/tool.tgz", `https://example.com/tool.tgz#${integrity}`],
  [`git+ssh://git@github.com/acme/tool.git#${commit}`, `git+https://github.com/acme/tool.git#${commit}`],
  ["https://user:password@example.com/tool.tgz", undefined],
  ["file:../tool.tgz", undefined],
])("a tool that npm got from %s is pinned as %s", async (resolved, expected) => {
  const folder = new Folder();
  const packages = { [`node_modules/${NAME}`]: { version: "1.2.3", resolved, integrity } };
  folder.write("node_modules/.package-lock.json", JSON.stringify({ packages }));
  expect(await toolSource(newJob(), join(folder.root, "node_modules", NAME))).toBe(expected);
});

test("a clone is pinned only at a commit that its remote has", async () => {
  const clone = await new Folder().commit();
  const source = () => toolSource(newJob(), clone.root);
  await clone.git("remote", "add", "origin", "git@github.com:acme/tool.git");
  expect(await source()).toBeUndefined();
  await clone.git("update-ref", "refs/remotes/origin/main", "HEAD");
  expect(await source()).toBe(`git+https://github.com/acme/tool.git#${(await clone.git("rev-parse", "HEAD")).stdout}`);
  clone.write("changed", "");
  expect(await source()).toBeUndefined();
});
