import type { DocumentSchema, DocumentSchemas } from "../../manifest/document-schemas.js";
import { FieldError } from "../../support/errors.js";
import { allProperties, type EntityDraft, type Holder } from "../property-tree.js";
import { emptyRecord, sortedRecord } from "../../support/records.js";
import { firstFree } from "../../support/words.js";
import { JsonSchema } from "./json-schema.js";
import { identifierOf } from "./names.js";
import { ANY, type DocumentAttribute, type Documents, LOCAL_TYPES, type NamedSpec, type TypeSpec } from "./specs.js";
import { type FoundTypes, TypeBuilder } from "./type-builder.js";

const LONGEST_STEM = 40;

/** The attributes that bridge.yaml marks as documents, with their types. Nothing when it marks none. */
export function mapDocuments(
  packageName: string,
  config: Holder,
  drafts: EntityDraft[],
  schemas: DocumentSchemas,
): Documents | undefined {
  const found: FoundTypes = { names: new Map(), types: emptyRecord(), notices: new Set() };
  const made = new Map<string, TypeSpec>();
  // Go's generator cannot compile a union with another module's type, and the others rename the classes of a type
  // that a function takes. So only resources of one module share types, and so do its data sources.
  const typeOf = ({ path, content }: DocumentSchema, { kind, module }: EntityDraft): TypeSpec => {
    const key = `${kind} ${module} ${path}`;
    const known = made.get(key);
    if (known) return known;
    const neighbours = [config, ...drafts].filter((holder) => holder.module === module);
    const schema = new JsonSchema(content, path, rootNameOf(path, kind, neighbours));
    const type = new TypeBuilder(schema, `${packageName}:${module}`, found).build();
    made.set(key, type);
    return type;
  };

  const attributes = drafts.flatMap((draft) =>
    allProperties(draft.properties).flatMap(({ path, override }): DocumentAttribute[] => {
      const { kind, entity, field } = draft;
      if (!override?.document || kind === "function") return [];
      if (kind === "dataSource" && entity.framework === "pf") {
        throw new FieldError(
          `${field}.${path}`,
          `the bridge cannot convert the arguments of a Plugin Framework data source. Remove "document".`,
        );
      }
      const { format, schema } = override.document;
      const file = schema === undefined ? undefined : schemas.get(schema);
      return [{ kind, name: entity.name, path, format, accepts: orString(file ? typeOf(file, draft) : ANY) }];
    }),
  );
  if (attributes.length === 0) return undefined;
  loosenCycles(found.types);
  return { attributes, types: sortedRecord(found.types), notices: [...found.notices] };
}

/**
 * `schemas/pipeline.schema.json` gives `PipelineDocument`. The names of all its types start with this, and no name
 * of the upstream's does, so they cannot clash.
 */
function rootNameOf(path: string, kind: EntityDraft["kind"], neighbours: Holder[]): string {
  const file = path.replace(/^.*\//, "").replace(/(document)?([._-]?schema)?(\.json)?$/i, "");
  const stem = (kind === "dataSource" ? "Get" : "") + identifierOf(file, "").slice(0, LONGEST_STEM);
  const taken = neighbours
    .flatMap(({ name, properties }) => [
      // Go also declares GetX for a resource X, and LookupX for a function getX.
      ...[name, `Get${name}`, name.replace(/^get/, "Lookup")],
      ...allProperties(properties).flatMap(({ typeName }) => typeName ?? []),
    ])
    .map((name) => name.toLowerCase());
  const isFree = (start: string): boolean => !taken.some((name) => name.startsWith(start.toLowerCase()));
  return firstFree([`${stem}Document`, `${stem}Content`], isFree);
}

function orString(type: TypeSpec): TypeSpec {
  if (type === ANY) return type;
  const others = (type.oneOf ?? [type]).filter((branch) => branch.type !== "string");
  return others.length > 0 ? { oneOf: [{ type: "string" }, ...others] } : { type: "string" };
}

/** Go holds a required object by value, so it cannot compile one that requires itself. */
function loosenCycles(types: Record<string, NamedSpec>): void {
  const targetOf = (owner: NamedSpec, name: string): NamedSpec | undefined =>
    types[owner.properties?.[name]?.$ref?.replace(LOCAL_TYPES, "") ?? ""];
  const [entered, left] = [new Set<NamedSpec>(), new Set<NamedSpec>()];
  const isOutsideCycle = (type: NamedSpec | undefined): boolean => {
    if (!type || entered.has(type)) return !type || left.has(type);
    entered.add(type);
    type.required &&= type.required.filter((name) => isOutsideCycle(targetOf(type, name)));
    left.add(type);
    return true;
  };
  for (const type of Object.values(types)) isOutsideCycle(type);
}
