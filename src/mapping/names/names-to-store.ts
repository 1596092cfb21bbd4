import type { GivenEntity, GivenNames } from "../../manifest/given-names.js";
import type { EntityDraft } from "../property-tree.js";
import { propertiesToStore } from "../field-mappings.js";
import { emptyRecord, isEmpty, sortedRecord } from "../../support/records.js";
import { tokenOf } from "./tokens.js";

export interface Packages {
  /** The name of the Pulumi package now, and when the names were last stored. */
  current: string;
  earlier: string;
}

/** What was decided for a resource besides its names. */
export type Decisions = Pick<GivenEntity, "id" | "autonamed" | "nameStyle">;

/** Every token that an entity has had, but the one that it has now. */
function aliasesOf(
  place: { module: string; name: string },
  given: GivenEntity | undefined,
  packages: Packages,
): string[] {
  if (!given) return [];
  const tokens = new Set([...(given.aliases ?? []), tokenOf(packages.earlier, given)]);
  tokens.delete(tokenOf(packages.current, place));
  return [...tokens];
}

export function entityToStore(
  draft: EntityDraft,
  packages: Packages,
  { id, autonamed, nameStyle }: Decisions = {},
): GivenEntity {
  const { module, name, reason, given, override } = draft;
  const aliases = aliasesOf(draft, given, packages);
  const { renames, plainNames } = propertiesToStore(draft.properties, {
    renames: given?.properties,
    plainNames: given?.plainNames,
  });
  const overridden = (["name", "module", "id"] as const).filter((field) => override?.[field] !== undefined);
  return {
    module,
    name,
    ...(reason !== undefined && { reason }),
    ...(aliases.length > 0 && { aliases }),
    ...(!isEmpty(renames) && { properties: renames }),
    plainNames,
    ...(id && { id }),
    ...(autonamed !== undefined && { autonamed }),
    ...(nameStyle && { nameStyle }),
    ...(overridden.length > 0 && { overridden }),
  };
}

/** Adds the entities that are ignored or have left the upstream to those that were just mapped. */
export function withAbsent(
  present: Map<string, GivenEntity>,
  earlier: GivenNames["resources"] = {},
  packages: Packages,
): GivenNames["resources"] {
  const all = emptyRecord<GivenEntity>();
  for (const [terraformName, entity] of Object.entries(earlier)) {
    const aliases = aliasesOf(entity, entity, packages);
    all[terraformName] = aliases.length > 0 ? { ...entity, aliases } : entity;
  }
  for (const [terraformName, entity] of present) all[terraformName] = entity;
  return sortedRecord(all);
}
