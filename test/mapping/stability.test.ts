import { describe, expect, test } from "vitest";
import type { GivenNames } from "../../src/manifest/given-names.js";
import { block, blocks, computed, map, namesIn, pf, renamesIn, required, sdk, text } from "./builders.js";

describe("when the upstream changes", () => {
  test("a new entity gives way to an old one, even one that has left", () => {
    const first = map({ resources: [sdk("x_backendset"), sdk("x_a_state")] });
    const second = map({ resources: [sdk("x_a"), sdk("x_a_state"), sdk("x_backend_set")] }, {}, first.given);
    expect(namesIn(second)).toEqual({ x_a: "AResource", x_a_state: "AState", x_backend_set: "BackendSetResource" });
    expect(second.given.resources.x_backendset).toEqual(first.given.resources.x_backendset);
  });

  test("a new attribute or type gives way to an old one", () => {
    const first = map({ resources: [sdk("x_a", text("ipv_4"), block("b_c"), block("b"))] });
    const grown = sdk("x_a", text("ipv4"), text("ipv_4"), block("b_c"), block("b", [block("c")]));
    const fields = map({ resources: [grown] }, {}, first.given).resources[0]?.fields;
    expect(renamesIn(fields, "name")).toEqual({ ipv4: "ipv4Value" });
    expect(renamesIn(fields, "typeName")).toEqual({ "b.c": "ABCBlock" });
  });

  test("a new data source gives way to an old type", () => {
    const zone = sdk("x_zone", block("filter"));
    const second = map({ dataSources: [zone, sdk("x_zone_filter")] }, {}, map({ dataSources: [zone] }).given);
    expect(second.dataSources.map(({ name, fields }) => [name, fields])).toEqual([
      ["getZone", {}],
      ["getZoneFilterDataSource", {}],
    ]);
  });

  test("a list stays plural when an attribute with that name arrives", () => {
    const first = map({ resources: [sdk("x_a", blocks("rule"))] });
    const grown = sdk("x_a", block("rule", undefined, { maxItemsOne: false }), text("rules"));
    const fields = map({ resources: [grown] }, {}, first.given).resources[0]?.fields;
    expect(renamesIn(fields, "name")).toEqual({ rule: "rules", rules: "rulesValue" });
    expect(renamesIn(fields, "typeName")).toEqual({ rule: "ARule" });
  });

  test("the ID rule and autonaming stay", () => {
    const first = map({ resources: [pf("x_a", required("name"))] });
    const grown = pf("x_a", required("name", { constrained: true }), computed("id"));
    expect(map({ resources: [grown] }, {}, first.given).resources[0]).toMatchObject({
      id: { properties: ["name"] },
      fields: { name: { autonamed: true } },
    });
    expect(map({ resources: [pf("x_a", computed("id"))] }, {}, first.given).resources[0]?.id.kind).toBe("upstream");
  });

  test("the prefix stays", () => {
    const { given } = map({ resources: [sdk("x_a")] });
    expect(map({ resources: [sdk("x_a"), sdk("y_a"), sdk("y_b")] }, {}, given).prefix).toBe("x");
  });
});

describe("when the manifest changes", () => {
  const outline = { resources: [sdk("x_net_a")] };
  const first = map(outline);

  test("modules apply to new entities only", () => {
    const grown = { resources: [sdk("x_net_a"), sdk("x_net_b")] };
    expect(namesIn(map(grown, { modules: { net: ["net"] } }, first.given))).toEqual({
      x_net_a: "NetA",
      x_net_b: "net.B",
    });
  });

  test("a module that is named like an old class is not opened", () => {
    const grown = { resources: [sdk("x_net_a"), sdk("x_b")] };
    expect(namesIn(map(grown, { modules: { netA: ["b"] } }, first.given))).toEqual({ x_net_a: "NetA", x_b: "B" });
  });

  test("an override leaves an alias, and so does removing it", () => {
    const renamed = map(outline, { resources: { x_net_a: { name: "b", module: "net" } } }, first.given);
    expect(renamed.resources[0]).toMatchObject({ token: "x:net/b:B", aliases: ["x:index/netA:NetA"] });
    expect(map(outline, {}, renamed.given).resources[0]).toMatchObject({
      token: "x:index/netA:NetA",
      aliases: ["x:net/b:B"],
    });
  });

  test("a new package name leaves aliases, for ignored entities too", () => {
    expect(map(outline, { name: "y" }, first.given).resources[0]?.aliases).toEqual(["x:index/netA:NetA"]);
    const ignoring = map(outline, { name: "y", resources: { x_net_a: { ignore: true } } }, first.given);
    expect(ignoring).toMatchObject({ resources: [], ignored: { resources: ["x_net_a"] } });
    expect(map(outline, { name: "y" }, ignoring.given).resources[0]?.aliases).toEqual(["x:index/netA:NetA"]);
  });

  test("a successor may take the name of an entity that has left", () => {
    const successor = map({ resources: [sdk("x_net_a2")] }, { resources: { x_net_a2: { name: "NetA" } } }, first.given);
    expect(namesIn(successor)).toEqual({ x_net_a2: "NetA" });
  });

  test("a property's chosen name holds against a new attribute, and goes with its override", () => {
    const manifest = { resources: { x_a: { properties: { b: { name: "c" } } } } };
    const { given } = map({ resources: [sdk("x_a", text("b"))] }, manifest);
    const grown = map({ resources: [sdk("x_a", text("b"), text("c"))] }, manifest, given);
    expect(renamesIn(grown.resources[0]?.fields, "name")).toEqual({ b: "c", c: "cValue" });
    expect(map({ resources: [sdk("x_a", text("b"))] }, {}, given).resources[0]?.fields).toEqual({});
  });
});

test("adopted names are taken as they are", () => {
  const properties = { b: { name: "bee", csharpName: "Wasp" }, rule: { typeName: "Shared" } };
  const given: GivenNames = {
    package: "x",
    resources: { x_a: { module: "VPNaaS", name: "Doc", properties }, x_b: { module: "VPNaaS", name: "B", properties } },
    dataSources: {},
    config: {},
  };
  const attributes = [text("b"), block("rule", [block("inner")])];
  const mapping = map({ resources: [sdk("x_a", ...attributes), sdk("x_b", ...attributes)] }, {}, given);
  const fields = { b: properties.b, rule: { element: { typeName: "Shared" } } };
  expect(mapping.resources.map((resource) => [resource.token, resource.fields])).toEqual([
    ["x:VPNaaS/doc:Doc", fields],
    ["x:VPNaaS/b:B", fields],
  ]);
});
