import type { GivenProperty } from "../manifest/given-names.js";
import type { Shape } from "../manifest/outline.js";
import { allProperties, plainNameOf, type Property, type PropertySources } from "./property-tree.js";
import { emptyRecord, isEmpty, sortedRecord } from "../support/records.js";
import type { FieldMappings, PropertyMapping } from "./types.js";

/** What the bridge must be told about these properties. Those that need nothing are left out. */
export function fieldMappingsOf(properties: Property[], module: string): FieldMappings {
  const fields = emptyRecord<PropertyMapping>();
  for (const property of properties) {
    const mapped = mappingOf(property, module);
    if (!isEmpty(mapped)) fields[property.attribute.name] = mapped;
  }
  return fields;
}

function sharedTypeOf({ typeName }: Property, module: string): PropertyMapping {
  return { typeName, sharedAs: `${module}${typeName}Type` };
}

function mappingOf(property: Property, module: string): PropertyMapping {
  const { attribute, children, sharesWith, override, renames, settings } = property;
  const mapped: PropertyMapping = { ...settings };
  const name = override?.name ?? renames.name;
  const csharpName = override?.csharpName ?? renames.csharpName;
  if (name !== undefined) mapped.name = name;
  if (csharpName !== undefined) mapped.csharpName = csharpName;
  if (override?.secret !== undefined) mapped.secret ??= override.secret;
  if (override?.asString) mapped.asString = true;
  if (renames.reason !== undefined) mapped.reasons = [...renames.reason.split("\n"), ...(settings.reasons ?? [])];
  if (sharesWith) return { ...mapped, ...atObject(attribute, sharedTypeOf(sharesWith, module)) };
  if (!children) return mapped;

  const type = property.isShared ? sharedTypeOf(property, module) : {};
  const fields = fieldMappingsOf(children, module);
  if (renames.typeName !== undefined) type.typeName = renames.typeName;
  if (!isEmpty(fields)) type.fields = fields;
  return isEmpty(type) ? mapped : { ...mapped, ...atObject(attribute, type) };
}

function atObject(shape: Shape, mapped: PropertyMapping): PropertyMapping {
  return shape.kind === "object" || !shape.element ? mapped : { element: atObject(shape.element, mapped) };
}

/** What the next mapping must know about these properties, and about those that have left the upstream. */
export function propertiesToStore(
  properties: Property[],
  earlier: PropertySources,
): Required<Pick<PropertySources, "renames" | "plainNames">> {
  const renames = Object.assign(emptyRecord<GivenProperty>(), earlier.renames);
  const plainNames = Object.assign(emptyRecord<string>(), earlier.plainNames);
  for (const property of allProperties(properties)) {
    plainNames[property.path] ??= plainNameOf(property);
    // The same order of keys each time, so that the stored file does not change.
    if (!isEmpty(property.renames)) renames[property.path] = { ...sortedRecord(property.renames) };
    else delete renames[property.path];
  }
  return { renames: sortedRecord(renames), plainNames };
}
