import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { OLDEST_GO } from "../../src/build/tools.js";
import { goModEdits } from "../../src/manifest/go-module.js";
import { licenseText } from "../../src/support/assets.js";
import { shimsFor } from "../../src/upstream/inspect.js";
import { detectLicense } from "../../src/upstream/license.js";
import { requiredVersionOf } from "../../src/upstream/linked/replacements.js";
import { Folder } from "../sample.js";

test.each([
  ["x.io/p", "v0.3.0", "v0.3.0"],
  ["x.io/p", "v5.7.0", "v0.0.0"],
  ["x.io/p/v2", "v3.3.1", "v2.0.0"],
  ["x.io/p/v3", "v3.4.0", "v3.4.0"],
  ["x.io/p", undefined, "v0.0.0"],
])("%s at %s is required as %s", (Path, version, expected) => {
  expect(requiredVersionOf({ goMod: { Module: { Path } }, version })).toBe(expected);
});

test.each([
  [["x.io/p/provider", "context"], []],
  [["x.io/p/internalish"], []],
  [["x.io/p/internal"], ["x.io/p/pulumishim"]],
  [["x.io/p/a/internal/b/c"], ["x.io/p/a/shim"]],
  [
    ["x.io/p/a/internal/b/internal/c", "x.io/p/a/internal/d"],
    ["x.io/p/a/shim", "x.io/p/a/internal/b/shim"],
  ],
])("importing %j takes the shims %j", (paths, shims) => {
  const source = new Folder();
  source.write("shim/own.go", "");
  expect(shimsFor({ imports: paths.map((path) => ({ path })) }, "x.io/p", source.root)).toEqual(shims);
});

test.each(["MPL-2.0", "Apache-2.0", "MIT", "BSD-3-Clause", "BSD-2-Clause", "ISC", "GPL-3.0", "AGPL-3.0", "LGPL-3.0"])(
  "detects the licence %s",
  (license) => {
    const source = new Folder();
    source.write("License.txt", licenseText(license).replaceAll("\n", "\r\n"));
    expect(detectLicense([source.root])).toBe(license);
  },
);

test("go.mod is edited only where a decision changed", () => {
  const before = { module: "a", require: { kept: "v1.0.0", gone: "v1.0.0" }, replace: { gone: "../gone" } };
  const after = { module: "b", require: { kept: "v1.0.0", added: "v2.0.0" }, replace: {} };
  expect(goModEdits(before, before)).toEqual([]);
  expect(goModEdits(before, after)).toEqual([
    "-module=b",
    "-droprequire=gone",
    "-require=added@v2.0.0",
    "-dropreplace=gone",
  ]);
});

test("the oldest Go that is accepted is the one that the seed needs", () => {
  expect(readFileSync("go/seed/go.mod", "utf8")).toContain(`\ngo ${OLDEST_GO}\n`);
});
