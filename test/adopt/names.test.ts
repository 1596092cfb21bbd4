import { expect, test } from "vitest";
import { publishedModules, publishedNames } from "../../src/adopt/names.js";
import { settingsOf } from "../../src/adopt/published.js";
import { outlineWith, sdk } from "../mapping/builders.js";

const outline = outlineWith({
  resources: ["x_pet", "x_compute_disk", "x_odd_v2", "x_unpublished"].map((name) => sdk(name)),
  dataSources: [sdk("x_compute_disk")],
});
const published = {
  name: "x",
  resources: { "x:index/xPet:XPet": {}, "x:compute/disk:Disk": {}, "x:other/strange:Strange": {} },
  functions: { "x:compute/getDisk:getDisk": {} },
  history: { resources: { x_odd_v2: { current: "x:other/strange:Strange" } } },
  language: {},
};

test("published tokens are matched by the bridge's record, or else by their spelling", () => {
  const names = publishedNames(published, outline);
  expect(names.resources).toEqual({
    x_pet: { module: "index", name: "XPet" },
    x_compute_disk: { module: "compute", name: "Disk" },
    x_odd_v2: { module: "other", name: "Strange" },
  });
  expect(names.dataSources).toEqual({ x_compute_disk: { module: "compute", name: "getDisk" } });
  expect(publishedModules(names)).toEqual({ compute: ["compute"], other: ["odd"] });
});

test("where the schema names no package, the generators' defaults are recorded", () => {
  expect(settingsOf({ ...published, name: "a-b" }).packages).toEqual({
    nodejs: "@pulumi/a-b",
    python: "pulumi_a_b",
    dotnet: "Pulumi.AB",
    java: "com.pulumi.ab",
  });
});
