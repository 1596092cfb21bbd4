import type { PackageSchema } from "./package-schema.js";
import type { EnumValue, Type } from "./types.js";
import type { Value } from "./value.js";

const LONGEST_QUOTE = 60;
const MOST_CHOICES = 10;

export function quote(value: EnumValue): string {
  if (typeof value !== "string") return String(value);
  return JSON.stringify(value.length > LONGEST_QUOTE ? `${value.slice(0, LONGEST_QUOTE)}...` : value);
}

function withArticle(noun: string): string {
  return `${/^[aeiou]/.test(noun) ? "an" : "a"} ${noun}`;
}

export function describeType(schema: PackageSchema, type: Type): string {
  if (type.kind === "union") {
    return [...new Set(type.branches.map((branch) => describeType(schema, branch)))].join(" or ");
  }
  if (type.kind !== "named") return withArticle(type.kind);
  const named = schema.types.get(type.token);
  if (named?.kind !== "enum") return "an object";
  const more = named.values.length > MOST_CHOICES ? ` and ${named.values.length - MOST_CHOICES} more` : "";
  return `one of ${named.values.slice(0, MOST_CHOICES).map(quote).join(", ")}${more}`;
}

export function describeValue(value: Value, mayQuote: boolean): string {
  if (value.kind !== "scalar") return withArticle(value.kind);
  return mayQuote ? `the ${typeof value.scalar} ${quote(value.scalar)}` : withArticle(typeof value.scalar);
}
