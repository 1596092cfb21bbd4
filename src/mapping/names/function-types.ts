import type { TypeUse } from "../../languages/claims.js";
import type { Attribute, Shape } from "../../manifest/outline.js";
import { upperFirst } from "../../support/words.js";
import { type EntityDraft, nameOf } from "../property-tree.js";
import { containerOf } from "./nested-types.js";
import { pulumiNameOf } from "./property-names.js";

/** A type that tfgen makes for an object in a function's signature, by what it appends to the function's name. */
export interface FunctionType {
  suffix: string;
  use: TypeUse;
}

function attributesOf(shape: Shape): Attribute[] | undefined {
  return shape.kind === "object" ? (shape.attributes ?? []) : shape.element && attributesOf(shape.element);
}

function typesIn(shape: Shape, suffix: string, isInput: boolean): FunctionType[] {
  const attributes = attributesOf(shape);
  if (!attributes) return [];
  return [
    { suffix, use: { container: containerOf(shape), isInput, inFunction: true } },
    ...attributes.flatMap((attribute) => typesIn(attribute, suffix + upperFirst(pulumiNameOf(attribute)), isInput)),
  ];
}

/** The bridge cannot rename these, so it is the function that gives way when one of them would clash. */
export function functionTypesOf({ kind, entity: { returns }, properties }: EntityDraft): FunctionType[] {
  if (kind !== "function" || !returns) return [];
  const results = typesIn(returns, "Result", false);
  return [
    ...properties.flatMap((parameter) => typesIn(parameter.attribute, upperFirst(nameOf(parameter)), true)),
    // An object that is returned by itself is the function's own result class.
    ...(returns.kind === "single" ? results.slice(1) : results),
  ];
}
