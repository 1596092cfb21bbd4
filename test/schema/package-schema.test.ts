import { expect, test } from "vitest";
import { parsePackageSchema } from "../../src/schema/package-schema.js";

test("reads YAML for a .yaml file", () => {
  const schema = parsePackageSchema("name: net\nresources:\n  net:index:A: {}\n", "schema.yaml");
  expect([...schema.resources.keys()]).toEqual(["net:index:A"]);
});

test("keeps properties named like members of Object", () => {
  const text = '{"name":"net","provider":{"inputProperties":{"__proto__":{"type":"string"},"constructor":{}}}}';
  const { provider } = parsePackageSchema(text, "schema.json");
  expect([...provider.inputs.properties.keys()]).toEqual(["__proto__", "constructor"]);
});

test("reads the provider's methods as the bridge writes them", () => {
  const inputs = { properties: { __self__: { type: "ref", $ref: "#/provider" } } };
  const schema = parsePackageSchema(JSON.stringify({ name: "net", functions: { method: { inputs } } }), "schema.json");
  expect(schema.functions.size).toBe(1);
});

test.each([
  ["{", /s\.json is not a Pulumi package schema/],
  ["{}", /name: /],
  ['{"name":"net","resources":[]}', /resources: expected an object/],
  [`{"name":"net","provider":{"properties":{"a":${'{"items":'.repeat(20_000)}{}${"}".repeat(20_003)}`, /too deeply/],
])("refuses a broken schema (%#)", (text, message) => {
  expect(() => parsePackageSchema(text, "s.json")).toThrow(message);
});
