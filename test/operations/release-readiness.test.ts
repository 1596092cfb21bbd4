import { expect, test } from "vitest";
import { MANIFEST, sampleRepository } from "../sample.js";

async function readiness(settings, manifest = MANIFEST) {
  const folder = await sampleRepository(manifest + settings);
  folder.write("provider/cmd/pulumi-resource-zoo/schema.json", "{}");
  await folder.commit();
  await folder.git("remote", "add", "origin", `https://${/repository: (.*)/.exec(manifest)[1]}.git`);
  const { json, exitCode } = await folder.tool(["doctor", "--release", "--json"]);
  return { ...json.release, exitCode, folder };
}

test("a repository that is ready gets only the steps to take by hand", async () => {
  const ready = await readiness(
    "tool: 1.0.0\npackages: { java: io.github.acme.zoo }\ncategory: utility\nlogo: https://x.org/a.svg\n",
  );
  expect(ready).toMatchObject({
    exitCode: 0,
    problems: [],
    warnings: [],
    pulumiRegistry: [expect.stringContaining("publisher-names")],
  });
  expect(ready.byHand.map(({ service }) => service)).toEqual(["github.com", "npm", "PyPI", "NuGet", "Maven Central"]);
  expect((await ready.folder.tool(["doctor", "--release"])).stdout).toMatch(
    /By hand, at npm:\n.*first version by hand/,
  );
});

test.each([
  ['packages: { nodejs: "@pulumi/zoo" }\n', MANIFEST, "Only Pulumi can publish @pulumi/zoo on npm"],
  ["pluginDownloadUrl: https://x.org/zoo\n", MANIFEST, "Nothing puts the plugin at https://x.org/zoo"],
  ["", MANIFEST.replace("github.com/acme", "gitlab.com/acme"), "Set host in bridge.yaml, probably to gitlab"],
])("%j stands in the way of a release", async (settings, manifest, problem) => {
  expect(await readiness(settings, manifest)).toMatchObject({
    exitCode: 1,
    problems: [expect.stringContaining(problem)],
  });
});

test("a Maven group that takes a domain, and each rule of the Pulumi Registry, are named", async () => {
  const { warnings, pulumiRegistry } = await readiness("tool: 1.0.0\n", MANIFEST.replace("pulumi-zoo", "zoo"));
  expect(warnings).toEqual([expect.stringMatching(/owner of acme.com.* to io.github.acme/)]);
  expect(pulumiRegistry.join()).toMatch(/named pulumi-zoo.*Set category.*Replace docs\/logo.svg/);
});
