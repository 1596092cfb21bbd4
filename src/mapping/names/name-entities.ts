import type { GivenNames } from "../../manifest/given-names.js";
import type { Manifest } from "../../manifest/manifest.js";
import type { EntityDraft, Holder, Property } from "../property-tree.js";
import { claimGivenEnums } from "../enums/name-enums.js";
import { chosenNameOf, EntityNamer } from "./entity-namer.js";
import { moduleChooser, type ModuleChoice } from "../modules/module-chooser.js";
import { functionTypesOf } from "./function-types.js";
import { NameTable } from "./name-table.js";
import { claimGivenTypes, nameTypes } from "./nested-types.js";

export function labelOf(kind: EntityDraft["kind"], terraformName: string): string {
  return { resource: "", dataSource: "the data source ", function: "the function " }[kind] + terraformName;
}

/**
 * Names every entity and nested type. The order is the priority: what was given out, what bridge.yaml chose,
 * new entities, new types. So a clash costs a type its name before it costs a token, and never an old name.
 */
export function nameEntities(manifest: Manifest, drafts: EntityDraft[], config: Holder, given?: GivenNames): NameTable {
  const table = new NameTable(manifest.name);
  const namer = new EntityNamer(table, manifest.name);
  const chooseModule = moduleChooser(manifest, given);

  const kept: EntityDraft[] = [];
  const moving: [EntityDraft, ModuleChoice][] = [];
  for (const draft of drafts) {
    const choice = chooseModule(draft);
    if (draft.given?.module === choice.module && keepsName(draft)) {
      const { module, name, reason } = draft.given;
      kept.push(Object.assign(draft, { module, name, reason }));
      namer.keep(draft.kind, draft.label, draft.given, functionTypesOf(draft));
    } else {
      moving.push([draft, choice]);
    }
  }

  const entered = moving.map(([draft, choice]): [EntityDraft, ModuleChoice] => [draft, namer.enter(draft, choice)]);
  for (const [draft] of entered) {
    const chosen = chosenNameOf(draft);
    if (chosen !== undefined) namer.takeChosen(draft, chosen);
  }
  keepAbsent(namer, drafts, given);

  for (const holder of [config, ...drafts]) claimGivenTypes(holder, table);
  for (const draft of drafts) claimGivenEnums(draft, table);
  if (given) nameTypes(config, table, isOld(given.plainConfigNames));
  for (const draft of kept) nameTypes(draft, table, isOld(draft.given?.plainNames));

  // Those that only change their module have the better right to their name.
  const unnamed = entered.filter(([draft]) => draft.name === "");
  namer.takeFree(unnamed.filter(([draft]) => draft.given));
  namer.takeFree(unnamed.filter(([draft]) => !draft.given));
  for (const holder of [config, ...drafts]) nameTypes(holder, table);
  return table;
}

function keepsName(draft: EntityDraft): boolean {
  const chosen = chosenNameOf(draft);
  return chosen === undefined ? !draft.given?.overridden?.includes("name") : chosen === draft.given?.name;
}

/** An entity that is ignored or has left the upstream may come back, so its name goes to no newcomer. */
function keepAbsent(namer: EntityNamer, drafts: EntityDraft[], given?: GivenNames): void {
  const present = new Set(drafts.map(({ label }) => label));
  for (const kind of ["resource", "dataSource", "function"] as const) {
    for (const [terraformName, entity] of Object.entries(given?.[`${kind}s`] ?? {})) {
      const label = labelOf(kind, terraformName);
      if (!present.has(label)) namer.keep(kind, label, entity);
    }
  }
}

/** An adopted provider has no list of the attributes it was released with, so all of them count as old. */
function isOld(plainNames: Record<string, string> | undefined): (property: Property) => boolean {
  return ({ earlierName, override }) => !override?.typeName && (plainNames === undefined || earlierName !== undefined);
}
