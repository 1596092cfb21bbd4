import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readManifest, regenerate } from "../../src/index.js";
import { Folder, MANIFEST, sampleRepository } from "../sample.js";

async function extending(shared, own = "") {
  const [folder, outside] = [await sampleRepository(), new Folder()];
  outside.write("shared.yaml", shared);
  folder.write("bridge.yaml", `${MANIFEST}extends: ${join(outside.root, "shared.yaml")}\n${own}`);
  const run = (more) => regenerate({ directory: folder.root, skipBuild: true, ...more });
  return { folder, outside, run, manifest: () => readManifest(join(folder.root, "bridge.yaml")) };
}

test("tables are joined, and the provider's own values win", async () => {
  const { manifest } = await extending(
    "\uFEFFpublisher: Acme\r\nci: { runner: big, env: { A: 1.10, B: b }, preTest: [x] }\r\n",
    "ci: { env: { B: own }, preTest: [y] }\n",
  );
  expect(manifest()).toMatchObject({
    publisher: "Acme",
    ci: { runner: "big", env: { A: "1.10", B: "own" }, preTest: ["y"] },
  });
});

test("a change to the shared file is found, and a clone that lacks the file is current all the same", async () => {
  const { folder, outside, run } = await extending("ci: { runner: big }\n");
  await run();
  outside.write("shared.yaml", "ci: { runner: bigger }\n");
  expect((await run({ check: true })).ok).toBe(false);
  await run();
  rmSync(join(outside.root, "shared.yaml"));
  expect((await run({ check: true })).ok).toBe(true);
  expect(folder.read(".github/workflows/release.yml")).toContain("runs-on: bigger");

  folder.edit("bridge.yaml", "shared.yaml", "shard.yaml");
  await expect(run()).rejects.toThrow("shard.yaml, which is not there");
});

test.each([
  ["\nname: other\n", /shared.yaml:2: unknown key "name". Only these can be shared: /],
  ["ci: { runner: a b }", /shared.yaml:1: ci.runner must be a runner's label/],
])("a fault in the shared file is placed there: %j", async (shared, message) => {
  expect((await extending(shared)).manifest).toThrow(message);
});
