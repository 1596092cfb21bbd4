import { expect, test, vi } from "vitest";
import { ManifestFile } from "../../src/manifest/manifest-file.js";
import * as defaults from "../../src/operations/create/place-defaults.js";
import { MANIFEST, newJob } from "../sample.js";

const fileAt = (owner, more = "") =>
  ManifestFile.parse(MANIFEST.replace("github.com/acme", owner) + more, "bridge.yaml");

test.each([
  ["github.com/acme", "", [undefined, "io.github.acme.zoo", undefined]],
  ["github.com/Acme-Corp", "", [undefined, "io.github.acmecorp.zoo", "io.github.acme-corp"]],
  ["github.com/Acme-Corp", "packages: { java: org.acme.zoo }", [undefined, "org.acme.zoo", undefined]],
  ["gitlab.com/acme/infra", "", ["gitlab", "io.gitlab.acme.zoo", undefined]],
  ["git.acme.org/acme", "", ["none", undefined, undefined]],
  ["git.acme.org/acme", "host: gitlab", ["gitlab", undefined, undefined]],
])("a new repository under %s with %j has the host, Java package and Maven group %j", (owner, more, expected) => {
  const file = fileAt(owner, more);
  const notes = defaults.recordHost(file);
  defaults.recordPackageNames(file);
  defaults.recordMavenGroup(file);
  const { host, packages, sdks } = file.manifest();
  expect([host, packages?.java, sdks?.java.group]).toEqual(expected);
  expect(notes).toHaveLength(host === "none" ? 1 : 0);
});

test.each([
  ["x.org,github.com/kee*", ["github.com/keeper"]],
  ["github.com/keep", undefined],
])("with GOPRIVATE=%s, CI treats %j as private", async (patterns, expected) => {
  vi.stubEnv("GOPRIVATE", patterns);
  const file = fileAt("github.com/acme");
  await defaults.recordPrivateUpstream(newJob(), file);
  vi.unstubAllEnvs();
  expect(file.manifest().ci?.goPrivate).toEqual(expected);
});
