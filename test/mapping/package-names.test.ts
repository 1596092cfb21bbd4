import fc from "fast-check";
import { expect, test } from "vitest";
import { packageNames, providerName } from "../../src/manifest/manifest.js";
import { packageNamesOf, suggestName } from "../../src/mapping/names/package-names.js";
import { manifestWith } from "./builders.js";

function fullNames(owner: string, name: string): Record<string, string> {
  const names = packageNamesOf(manifestWith({ name, repository: `github.com/${owner}/pulumi-x` }));
  return Object.fromEntries(Object.entries(names).map(([language, { name }]) => [language, name]));
}

test.each([
  ["acme", "time", "@acme/time acme_time time Acme.Time com.acme.time"],
  [
    "1Password",
    "infinity-next",
    "@1password/infinity-next onepassword_infinity_next infinitynext OnePassword.InfinityNext com.onepassword.infinitynext",
  ],
  ["default", "import", "@default/import default_import importprovider Default.Import com.default_.import_"],
])("%s/%s has valid names", (owner, name, expected) => {
  expect(Object.values(fullNames(owner, name)).join(" ")).toBe(expected);
});

test("the manifest's names win", () => {
  const packages = { nodejs: "time", python: "t", dotnet: "A.B.Time", java: "io.a.b" };
  expect(packageNamesOf(manifestWith({ packages }))).toMatchObject({
    nodejs: { name: "time" },
    python: { name: "t" },
    dotnet: { rootNamespace: "A.B", namespace: "Time" },
    java: { basePackage: "io.a", package: "b" },
  });
});

test.each([
  ["time", "time"],
  ["My_Cloud", "my-cloud"],
  ["1password", "onepassword"],
  ["pulumi", "pulumi-provider"],
])("%s is suggested as %s", (terraformName, expected) => {
  expect(suggestName(terraformName)).toBe(expected);
});

test("any owner and any Terraform name give names that the manifest accepts", () => {
  const property = fc.property(
    fc.stringMatching(/^\w[\w.-]{0,30}$/),
    fc.string({ size: "medium" }),
    (owner, terraformName) => {
      const { go, ...names } = fullNames(owner, providerName.parse(suggestName(terraformName)));
      packageNames.parse(names);
      expect(go).toMatch(/^[a-z][a-z0-9]*$/);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 300 });
});
