import { expect, test } from "vitest";
import { knownEntities } from "../../src/adopt/known-entities.js";
import { publishedModules, publishedNames } from "../../src/adopt/names.js";
import { settingsOf } from "../../src/adopt/published.js";
import { func, outlineWith, sdk } from "../mapping/builders.js";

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

test("a function keeps its published token, and is not taken for a data source of its name", () => {
  const positional = { multiArgumentInputs: ["text"] };
  const functions = { "x:index/getZone:getZone": {}, "x:index/zone:zone": positional, "x:net/mask:mask": positional };
  const upstream = outlineWith({
    dataSources: [sdk("x_zone")],
    functions: ["zone", "net_mask", "get_zone"].map((name) => func(name)),
  });
  const names = publishedNames({ ...published, functions }, upstream);
  expect(names.dataSources).toEqual({ x_zone: { module: "index", name: "getZone" } });
  expect(names.functions).toEqual({
    zone: { module: "index", name: "zone" },
    net_mask: { module: "net", name: "mask" },
  });
});

test.each([
  ["v3.133.0", [], true],
  ["v3.134.0", ["parse"], false],
])(
  "coming from the bridge %s, the hand-written code has decided on the functions %j",
  (bridgeVersion, functions, differ) => {
    const upstream = { ...outline, functions: [func("parse")] };
    const known = knownEntities(published, publishedNames(published, upstream), upstream, {
      isMoved: false,
      bridgeVersion,
    });
    expect(known).toMatchObject({ names: { functions }, differ });
  },
);

test("where the schema names no package, the generators' defaults are recorded", () => {
  expect(settingsOf({ ...published, name: "a-b" }).packages).toEqual({
    nodejs: "@pulumi/a-b",
    python: "pulumi_a_b",
    dotnet: "Pulumi.AB",
    java: "com.pulumi.ab",
  });
});
