import { describe, expect, test } from "vitest";
import { compare } from "../../src/index.js";
import { sampleRepository } from "../sample.js";

const SCHEMA = "provider/cmd/pulumi-resource-zoo/schema.json";
const schemaOf = (...names) =>
  JSON.stringify({ name: "zoo", resources: Object.fromEntries(names.map((name) => [`zoo:index:${name}`, {}])) });

async function released(tag, ...namesNow) {
  const repository = await sampleRepository();
  repository.write(SCHEMA, schemaOf("Cage"));
  await (await repository.commit()).git("tag", tag);
  repository.write(SCHEMA, schemaOf(...namesNow));
  return repository.commit();
}

describe("compare", () => {
  test.each([
    ["v1.2.3", ["Cage"], "1.2.4", "1.2.2"],
    ["v1.2.3", ["Cage", "Pen"], "1.3.0", "1.2.4"],
    ["v1.2.3", ["Pen"], "2.0.0", "1.3.0"],
    ["v0.4.0", ["Pen"], "0.5.0", "0.4.1"],
  ])("after %s, %j call for %s and not %s", async (tag, names, smallest, tooSmall) => {
    const { root: directory } = await released(tag, ...names);
    expect(await compare({ directory, release: `v${smallest}-rc.1` })).toMatchObject({
      ok: true,
      since: tag,
      smallestRelease: smallest,
    });
    expect((await compare({ directory, release: tooSmall })).ok).toBe(false);
  });

  test("passes over prereleases and the release's own tag, and exits with 1", async () => {
    const repository = await released("v1.0.0", "Pen");
    for (const tag of ["v1.0.1-beta.1", "v1.0.1"]) await repository.git("tag", tag);
    const { exitCode, stdout } = await repository.tool(["compare", "--release", "v1.0.1", "--report", "notes.md"]);
    expect([exitCode, stdout.split("\n")[0]]).toEqual([
      1,
      "v1.0.1 is too small. The changes since v1.0.0 call for at least 2.0.0.",
    ]);
    expect(repository.read("notes.md")).toMatch(/### Breaking \(1\)\n\n- .*Cage[^]*### Added \(1\)/);
  });

  test("lets the first release be any, and names a bad ref or version", async () => {
    const { root: directory } = await released("not-a-release", "Pen");
    expect(await compare({ directory, release: "0.1.0" })).toMatchObject({ ok: true, since: null, breaking: [] });
    expect(await compare({ directory, since: "HEAD~" })).toMatchObject({ bump: "major", smallestRelease: null });
    await expect(compare({ directory, since: "--all" })).rejects.toThrow('no tag, branch or commit "--all"');
    await expect(compare({ directory, release: "next" })).rejects.toThrow("--release must be a version");
  });
});
