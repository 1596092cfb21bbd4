import type { Shape } from "../../manifest/outline.js";
import type { TypeUse } from "../../languages/claims.js";
import { typeClaim } from "./claims.js";
import {
  allProperties,
  type Holder,
  isInput,
  isList,
  nameOf,
  plainNameOf,
  type Property,
  rename,
  visibleShapeOf,
} from "../property-tree.js";
import type { NameTable } from "./name-table.js";
import { FieldError } from "../../support/errors.js";
import { firstFree, pascalCase, singular, upperFirst } from "../../support/words.js";

/** Takes the type names that were given out as they are. Equal types may share one, with all that is below it. */
export function claimGivenTypes(holder: Holder, table: NameTable): void {
  for (const property of allProperties(holder.properties)) {
    const { typeName } = property.renames;
    if (property.override?.typeName !== undefined) continue;
    if (typeName === undefined || !property.children || property.typeName !== undefined) continue;
    if (table.holds(holder.module, "type", typeName)) share(property, typeName);
    else claim(holder, property, typeName, table);
  }
}

/** Names the nested types that `isDue` as tfgen does, and renames those that would clash. */
export function nameTypes(holder: Holder, table: NameTable, isDue: (property: Property) => boolean = () => true): void {
  const visit = (properties: Property[], parentType: string): void => {
    for (const property of properties) {
      if (!property.children) continue;
      if (property.typeName === undefined && isDue(property)) nameType(holder, property, parentType, table);
      if (property.typeName !== undefined) visit(property.children, property.typeName);
    }
  };
  visit(holder.properties, upperFirst(holder.name));
}

function nameType(holder: Holder, property: Property, parentType: string, table: NameTable): void {
  const derived = parentType + lastPartOf(property);
  const use = useOf(holder, property);
  const chosen = property.override?.typeName;
  if (chosen !== undefined) {
    const rival = table.rivalOf(holder.module, typeClaim(chosen, use));
    if (rival !== undefined) {
      const field = `${holder.field}.${property.path}.typeName`;
      throw new FieldError(field, `${chosen} would clash with what is generated for ${rival}. Choose another name.`);
    }
    property.renames.typeName = chosen;
    return claim(holder, property, chosen, table);
  }
  const room = table.longestNameIn(holder.module);
  if (property.isNewType && (property.isShared || derived.length > room)) {
    const isFree = (name: string): boolean => !table.rivalOf(holder.module, typeClaim(name, use));
    property.renames.typeName = firstFree(shortNames(holder, property, room), isFree);
    return claim(holder, property, property.renames.typeName, table);
  }
  const derivedClaim = typeClaim(derived, use);
  const rival = table.rivalOf(holder.module, derivedClaim);
  if (rival === undefined) {
    if (property.isShared || !isDerivedByTfgen(property)) property.renames.typeName = derived;
    claim(holder, property, derived, table, derivedClaim);
    return;
  }
  const typeName = firstFree([`${derived}Block`], (name) => !table.rivalOf(holder.module, typeClaim(name, use)));
  rename(property, { typeName }, `The type ${derived} would clash with what is generated for ${rival}.`);
  claim(holder, property, typeName, table);
}

/** The holder's name and the type's own, with more and more of the way between them. They leave room for a number. */
function shortNames(holder: Holder, property: Property, room: number): string[] {
  const fits = (name: string): boolean => name.length <= room - 2;
  const [first, last] = [upperFirst(holder.name), lastPartOf(property)];
  const way = property.path.split(".").slice(0, -1).map(pascalCase);
  const names = [...way.keys(), way.length].map((steps) => first + way.slice(way.length - steps).join("") + last);
  if (names.some(fits)) return names.filter(fits);
  const words = (first + last).split(/(?=[A-Z])/);
  return [words.map((_, dropped) => words.slice(dropped).join("")).find(fits) ?? last];
}

/** tfgen names a type after its property, in the singular for a list. */
function lastPartOf(property: Property): string {
  const name = nameOf(property);
  if (name !== plainNameOf(property) && name !== property.earlierName) {
    return pascalCase(isList(property) ? singular(name) : name);
  }
  return upperFirst(isList(property) ? (property.attribute.singularName ?? plainNameOf(property)) : name);
}

/** What the bridge's inflector makes of a new name is not known here, so tfgen is told. */
function isDerivedByTfgen(property: Property): boolean {
  const name = nameOf(property);
  return name === plainNameOf(property) || (!isList(property) && lastPartOf(property) === upperFirst(name));
}

function claim(
  holder: Holder,
  property: Property,
  typeName: string,
  table: NameTable,
  names = typeClaim(typeName, useOf(holder, property)),
): void {
  property.typeName = typeName;
  table.add(holder.module, names, `${property.path} of ${holder.label}`);
}

function share(property: Property, typeName: string): void {
  property.typeName = typeName;
  for (const child of property.children ?? []) {
    if (child.children) share(child, child.renames.typeName ?? typeName + lastPartOf(child));
  }
}

function useOf(holder: Holder, property: Property): TypeUse {
  const inFunction = holder.kind === "dataSource";
  // A resource's state takes its outputs as inputs. A function takes all that is below one of its arguments.
  const isArgument = (top: Property): boolean => isInput(top) && `${property.path}.`.startsWith(`${top.path}.`);
  return {
    container: containerOf(property.attribute),
    isInput: !inFunction || holder.properties.some(isArgument),
    inFunction,
  };
}

export function containerOf(shape: Shape, outer: TypeUse["container"] = "Ptr"): TypeUse["container"] {
  const { kind, element } = visibleShapeOf(shape);
  return kind === "object" || !element ? outer : containerOf(element, kind === "map" ? "Map" : "Array");
}
