import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { ManifestFile, readManifest } from "../../src/manifest/manifest-file.js";
import { readRepository } from "../../src/manifest/spellings.js";
import { Folder, MANIFEST } from "../sample.js";

const parse = (text) => ManifestFile.parse(text, "bridge.yaml").manifest();

const autonaming = (value: string): string => `${MANIFEST}resources:\n  zoo_cage:\n    autonaming: ${value}\n`;

describe("bridge.yaml as people save it", () => {
  test.each([
    ["CRLF and a BOM", `\uFEFF${MANIFEST.replaceAll("\n", "\r\n")}`],
    ["a key with all below it commented out", `${MANIFEST}resources:\n  # zoo_animal: {}\n`],
    [
      "a URL for the repository",
      MANIFEST.replace("github.com/acme/pulumi-zoo", "https://GitHub.com/acme/pulumi-zoo.git"),
    ],
    ["other words for the languages", MANIFEST.replace(/\[.*\]/, "TypeScript, Python, golang, C#, java")],
    ["a document marker", `---\n${MANIFEST}`],
  ])("%s", (_, text) => {
    const folder = new Folder();
    folder.write("bridge.yaml", text);
    expect(readManifest(join(folder.root, "bridge.yaml"))).toEqual(parse(MANIFEST));
  });

  test("text that looks like a number stays as it is written", () => {
    const more = "displayName: 007\nconfig:\n  a: {default: 1.10}\n  b: {default: 3}\nmajorVersion: 2\n";
    const manifest = parse(MANIFEST.replace("v1.2.3", "1.10") + more);
    expect(manifest).toMatchObject({
      upstream: { version: "1.10" },
      displayName: "007",
      config: { a: { default: "1.10" }, b: { default: 3 } },
      majorVersion: 2,
    });
  });

  test("writing it back keeps comments and line ends", () => {
    const text = MANIFEST.replace("v1.2.3", "v1.2.3 # pinned").replaceAll("\n", "\r\n");
    const file = ManifestFile.parse(text, "bridge.yaml");
    file.set(["upstream", "version"], "v2.0.0");
    file.set(["upstream", "main"], undefined);
    expect(file.toString()).toBe(text.replace("v1.2.3", "v2.0.0"));
  });
});

describe("a mistake in bridge.yaml", () => {
  const bomb = [..."bcdefghi"].map((key, index) => `${key}: &${key} [${`*${"abcdefgh"[index]},`.repeat(9)}]\n`);
  test.each([
    [`${MANIFEST}display_name: Zoo\n`, 'bridge.yaml:9: unknown key "display_name". Did you mean "displayName"?'],
    [
      `${MANIFEST}resources:\n  zoo_cage:\n    modul: a\n`,
      'bridge.yaml:11: unknown key "modul". Did you mean "module"?',
    ],
    [`${MANIFEST}autonaming: maybe\n`, "bridge.yaml:9: autonaming must be true or false."],
    [autonaming("maybe"), "bridge.yaml:11: resources.zoo_cage.autonaming must be true or false, or keys with values."],
    [autonaming("{maxLenght: 9}"), 'bridge.yaml:11: unknown key "maxLenght". Did you mean "maxLength"?'],
    [autonaming("{maxLength: long}"), "bridge.yaml:11: resources.zoo_cage.autonaming.maxLength must be a number."],
    [autonaming("{randomLength: 0}"), "autonaming.randomLength must be at least 1."],
    [autonaming("{case: camel}"), "autonaming.case must be lower or upper."],
    [`${MANIFEST}name: twice\n`, /^bridge.yaml:9: .*unique/],
    [`${MANIFEST}\tpublisher: x\n`, /^bridge.yaml:9: /],
    [MANIFEST.replace("name: zoo", "name: ../zoo"), /^bridge.yaml:3: name must be lower-case letters/],
    [MANIFEST.replace(/ {2}source.*\n/, ""), "bridge.yaml:5: upstream.source is missing."],
    [MANIFEST.replace("java", "rust"), /^bridge.yaml:8: "rust" is not an SDK language/],
    [`${MANIFEST}license: Apache2.0\n`, 'Did you mean "Apache-2.0"?'],
    [`${MANIFEST.replace("formatVersion: 1", "formatVersion: 2")}novel: 1\n`, /format version 2.*Update the tool/],
    [`a: ${"[".repeat(100)}${"]".repeat(100)}`, "nested deeper than the limit of 32 levels"],
    [`a: &a [x]\n${bomb.join("")}`, "1000 aliases at most"],
    [`${MANIFEST}unmanaged:\n  - *.md\n`, /^bridge.yaml:10: .*Put quotes around it/],
    ["", "must hold keys"],
  ])("%#: %s", (text, message) => expect(() => parse(text)).toThrow(message));

  test("a file past the size limit is refused unread", () => {
    const folder = new Folder();
    folder.write("bridge.yaml", "#".repeat(3 * 1024 * 1024));
    expect(() => readManifest(join(folder.root, "bridge.yaml"))).toThrow("larger than the limit of 2 MB");
  });
});

test.each([
  "Acme/pulumi-x",
  "github.com/Acme/pulumi-x/",
  "https://token@www.github.com/Acme/pulumi-x.git",
  "git@github.com:Acme/pulumi-x.git",
  "https://github.com/Acme/pulumi-x/tree/main",
])("the repository %s", (text) => expect(readRepository(text)).toBe("github.com/Acme/pulumi-x"));
