import type { GivenNames } from "../manifest/given-names.js";
import type { Manifest } from "../manifest/manifest.js";
import { FIRST_BRIDGE_WITH_FUNCTIONS, type Outline, type Shape } from "../manifest/outline.js";
import { FieldError } from "../support/errors.js";
import { didYouMean } from "../support/nearest.js";
import { allProperties, type Holder, isInput, type Property, type PropertyOverride } from "./property-tree.js";
import { startsOf } from "./modules/module-matcher.js";
import { entityNamesOf, stemOf } from "./prefix.js";
import { own } from "../support/records.js";
import { wordsOf } from "../support/words.js";

function checkKeys(field: string, keys: string[], known: string[], what: string): void {
  const knownSet = new Set(known);
  const unknown = keys.find((key) => !knownSet.has(key));
  if (unknown !== undefined) {
    throw new FieldError(
      field,
      `the upstream has no ${what} "${unknown}".${didYouMean(unknown, known) || " Remove it."}`,
      unknown,
    );
  }
}

/** Ignoring a function is no mistake where it is left out anyway. */
function checkFunctionOverrides({ functions = {} }: Manifest, { functions: carried = [], unsupported }: Outline): void {
  const leftOut = unsupported.filter(({ kind }) => kind === "function");
  const known = [...carried, ...leftOut].map(({ name }) => name);
  checkKeys("functions", Object.keys(functions), known, "function");
  for (const { name, reason } of leftOut) {
    const override = own(functions, name);
    if (!override || override.ignore) continue;
    throw new FieldError(
      `functions.${name}`,
      reason === undefined
        ? `functions need the bridge ${FIRST_BRIDGE_WITH_FUNCTIONS} or later. Run upgrade --bridge-version latest.`
        : `it is left out, because ${reason}. Remove it.`,
    );
  }
}

export function checkEntityOverrides(manifest: Manifest, outline: Outline): void {
  checkFunctionOverrides(manifest, outline);
  for (const [field, what] of [
    ["resources", "resource"],
    ["dataSources", "data source"],
  ] as const) {
    const known = outline[field].map(({ name }) => name);
    checkKeys(field, Object.keys(manifest[field] ?? {}), known, what);
  }
}

/** A start whose names have all left the upstream is no mistake, so names that were given out count too. */
export function checkModuleStarts({ modules }: Manifest, outline: Outline, prefix: string, given?: GivenNames): void {
  if (!modules) return;
  const names = [...entityNamesOf(outline), ...Object.keys({ ...given?.resources, ...given?.dataSources })];
  const known = names.flatMap((name) => startsOf(stemOf(name, prefix)));
  const starts = Object.values(modules).flatMap((own) => own.map((start) => wordsOf(start).join("_")));
  checkKeys("modules", starts, known, `name that, after "${prefix}_", starts with`);
}

export function checkPropertyOverrides(holder: Holder, overrides?: Record<string, PropertyOverride>): void {
  if (!overrides) return;
  refuseInsideRepeats(holder, Object.keys(overrides));
  const properties = allProperties(holder.properties);
  checkKeys(
    holder.field,
    Object.keys(overrides),
    properties.map(({ path }) => path),
    "attribute",
  );
  for (const property of properties) {
    if (property.override?.asString && !["int", "float"].includes(property.attribute.kind)) {
      throw new FieldError(
        `${holder.field}.${property.path}`,
        `only a number can be shown as a string. Remove "asString".`,
      );
    }
    const problem = enumProblem(property) ?? typeNameProblem(property);
    if (problem) throw new FieldError(`${holder.field}.${property.path}`, problem);
    if (property.override?.document && !(property.attribute.kind === "string" && isInput(property))) {
      throw new FieldError(
        `${holder.field}.${property.path}`,
        `only a string input can hold a document. Remove "document".`,
      );
    }
  }
}

function enumProblem(property: Property): string | undefined {
  const { attribute, override } = property;
  if (!override?.enum) return undefined;
  const itemOf = (shape: Shape): Shape => (shape.element ? itemOf(shape.element) : shape);
  const holdsStrings = itemOf(attribute).kind === "string" || (attribute.kind === "map" && !attribute.element);
  if (!holdsStrings || !isInput(property) || override.document)
    return `only an input of plain strings can have an enum. Remove "enum".`;
  return undefined;
}

function typeNameProblem({ override, children }: Property): string | undefined {
  return override?.typeName && !children ? `it has no nested type of its own. Remove "typeName".` : undefined;
}

/** A type that several places share is described once. */
function refuseInsideRepeats({ field, properties }: Holder, paths: string[]): void {
  for (const { path: place, sharesWith } of allProperties(properties)) {
    const path = sharesWith && paths.find((candidate) => candidate.startsWith(`${place}.`));
    if (!path) continue;
    const moved = sharesWith.path + path.slice(place.length);
    throw new FieldError(
      `${field}.${path}`,
      `${place} shares its type with ${sharesWith.path}. Override ${moved}, which holds for both.`,
    );
  }
}
