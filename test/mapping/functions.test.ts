import { expect, test } from "vitest";
import type { Attribute, Entity } from "../../src/manifest/outline.js";
import type { Mapping } from "../../src/mapping/types.js";
import { block, func, map, renamesIn, required, sdk, text } from "./builders.js";

const tokensIn = ({ functions }: Mapping): string[] => functions.map(({ module, name }) => `${module}.${name}`);
const object = (name: string, ...attributes: Attribute[]): Attribute =>
  required(name, { kind: "single", element: { kind: "object", attributes } });

test.each<[string, Entity, string]>([
  ["keeps its words, even the prefix", func("x_parse_id"), "xParseId"],
  ["spells out a leading digit", func("2fa_code"), "twoFaCode"],
  ["avoids a keyword", func("delete"), "deleteFunction"],
  ["avoids a method of every Java class", func("to_string"), "toStringFunction"],
  ["gives way to a data source", func("get_zone"), "getZoneFunction"],
  ["gives way to a resource's file", func("route"), "routeFunction"],
  ["gives way to a resource's helper", func("route_state"), "routeStateFunction"],
  ["gives way when its type would be a resource's helper", func("route_map", object("input")), "routeMapFunction"],
])("a function %s", (_title, entity, name) => {
  const mapping = map({ resources: [sdk("x_route")], dataSources: [sdk("x_zone")], functions: [entity] });
  expect(tokensIn(mapping)).toEqual([`index.${name}`]);
  expect([...mapping.resources, ...mapping.dataSources].map((other) => other.name)).toEqual(["Route", "getZone"]);
});

test("a function keeps its name when a data source comes to want it, and while it is absent", () => {
  const functions = [func("get_zone")];
  const first = map({ functions });
  const later = map({ functions, dataSources: [sdk("x_zone")] }, {}, first.given);
  expect([tokensIn(later), later.dataSources[0]?.name]).toEqual([["index.getZone"], "getZoneDataSource"]);
  expect(map({ dataSources: [sdk("x_zone")] }, {}, first.given).dataSources[0]?.name).toBe("getZoneDataSource");
});

test("a function's type gives way to a type that was released, and takes precedence over a new one", () => {
  const resources = [sdk("x_rule", block("set_match"))];
  const functions = [func("rule_set", object("match", text("value")))];
  const released = map({ resources, functions }, {}, map({ resources }).given);
  expect([tokensIn(released), released.resources[0]?.fields]).toEqual([["index.ruleSetFunction"], {}]);

  const together = map({ resources, functions });
  expect(tokensIn(together)).toEqual(["index.ruleSet"]);
  expect(renamesIn(together.resources[0]?.fields, "typeName")).toEqual({ set_match: "RuleSetMatchBlock" });
});

test("only an override moves, renames or ignores a function", () => {
  const outline = { resources: [sdk("x_net_route")], functions: ["net_mask", "b", "c"].map((name) => func(name)) };
  const functions = { b: { name: "Parse", module: "net" }, c: { ignore: true } };
  const mapping = map(outline, { modules: { net: ["net"] }, functions });
  expect(tokensIn(mapping)).toEqual(["net.parse", "index.netMask"]);
  expect(mapping.ignored.functions).toEqual(["c"]);
});

test("a parameter is renamed where some SDK could not declare it, or where bridge.yaml says", () => {
  const parameters = ["default", "namespace", "opts", "err", "from", "id", "urn", "ts"].map((name) => required(name));
  const overrides = { functions: { f: { properties: { ts: { name: "timestamp" } } } } };
  expect(renamesIn(map({ functions: [func("f", ...parameters)] }, overrides).functions[0]?.fields, "name")).toEqual({
    default: "defaultValue",
    namespace: "namespaceValue",
    opts: "optsValue",
    err: "errValue",
    ts: "timestamp",
  });
});

test("an old bridge is told nothing of functions, and a new one is told which to leave out", () => {
  const old = map({ unsupported: [{ kind: "function", name: "f" }] });
  expect([old.functions, old.ignored.functions, old.given.functions]).toEqual([[], [], undefined]);
  const unsupported = [{ kind: "function", name: "f", reason: "Pulumi has no type for a tuple" }];
  expect(map({ functions: [], unsupported }).ignored.functions).toEqual(["f"]);
});

test.each<[object, string]>([
  [{ parse_it: {} }, 'functions: the upstream has no function "parse_it". Did you mean "parse_id"?'],
  [{ parse_id: { name: "getZone" } }, "functions.parse_id: getZone would clash with"],
  [{ parse_id: { properties: { txt: { name: "a" } } } }, "functions.parse_id.properties: the upstream has no"],
  [{ parse_id: { properties: { text: { name: "class" } } } }, '"class" cannot name a parameter'],
  [{ pair: { name: "both" } }, "functions.pair: it is left out, because Pulumi has no type for a tuple."],
  [{ early: { name: "soon" } }, "functions.early: functions need the bridge v3.134.0 or later."],
])("the override %j is refused", (functions, message) => {
  const outline = {
    dataSources: [sdk("x_zone")],
    functions: [func("parse_id", required("text"))],
    unsupported: [
      { kind: "function", name: "pair", reason: "Pulumi has no type for a tuple" },
      { kind: "function", name: "early" },
    ],
  };
  expect(() => map(outline, { functions }, map(outline).given)).toThrow(message);
});
