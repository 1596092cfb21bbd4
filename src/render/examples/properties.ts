import type { Attribute, Shape } from "../../manifest/outline.js";
import { visibleShapeOf } from "../../mapping/property-tree.js";
import { pulumiNameOf } from "../../mapping/names/property-names.js";
import { own } from "../../support/records.js";
import type { FieldMappings, PropertyMapping } from "../../mapping/types.js";
import { upperFirst } from "../../support/words.js";
import type { PropertyName } from "./example.js";

/** The attributes of an entity or a nested type, with what the mapping says about them. */
export interface Scope {
  typeName: string;
  attributes: Attribute[];
  fields?: FieldMappings;
}

export function propertyNameOf(attribute: Attribute, scope: Scope): PropertyName {
  const mapped = own(scope.fields, attribute.name);
  const name = pulumiNameOf(attribute, mapped);
  return { name, csharpName: mapped?.csharpName ?? upperFirst(name) };
}

/** The nested type of an attribute, if it has one, named as tfgen names it. */
export function nestedScopeOf(attribute: Attribute, scope: Scope): Scope | undefined {
  let shape: Shape = attribute;
  let mapped: PropertyMapping | undefined = own(scope.fields, attribute.name);
  while (shape.element) [shape, mapped] = [shape.element, mapped?.element];
  if (shape.kind !== "object") return undefined;

  const { name } = propertyNameOf(attribute, scope);
  const isList = ["list", "set"].includes(visibleShapeOf(attribute).kind);
  const derived = scope.typeName + upperFirst((isList ? attribute.singularName : undefined) ?? name);
  return {
    typeName: upperFirst(mapped?.typeName ?? derived),
    attributes: shape.attributes ?? [],
    fields: mapped?.fields,
  };
}

export function nestedTypeNames(scope: Scope): string[] {
  return scope.attributes.flatMap((attribute) => {
    const nested = nestedScopeOf(attribute, scope);
    return nested ? [nested.typeName, ...nestedTypeNames(nested)] : [];
  });
}
