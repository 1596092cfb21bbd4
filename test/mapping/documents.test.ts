import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { documentCandidates } from "../../src/mapping/documents/candidates.js";
import { nameConstants, nameMembers } from "../../src/mapping/documents/names.js";
import { mapProvider } from "../../src/mapping/map-provider.js";
import { block, manifestWith, map, outlineWith, pf, sdk, text } from "./builders.js";

const ANY = { $ref: "pulumi.json#/Any" };
const [string, integer] = [{ type: "string" }, { type: "integer" }];
const ref = (name) => ({ $ref: `#/types/x:index/${name}:${name}` });
const object = (properties, more = {}) => ({ type: "object", properties, ...more });
const marked = (document) => ({ properties: { body: { document } } });

function documentsOf(content, others = []) {
  const path = "schemas/plan.schema.json";
  const manifest = manifestWith({ resources: { x_job: marked({ format: "json", schema: path }) } });
  const outline = outlineWith({ resources: [sdk("x_job", text("body")), ...others] });
  const { documents } = mapProvider(manifest, outline, undefined, new Map([[path, { path, text: "", content }]]));
  const types = Object.fromEntries(Object.entries(documents.types).map(([token, type]) => [token.split(":")[2], type]));
  return { ...documents, accepts: documents.attributes[0].accepts, types };
}

describe("the type of a property", () => {
  const $defs = {
    job: object({ a: string }),
    "a/b": integer,
    tree: { type: "array", items: { $ref: "#/$defs/tree" } },
  };
  const job = { $ref: "#/$defs/job" };

  test.each([
    ["a list", { items: job }, { type: "array", items: ref("PlanDocumentJob") }],
    ["a map", { additionalProperties: integer }, { type: "object", additionalProperties: integer }],
    ["a map by pattern", { patternProperties: { "^x": string } }, { type: "object", additionalProperties: string }],
    ["an open object", { type: "object" }, { type: "object", additionalProperties: ANY }],
    ["anything", true, ANY],
    ["a nullable", { type: ["integer", "null"] }, integer],
    ["a nullable reference", { anyOf: [job, { type: "null" }] }, ref("PlanDocumentJob")],
    ["a described reference", { allOf: [job], title: "Other" }, ref("PlanDocumentJob")],
    ["an escaped reference", { $ref: "#/%24defs/a~1b" }, integer],
    ["the root", { $ref: "#" }, ref("PlanDocument")],
    ["a union", { oneOf: [job, string] }, { oneOf: [string, ref("PlanDocumentJob")] }],
    ["an enum in a union", { oneOf: [job, { enum: ["all"] }] }, { oneOf: [string, ref("PlanDocumentJob")] }],
    ["constants", { oneOf: [{ const: "a" }, { const: "b" }] }, ref("PlanDocumentItem")],
    ["an enum that needs escapes", { enum: ['"'] }, string],
    [
      "lists",
      { anyOf: [{ items: string }, { items: integer }] },
      { type: "array", items: { oneOf: [string, integer] } },
    ],
  ])("that is %s", (_, item, expected) => {
    const { types, notices } = documentsOf(object({ item }, { $defs }));
    expect(types.PlanDocument.properties.item).toEqual(expected);
    expect(notices).toEqual([]);
  });

  test.each([
    [{ $ref: "other.json#/a" }, ANY, "is no path in this file"],
    [{ $ref: "#/properties/item" }, ANY, "defined by itself"],
    [{ $ref: "#/$defs/tree" }, { type: "array", items: { type: "array", items: ANY } }, "holds itself"],
    [{ not: string }, ANY, "conditions"],
    [{ allOf: [string, integer] }, ANY, "allows no value"],
    [{ prefixItems: [string] }, { type: "array", items: ANY }, "tuples"],
    [{ ...job, additionalProperties: string }, { type: "object", additionalProperties: ANY }, "fixed and free keys"],
    [{ allOf: Array(8).fill({ anyOf: [string, job] }) }, ANY, "over 100 alternatives"],
  ])("is loose, with a notice, for %j", (item, expected, reason) => {
    const { types, notices } = documentsOf(object({ item }, { $defs }));
    expect(types.PlanDocument.properties.item).toEqual(expected);
    expect(notices).toEqual([expect.stringMatching(`^schemas/plan.schema.json#/.*${reason}`)]);
  });
});

test("allOf joins properties, and only what cannot be null is required", () => {
  const base = object({ a: string, b: { ...string, nullable: true } }, { required: ["a", "b"] });
  const { types } = documentsOf({
    allOf: [{ $ref: "#/definitions/base" }, object({ c: integer })],
    definitions: { base },
  });
  expect(types).toEqual({ PlanDocument: object({ a: string, b: string, c: integer }, { required: ["a"] }) });
});

