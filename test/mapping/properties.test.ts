import { describe, expect, test } from "vitest";
import type { Attribute } from "../../src/manifest/outline.js";
import { pulumiNameOf } from "../../src/mapping/names/property-names.js";
import type { FieldMappings } from "../../src/mapping/types.js";
import { block, blocks, computed, map, renamesIn, required, sdk, text } from "./builders.js";

const texts = (...names: string[]): Attribute[] => names.map((name) => text(name));
const resourceFields = (...attributes: Attribute[]): FieldMappings | undefined =>
  map({ resources: [sdk("x_prefix", ...attributes)] }).resources[0]?.fields;
const dataSourceFields = (...attributes: Attribute[]): FieldMappings | undefined =>
  map({ dataSources: [sdk("x_zone", ...attributes)] }).dataSources[0]?.fields;

describe("property names", () => {
  test.each([
    ["urn", "xUrn"],
    ["pulumi", "pulumiInfo"],
    ["6to4_interface", "sixTo4Interface"],
    ["content-type", "contentType"],
    ["_hidden", "hidden"],
    ["__proto__", "proto"],
    ["constructor", "constructorValue"],
    ["get", "getValue"],
    ["output_state", "outputStateValue"],
  ])("%s of a resource becomes %s", (name, expected) => {
    expect(Object.entries(resourceFields(text(name)) ?? {})).toEqual([
      [name, { name: expected, reasons: [expect.any(String)] }],
    ]);
  });

  test("are left alone where the generators cope", () => {
    const harmless = texts(
      "class",
      "lambda",
      "opts",
      "resource_name",
      "get_class",
      "element_type",
      "version",
      "output",
    );
    expect(resourceFields(...harmless, block("nested", texts("id", "urn", "get", "constructor")))).toEqual({});
    expect(dataSourceFields(...texts("id", "urn", "get"), computed("opts"), text("bool", { kind: "bool" }))).toEqual(
      {},
    );
  });

  test("of a data source spare what Python needs", () => {
    const fields = dataSourceFields(...texts("opts", "str", "list"), text("tags", { kind: "set" }));
    expect(renamesIn(fields, "name")).toEqual({ opts: "optsValue", str: "strValue", list: "listValue" });
  });

  test("differ from their siblings' in every language", () => {
    const fields = resourceFields(...texts("ipv4", "ipv_4", "from", "from_", "a_b", "AB", "_key", "key"));
    expect(renamesIn(fields, "name")).toEqual({
      ipv_4: "ipv4Value",
      from_: "fromValue",
      a_b: "aBValue",
      _key: "keyValue",
    });
  });

  test("are fixed in nested types, at the depth where the bridge looks", () => {
    expect(resourceFields(blocks("rule", texts("elem")))).toEqual({
      rule: { element: { fields: { elem: { name: "elemValue", reasons: [expect.any(String)] } } } },
    });
  });

  test("of a list stay singular when the plural beside it is renamed", () => {
    const resources = [sdk("x_a", text("rule", { kind: "list" }), text("rules"))];
    const mapping = map({ resources }, { resources: { x_a: { properties: { rules: { name: "policy" } } } } });
    expect(renamesIn(mapping.resources[0]?.fields, "name")).toEqual({ rule: "rule", rules: "policy" });
  });

  test("are looked up with the mapping first", () => {
    expect([pulumiNameOf(text("a")), pulumiNameOf(text("a_b")), pulumiNameOf(text("a_b"), { name: "c" })]).toEqual([
      "a",
      "aB",
      "c",
    ]);
  });
});

describe("C# names", () => {
  test("differ from those of the resource's classes, and change no other language", () => {
    const fields = resourceFields(
      ...texts("prefix", "prefix_value", "prefix_args", "empty"),
      blocks("range", texts("prefix_range")),
    );
    expect(renamesIn(fields, "name")).toEqual({});
    expect(renamesIn(fields, "csharpName")).toEqual({
      prefix: "PrefixValue2",
      prefix_args: "PrefixArgsValue",
      empty: "EmptyValue",
      "range.prefix_range": "PrefixRangeValue",
    });
  });

  test("differ from that of a result", () => {
    expect(renamesIn(dataSourceFields(...texts("zone", "get_zone_result")), "csharpName")).toEqual({
      get_zone_result: "GetZoneResultValue",
    });
  });

  test("spare Output beside a secret", () => {
    const fields = resourceFields(text("output"), text("password", { sensitive: true }));
    expect(renamesIn(fields, "csharpName")).toEqual({ output: "OutputValue" });
  });
});

describe("nested types", () => {
  test("give way to each other and to their helpers", () => {
    const fields = resourceFields(
      blocks("rule", [block("match")]),
      block("rule_match"),
      block("rule_array"),
      block("rule_get"),
      block("rule_map"),
    );
    expect(renamesIn(fields, "typeName")).toEqual({
      rule_match: "PrefixRuleMatchBlock",
      rule_array: "PrefixRuleArrayBlock",
      rule_get: "PrefixRuleGetBlock",
    });
  });

  test("give way to a data source, if they are inputs", () => {
    const zone = sdk("x_zone", blocks("filter"), block("record", undefined, { optional: false, computed: true }));
    const { dataSources } = map({ dataSources: [zone, sdk("x_zone_filter"), sdk("x_zone_record")] });
    expect(dataSources.map(({ name }) => name)).toEqual(["getZone", "getZoneFilter", "getZoneRecord"]);
    expect(renamesIn(dataSources[0]?.fields, "typeName")).toEqual({ filter: "GetZoneFilterBlock" });
  });

  test("may be named like a resource", () => {
    expect(map({ resources: [sdk("x_a", block("b")), sdk("x_a_b")] }).resources[0]?.fields).toEqual({});
  });
});

describe("config", () => {
  test("avoids what the provider and the config module need", () => {
    const { config } = map({
      config: [...texts("version", "id", "default", "provider", "config"), block("auth", texts("auth"))],
    });
    expect(renamesIn(config, "name")).toEqual({
      version: "xVersion",
      id: "xId",
      default: "defaultValue",
      provider: "providerValue",
    });
    expect(renamesIn(config, "csharpName")).toEqual({ config: "ConfigValue", "auth.auth": "AuthValue" });
  });

  test("is optional when the upstream finds a value itself, and never copies the upstream's variables", () => {
    const config = [
      required("token", { hasDefaultFunc: true, env: ["X_TOKEN"] }),
      required("url"),
      text("region", { hasDefaultFunc: true }),
    ];
    expect(map({ config }).config).toEqual({ token: { markOptional: true, reasons: [expect.any(String)] } });
  });

  test("takes defaults from the manifest", () => {
    const override = { default: "eu", env: ["X_REGION"], secret: true };
    const { config } = map({ config: [required("region")] }, { config: { region: override } });
    expect(config.region).toMatchObject({ ...override, markOptional: true });
  });
});
