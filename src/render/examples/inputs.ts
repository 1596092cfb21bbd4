import type { Attribute, Shape } from "../../manifest/outline.js";
import { visibleShapeOf } from "../../mapping/property-tree.js";
import { own } from "../../support/records.js";
import type { Field, Item, Value } from "./example.js";
import { nestedScopeOf, propertyNameOf, type Scope } from "./properties.js";
import { givenScalar, madeUpScalar } from "./scalars.js";

/** One value in an example, and where it came from. */
export interface Leaf {
  attribute: Attribute;
  value: string | number | boolean;
  isMadeUp: boolean;
}

export interface Inputs {
  fields: Field[];
  leaves: Leaf[];
}

/** Other keys mean something in some language: `fn::` in Pulumi YAML, `__proto__` in TypeScript. */
const PLAIN_KEY = /^[A-Za-z0-9][\w./-]{0,35}$/;
/** The most that Java's `Map.of` takes. */
const MAX_ENTRIES = 10;

/**
 * The inputs that the upstream's example gives, and made-up ones for the required that it lacks. Undefined when one
 * does not fit its attribute, or has no plain spelling in every language, as a list of lists has not.
 */
export function fillInputs(scope: Scope, given: Record<string, unknown> = {}): Inputs | undefined {
  const leaves: Leaf[] = [];

  const fieldsOf = (scope: Scope, given: Record<string, unknown>): Field[] | undefined => {
    const fields: Field[] = [];
    for (const attribute of scope.attributes) {
      const mapped = own(scope.fields, attribute.name);
      const isNeeded = attribute.required && !mapped?.markOptional;
      const literal = mapped?.asString ? undefined : presentValue(own(given, attribute.name), attribute);
      const isUseful = literal !== undefined && attribute.optional && !attribute.deprecated;
      if (mapped?.autonamed || !(isNeeded || isUseful)) continue;
      const shape: Shape = mapped?.asString ? { kind: "string" } : attribute;
      const value = valueOf(shape, literal, attribute, nestedScopeOf(attribute, scope));
      if (!value) return undefined;
      fields.push({ ...propertyNameOf(attribute, scope), value });
    }
    return fields;
  };

  const valueOf = (declared: Shape, literal: unknown, attribute: Attribute, nested?: Scope): Value | undefined => {
    const { kind, element = kind === "map" ? { kind: "string" } : undefined } = visibleShapeOf(declared);
    const item = (member: unknown): Item | undefined =>
      element && element.kind !== "dynamic" ? itemOf(element, member, attribute, nested) : undefined;
    if (kind === "list" || kind === "set") {
      const members: unknown = literal ?? [undefined];
      const items = Array.isArray(members) ? members.map(item) : [undefined];
      return items.every((member) => member !== undefined) ? { kind: "list", items } : undefined;
    }
    if (kind !== "map") return itemOf(declared, literal, attribute, nested);

    const members = literal === undefined ? { example: undefined } : literal;
    if (!isRecord(members) || Object.keys(members).length > MAX_ENTRIES) return undefined;
    const entries = Object.entries(members).map(([key, member]) => [key, PLAIN_KEY.test(key) && item(member)]);
    return entries.every((entry): entry is [string, Item] => Boolean(entry[1])) ? { kind, entries } : undefined;
  };

  const itemOf = (declared: Shape, literal: unknown, attribute: Attribute, nested?: Scope): Item | undefined => {
    const { kind } = visibleShapeOf(declared);
    if (["list", "set", "map", "single"].includes(kind)) return undefined;
    // Terraform writes a block, and a list of at most one item, as a list.
    const member: unknown = Array.isArray(literal) && literal.length === 1 && kind !== "dynamic" ? literal[0] : literal;
    if (nested) {
      const fields = member === undefined || isRecord(member) ? fieldsOf(nested, member ?? {}) : undefined;
      return fields && { kind: "object", typeName: nested.typeName, fields };
    }
    const scalar = member === undefined ? madeUpScalar(kind, attribute) : givenScalar(kind, member);
    if (scalar) leaves.push({ attribute, value: scalar.value, isMadeUp: member === undefined });
    return scalar;
  };

  const fields = fieldsOf(scope, given);
  return fields && { fields, leaves };
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Null and an empty collection count as not given. An empty block does not. */
function presentValue(value: unknown, shape: Shape): unknown {
  const isEmptyMap = isRecord(value) && visibleShapeOf(shape).kind === "map" && Object.keys(value).length === 0;
  return value === null || isEmptyMap || (Array.isArray(value) && value.length === 0) ? undefined : value;
}
