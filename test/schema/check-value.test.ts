import fc from "fast-check";
import { expect, test } from "vitest";
import { stringify } from "yaml";
import { checkProgram } from "../../src/schema/program.js";
import { checkStack } from "../../src/schema/stack.js";
import { boolean, integer, listOf, mapOf, named, object, schemaOf, string, typeToken } from "./sample-schema.js";

interface Fault {
  value: unknown;
  path: string;
}

/** A type, the named types that it needs, a value that fits, and that value with each possible single fault. */
interface Sample {
  type: object;
  types: object;
  value: unknown;
  faults: Fault[];
}

const leaf = (type: object, values: fc.Arbitrary<unknown>, wrong: unknown): fc.Arbitrary<Sample> =>
  values.map((value) => ({ type, types: {}, value, faults: [{ value: wrong, path: "" }] }));

function wrap(inner: Sample, type: object, step: string, around: (value: unknown) => unknown): Sample {
  const faults = inner.faults.map(({ value, path }) => ({ value: around(value), path: step + path }));
  return { type, types: inner.types, value: around(inner.value), faults: [...faults, { value: true, path: "" }] };
}

let typeCount = 0;

function objectOf(fields: [string, Sample][]): Sample {
  const name = `Type${typeCount++}`;
  const collect = (pick: (field: Sample) => unknown): object =>
    Object.fromEntries(fields.map(([k, f]) => [k, pick(f)]));
  const value = collect((field) => field.value);
  const declaration = object(
    collect((field) => field.type),
    Object.keys(value),
  );
  const faults = fields.flatMap(([key, field]) => [
    ...field.faults.map((fault) => ({ value: { ...value, [key]: fault.value }, path: `.${key}${fault.path}` })),
    { value: { ...value, [key]: undefined }, path: `.${key}` },
  ]);
  return {
    type: named(name),
    types: Object.assign({ [typeToken(name)]: declaration }, ...fields.map(([, field]) => field.types)),
    value,
    faults: [...faults, { value: { ...value, stray: 1 }, path: ".stray" }, { value: [], path: "" }],
  };
}

const key = fc.constantFrom("name", "ports", "constructor", "__proto__", "toString", "secure");
const { block } = fc.letrec<{ sample: Sample; block: Sample }>((tie) => ({
  block: fc.uniqueArray(fc.tuple(key, tie("sample")), { selector: ([name]) => name, maxLength: 3 }).map(objectOf),
  sample: fc.oneof(
    { maxDepth: 4 },
    leaf(
      string,
      fc.string().map((text) => text.replaceAll("$", "$$$$")),
      [],
    ),
    leaf(integer, fc.integer(), 0.5),
    leaf(boolean, fc.boolean(), "maybe"),
    tie("sample").map((inner) => wrap(inner, listOf(inner.type), "[1]", (value) => [inner.value, value])),
    fc.tuple(key, tie("sample")).map(([k, inner]) => wrap(inner, mapOf(inner.type), `.${k}`, (v) => ({ [k]: v }))),
    tie("block"),
    tie("block").map((inner) => ({ ...inner, type: { oneOf: [string, inner.type] } })),
  ),
}));

test("a value made from a schema passes, and fails at the path of its one fault", () => {
  const property = fc.property(block, fc.nat(), ({ type, types, value, faults }, choice) => {
    const token = "net:index:Thing";
    const schema = schemaOf({ types, resources: { [token]: { inputProperties: { root: type } } } });
    const pathsFor = (root: unknown): string[][] => {
      const inputs: unknown = JSON.parse(JSON.stringify({ root }));
      const program = stringify({ resources: { thing: { type: token, properties: inputs } } });
      const stack = { version: 3, deployment: { resources: [{ urn: "thing", type: token, inputs }] } };
      const results = [checkProgram(schema, program, "program"), checkStack(schema, stack, "stack").findings];
      return results.map((findings) => findings.map(({ path }) => path));
    };
    const fault = faults[choice % faults.length]!;
    expect(pathsFor(value)).toEqual([[], []]);
    expect(pathsFor(fault.value)).toEqual([[`root${fault.path}`], [`root${fault.path}`]]);
  });
  fc.assert(property, { seed: 20_240_229, numRuns: 300 });
});
