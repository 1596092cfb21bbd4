import { expect, test } from "vitest";
import { compareSchemas } from "../../src/schema/compare.js";
import { integer, listOf, mapOf, named, object, SAMPLE, schemaOf, string, typeToken } from "./sample-schema.js";

const [A, B] = ["net:index/a:A", "net:index/b:B"];
const resource = (spec: object): object => ({ resources: { [A]: spec } });
const inputs = (inputProperties: object, requiredInputs: string[] = []): object =>
  resource({ inputProperties, requiredInputs });
const outputs = (properties: object, required: string[] = []): object => resource({ properties, required });
const nested = (use: typeof inputs, required: string[]): object => ({
  ...use({ rule: named("Rule") }),
  types: { [typeToken("Rule")]: object({ port: integer, next: named("Rule") }, required) },
});
const choice = (...values: string[]): object => ({
  types: { [typeToken("Mode")]: { type: "string", enum: values.map((value) => ({ value })) } },
});
const positional = (names: string[], outputs: object = string): object => ({
  functions: { f: { inputs: object({ a: string, b: string }), multiArgumentInputs: names, outputs } },
});
const returning = (outputs: object): object => positional(["a", "b"], outputs);
const either = { oneOf: [string, named("Rule")] };

test.each<[string, object, object, string[]]>([
  ["a removed resource", resource({}), {}, ["resource-removed"]],
  ["a renamed resource", resource({}), { resources: { [B]: { aliases: [{ type: A }] } } }, ["resource-renamed"]],
  ["a rename that keeps the old token", resource({}), { resources: { [A]: {}, [B]: { aliases: [A] } } }, []],
  ["a removed function", { functions: { f: {} } }, {}, ["function-removed"]],
  [
    "first arguments",
    { functions: { f: {} } },
    { functions: { f: { inputs: object({ a: string }) } } },
    ["signature-changed"],
  ],
  ["swapped parameters", positional(["a", "b"]), positional(["b", "a"]), ["signature-changed"]],
  ["the same signature", returning(listOf(string)), returning(listOf(string)), []],
  ["another result", returning(string), returning(integer), ["type-changed"]],
  ["another map as a result", returning(mapOf(string)), returning(mapOf(integer)), ["type-changed"]],
  ["an object for a plain result", returning(string), returning(object({ a: string })), ["signature-changed"]],
  ["a removed input", inputs({ constructor: string }), inputs({}), ["property-removed"]],
  ["a changed type", inputs({ a: listOf(string) }), inputs({ a: listOf(integer) }), ["type-changed"]],
  ["a new required input", inputs({}), inputs({ a: string }, ["a"]), ["input-required"]],
  ["a required input with a default", inputs({}), inputs({ a: { ...string, default: "x" } }, ["a"]), []],
  ["an input that became optional", inputs({ a: string }, ["a"]), inputs({ a: string }), []],
  ["an output that became optional", outputs({ a: string }, ["a"]), outputs({ a: string }), ["output-optional"]],
  ["a list for a single value", inputs({ a: string }), inputs({ a: listOf(string) }), ["list-changed"]],
  ["a list with a plural name", inputs({ policy: string }), inputs({ policies: listOf(string) }), ["list-changed"]],
  ["an input that accepts more", inputs({ a: string }), inputs({ a: either }), []],
  ["an output that returns more", outputs({ a: string }), outputs({ a: either }), ["type-changed"]],
  ["required in an input type", nested(inputs, []), nested(inputs, ["port"]), ["input-required"]],
  ["required in an output type", nested(outputs, []), nested(outputs, ["port"]), []],
  ["optional in an input type", nested(inputs, ["port"]), nested(inputs, []), []],
  ["optional in an output type", nested(outputs, ["port"]), nested(outputs, []), ["output-optional"]],
  ["a lost enum value", choice("a", "b"), choice("a"), ["enum-value-removed"]],
  ["a removed type", choice("a"), {}, ["type-removed"]],
  ["a removed setting", { config: { variables: { a: string } } }, {}, ["property-removed"]],
  ["a removed provider input", { provider: { inputProperties: { a: string } } }, {}, ["property-removed"]],
])("%s", (_title, before, after, kinds) => {
  expect(compareSchemas(schemaOf(before), schemaOf(after)).breaking.map(({ kind }) => kind)).toEqual(kinds);
});

test("the bump follows the largest change", () => {
  expect(compareSchemas(SAMPLE, SAMPLE)).toEqual({ added: [], breaking: [], bump: "patch" });
  expect(compareSchemas(schemaOf({}), schemaOf(resource({}))).bump).toBe("minor");
  expect(compareSchemas(SAMPLE, schemaOf({})).bump).toBe("major");
});

test("a change to an input and its output is listed once", () => {
  const before = schemaOf(resource({ inputProperties: { a: string }, properties: { a: string } }));
  expect(compareSchemas(before, schemaOf(resource({}))).breaking).toEqual([
    { kind: "property-removed", token: A, property: "a", message: `${A}: property "a" was removed.` },
  ]);
});
