import { InputError } from "../support/errors.js";
import type { Shape } from "./types.js";
import type { Value } from "./value.js";
import { parseYamlValue } from "./yaml-value.js";

/** Templates and YAML tags give a text a meaning that only the upstream knows. */
const NEEDS_EXPANDING = /\{\{|[$%]\{|(^|\s)![\w!]/;
/** A placeholder may stand for any value, and older YAML reads these words as booleans. */
const MAY_BE_NO_STRING = /\(\(.*\)\)|^(y|n|yes|no|on|off)$/i;

/** The object or list in a JSON or YAML string. Unknown wherever the upstream might read it differently. */
export function documentIn(text: string): Value {
  try {
    const value = NEEDS_EXPANDING.test(text) ? undefined : parseYamlValue(text, "document");
    return value?.kind === "object" || value?.kind === "list" ? withoutDoubts(value) : { kind: "unknown" };
  } catch (error) {
    if (error instanceof InputError) return { kind: "unknown" };
    throw error;
  }
}

function withoutDoubts(value: Value): Value {
  if (value.kind === "list") return { ...value, items: value.items.map(withoutDoubts) };
  if (value.kind === "object") {
    return { ...value, entries: value.entries.map((entry) => ({ ...entry, value: withoutDoubts(entry.value) })) };
  }
  // In a text, a key that holds null is still there.
  const isInDoubt = value.kind === "null" || (value.kind === "scalar" && MAY_BE_NO_STRING.test(String(value.scalar)));
  return isInDoubt ? { kind: "unknown" } : value;
}

/** An object of a document as its text has it: under its own keys, and with others unless it forbids them. */
export function asWritten({ properties, required, isClosed }: Shape): Shape {
  const keyOf = (name: string): string => properties.get(name)?.documentKey ?? name;
  return {
    properties: new Map([...properties].map(([name, property]) => [keyOf(name), property])),
    required: new Set([...required].map(keyOf)),
    isClosed,
  };
}
