import { allBelow, keywordsOf, listOf, type Place } from "./json-schema.js";

export type Form = "string" | "integer" | "number" | "boolean" | "array" | "object" | "null";

const FORMS: Form[] = ["string", "integer", "number", "boolean", "array", "object", "null"];

export function formOf(value: unknown): Form {
  if (value === null) return "null";
  if (Array.isArray(value)) return "array";
  return Number.isInteger(value) ? "integer" : (typeof value as Form);
}

/** The only values that all of `parts` allow, if they list any. */
export function listedValues(parts: Place[]): unknown[] | undefined {
  const [first, ...others] = [
    ...allBelow(parts, "enum").map(({ schema }) => listOf(schema)),
    ...allBelow(parts, "const").map(({ schema }) => [schema]),
  ];
  return first?.filter((value) => others.every((list) => list.includes(value)));
}

/** The sorts of value that all of `parts` allow, or nothing when they do not say. */
export function formsOf(parts: Place[]): Form[] | undefined {
  const values = listedValues(parts);
  const lists = allBelow(parts, "type").map(({ schema }): unknown[] => [schema].flat());
  if (values) lists.push(values.map(formOf));
  if (lists.length === 0) return impliedForms(parts);

  const allows = (list: unknown[], form: Form): boolean =>
    list.includes(form) || (form === "integer" && list.includes("number"));
  const forms = FORMS.filter((form) => lists.every((list) => allows(list, form)));
  return forms.includes("number") ? forms.filter((form) => form !== "integer") : forms;
}

/** Schemas often leave `type` out where the other keywords make it plain. */
function impliedForms(parts: Place[]): Form[] | undefined {
  const has = (...keywords: string[]): boolean => keywords.some((keyword) => allBelow(parts, keyword).length > 0);
  if (has("properties", "additionalProperties", "patternProperties")) return ["object"];
  return has("items", "prefixItems") ? ["array"] : undefined;
}

/** `nullable` is OpenAPI's way to say so. */
export function allowsNull(parts: Place[]): boolean {
  return formsOf(parts)?.includes("null") === true || parts.some(({ schema }) => keywordsOf(schema).nullable === true);
}
