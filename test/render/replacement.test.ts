import { expect, test } from "vitest";
import { MANIFEST, sampleRepository } from "../sample.js";

const PLUGIN = "provider/cmd/pulumi-resource-zoo";
const NOTE = /Set deleteBeforeReplace in bridge\.yaml/;

test.each([
  ["absent", "", true],
  ["false", "deleteBeforeReplace: false\n", false],
])("with the key %s, a repository keeps the bridge's order and server", async (_, key, isExplained) => {
  const repository = await sampleRepository(MANIFEST + key);
  const tree = repository.tree();
  expect(
    Object.keys(tree).filter((path) => /(replacement|serve|order|halfcreated|partialstate)\.go$/.test(path)),
  ).toEqual([]);
  expect(tree[`${PLUGIN}/main.go`]).not.toContain("serve(");
  expect(tree["docs/_index.md"]).toContain("the new one is created first");

  const { json, exitCode } = await repository.tool(["regenerate", "--check", "--json"]);
  expect([exitCode, NOTE.test(json.notes.join())]).toEqual([0, isExplained]);
});

test("a resource's own order reaches the code and the docs, without the provider's key", async () => {
  const own = "resources:\n  zoo_cage: {deleteBeforeReplace: true}\n  zoo_animal: {deleteBeforeReplace: false}\n";
  const repository = await sampleRepository(MANIFEST + own);
  expect(repository.read("provider/replacement.go")).toContain('\t"zoo_animal": false,\n\t"zoo_cage":   true,\n');
  expect(repository.read("provider/extend.go")).toContain("orderReplacements(prov)");
  expect(repository.read("README.md")).toMatch(/always deleted first: `Cage`\.[^]*created first: `Animal`\./);
});