test("the branches of a union are named after their tags, and share what is beside it", () => {
  const branch = (kind) => object({ kind: { const: kind } });
  const { accepts, types } = documentsOf(object({ id: string }, { oneOf: [branch("get"), branch("put")] }));
  expect(accepts).toEqual({ oneOf: [string, ref("PlanDocumentGet"), ref("PlanDocumentPut")] });
  expect(types.PlanDocumentPut.properties).toEqual({ id: string, kind: ref("PlanDocumentPutKind") });
});

test("no object requires itself", () => {
  expect(documentsOf(object({ next: { $ref: "#" } }, { required: ["next"] })).types.PlanDocument.required).toEqual([]);
});

test("a type gives way to the helpers of another, and all to a resource", () => {
  const { types } = documentsOf(
    object({ args: object({ a: string }), job: object({ a: string }), Job: object({ a: string }) }),
  );
  expect(Object.keys(types).sort()).toEqual([
    "PlanDocument",
    "PlanDocumentArgsType",
    "PlanDocumentJob",
    "PlanDocumentJobType",
  ]);
  expect(documentsOf(object({ a: string }), [sdk("x_plan_document_a")]).accepts.oneOf[1]).toEqual(ref("PlanContent"));
});

test("awkward keys get plain names, and keep their own spelling for the document", () => {
  const keys = [
    "on_failure",
    "onFailure",
    "x-y",
    "$ref",
    "class",
    "MAX_AGE",
    "2fa",
    "",
    "__proto__",
    "pulumi",
    "planDocument",
  ];
  const { properties } = documentsOf(object(Object.fromEntries(keys.map((key) => [key, string])))).types.PlanDocument;
  const keyByName = Object.entries(properties).map(([name, { language }]) => [name, language?.document?.key ?? name]);
  expect(Object.fromEntries(keyByName)).toEqual({
    onFailure: "onFailure",
    onFailure2: "on_failure",
    xY: "x-y",
    ref: "$ref",
    class: "class",
    maxAge: "MAX_AGE",
    twoFa: "2fa",
    key: "",
    proto: "__proto__",
    pulumiValue: "pulumi",
    planDocument: "planDocument",
  });
  expect(properties.planDocument.language.csharp.name).toBe("PlanDocumentValue");
});

test("any keys and values give identifiers that differ in more than case", () => {
  const word = fc.oneof(fc.string({ unit: "grapheme" }), fc.stringMatching(/^[aAbB12_$-]{0,3}$/));
  const property = fc.property(fc.uniqueArray(word, { maxLength: 40 }), (keys) => {
    for (const names of [nameMembers(keys, "A").map(({ name }) => name), nameConstants(keys, "A")]) {
      expect(new Set(names.map((name) => name.toLowerCase())).size).toBe(keys.length);
      for (const name of names) expect(name).toMatch(/^[A-Za-z][A-Za-z0-9]*$/);
    }
  });
  fc.assert(property, { seed: 1 });
});

test("a broken reference and a schema that explodes are refused", () => {
  expect(() => documentsOf({ $ref: "#/constructor" })).toThrow(/refers to "#\/constructor", which does not exist/);
  const level = (next) => ({ anyOf: [next, next] });
  const $defs = [...Array.from({ length: 40 }, (_, index) => level({ $ref: `#/$defs/${index + 1}` })), string];
  expect(() => documentsOf({ $ref: "#/$defs/0", $defs })).toThrow(/more than the limit/);
});

test("with no JSON Schema anything is accepted, and with no mark nothing is mapped", () => {
  const outline = { resources: [pf("x_job", text("body"))] };
  expect(map(outline, { resources: { x_job: marked({ format: "yaml" }) } }).documents.attributes).toEqual([
    { kind: "resource", name: "x_job", path: "body", format: "yaml", accepts: ANY },
  ]);
  expect(map(outline).documents).toBeUndefined();
});

test("a Plugin Framework data source is refused, and is no candidate", () => {
  const body = text("body", { holds: "json" });
  const outline = { resources: [sdk("x_job", body, block("rule", [body]))], dataSources: [pf("x_job", body)] };
  const manifest = { resources: { x_job: marked({ format: "json" }) } };
  expect(() => map(outline, { dataSources: manifest.resources })).toThrow(
    /dataSources.x_job.properties.body: the bridge cannot/,
  );
  expect(documentCandidates(manifestWith(manifest), map(outline, manifest))).toEqual([
    { field: "resources.x_job.properties.rule.body", format: "json" },
  ]);
});
