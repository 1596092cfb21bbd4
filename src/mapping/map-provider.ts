import type { DocumentSchemas } from "../manifest/document-schemas.js";
import type { GivenEntity, GivenNames } from "../manifest/given-names.js";
import type { Manifest } from "../manifest/manifest.js";
import type { Outline } from "../manifest/outline.js";
import { autoname, type Autonaming } from "./names/autonaming.js";
import { exampleNamesOf } from "./names/name-style.js";
import { checkEntityOverrides, checkModuleStarts, checkPropertyOverrides } from "./check-overrides.js";
import { applyConfigDefaults, checkExtraConfig } from "./config.js";
import { nameCSharpMembers } from "./names/csharp-names.js";
import { mapDocuments } from "./documents/map-documents.js";
import { nameEnums } from "./enums/name-enums.js";
import { draftProperties, type EntityDraft, type EntityOverride, type Holder } from "./property-tree.js";
import { fieldMappingsOf, propertiesToStore } from "./field-mappings.js";
import { decideId } from "./ids/decide-id.js";
import { labelOf, nameEntities } from "./names/name-entities.js";
import { nameProperties } from "./names/name-properties.js";
import { type Decisions, entityToStore, type Packages, withAbsent } from "./names/names-to-store.js";
import { entityNamesOf, prefixOf, stemOf } from "./prefix.js";
import { isEmpty, own } from "../support/records.js";
import { ROOT_MODULE, tokenOf } from "./names/tokens.js";
import type { EntityMapping, Mapping, ResourceMapping } from "./types.js";
import { compareText, wordsOf } from "../support/words.js";

/** Decides every Pulumi name, ID and default. Names in `given` stay, unless the manifest overrides them. */
export function mapProvider(
  manifest: Manifest,
  outline: Outline,
  given?: GivenNames,
  schemas: DocumentSchemas = new Map(),
): Mapping {
  const prefix = stablePrefixOf(outline, given?.prefix);
  checkEntityOverrides(manifest, outline);
  checkModuleStarts(manifest, outline, prefix, given);

  const config = draftConfig(manifest, outline, given);
  const all = [
    ...draftEntities("resource", manifest, outline, prefix, given),
    ...draftEntities("dataSource", manifest, outline, prefix, given),
    ...draftEntities("function", manifest, outline, prefix, given),
  ];
  const drafts = all.filter(({ override }) => !override?.ignore);
  const ignored = (kind: EntityDraft["kind"]): string[] =>
    all.filter((draft) => draft.kind === kind && draft.override?.ignore).map(({ entity }) => entity.name);

  for (const holder of [config, ...drafts]) nameProperties(holder, outline.terraformName);
  const table = nameEntities(manifest, drafts, config, given);
  const enums = drafts.flatMap((draft) => nameEnums(draft, table, manifest.name, manifest.enums === true));
  for (const holder of [config, ...drafts]) nameCSharpMembers(holder);
  applyConfigDefaults(config);
  checkExtraConfig(manifest, config);

  const packages = { current: manifest.name, earlier: given?.package ?? manifest.name };
  const autonaming = { isOn: manifest.autonaming !== false, examples: exampleNamesOf(outline) };
  const resources = drafts
    .filter(({ kind }) => kind === "resource")
    .map((draft) => finishResource(draft, autonaming, packages));
  const dataSources = drafts.filter(({ kind }) => kind === "dataSource").map((draft) => finish(draft, packages));
  const functions = drafts.filter(({ kind }) => kind === "function").map((draft) => finish(draft, packages));
  const givenFunctions = withAbsent(storedByName(functions), given?.functions, packages);
  const unfit = outline.unsupported.filter(({ kind, reason }) => kind === "function" && reason !== undefined);
  const storedConfig = propertiesToStore(config.properties, {
    renames: given?.config,
    plainNames: given?.plainConfigNames,
  });
  return {
    prefix,
    resources: resources.map(({ mapped }) => mapped),
    dataSources: dataSources.map(({ mapped }) => mapped),
    functions: functions.map(({ mapped }) => mapped),
    ignored: {
      resources: ignored("resource"),
      dataSources: ignored("dataSource"),
      functions: [...ignored("function"), ...unfit.map(({ name }) => name)],
    },
    config: fieldMappingsOf(config.properties, config.module),
    documents: mapDocuments(manifest.name, config, drafts, schemas),
    enums,
    given: {
      package: manifest.name,
      prefix,
      resources: withAbsent(storedByName(resources), given?.resources, packages),
      dataSources: withAbsent(storedByName(dataSources), given?.dataSources, packages),
      ...(!isEmpty(givenFunctions) && { functions: givenFunctions }),
      config: storedConfig.renames,
      plainConfigNames: storedConfig.plainNames,
    },
  };
}

/** A second prefix that grows to be the larger one must not change how new names are made. */
function stablePrefixOf(outline: Outline, earlier?: string): string {
  const isInUse = earlier !== undefined && entityNamesOf(outline).some((name) => name.startsWith(`${earlier}_`));
  return isInUse ? earlier : prefixOf(outline);
}

function draftConfig(manifest: Manifest, outline: Outline, given?: GivenNames): Holder {
  const sources = {
    overrides: manifest.config,
    renames: given?.config,
    plainNames: given?.plainConfigNames,
    isPublished: given && !given.plainConfigNames,
  };
  const config: Holder = {
    kind: "config",
    label: "the provider",
    field: "config",
    stem: [],
    module: ROOT_MODULE,
    name: "Provider",
    properties: draftProperties(outline.config, sources),
  };
  checkPropertyOverrides(config, manifest.config);
  return config;
}

function draftEntities(
  kind: EntityDraft["kind"],
  manifest: Manifest,
  outline: Outline,
  prefix: string,
  givenNames?: GivenNames,
): EntityDraft[] {
  const group = `${kind}s` as const;
  const entities = [...(outline[group] ?? [])].sort((left, right) => compareText(left.name, right.name));
  return entities.map((entity) => {
    const override = own<EntityOverride>(manifest[group], entity.name);
    const given = own(givenNames?.[group], entity.name);
    const sources = {
      overrides: override?.properties,
      renames: given?.properties,
      plainNames: given?.plainNames,
      isPublished: given && !given.plainNames,
    };
    const properties = draftProperties(entity.attributes, sources);
    const isFunction = kind === "function";
    const draft: EntityDraft = {
      kind,
      label: labelOf(kind, entity.name),
      field: `${group}.${entity.name}.properties`,
      stem: isFunction ? wordsOf(entity.name) : stemOf(entity.name, prefix),
      module: ROOT_MODULE,
      name: "",
      // Nothing below a parameter can be renamed.
      properties: isFunction ? properties.map((parameter) => ({ ...parameter, children: undefined })) : properties,
      entity,
      override,
      given,
    };
    checkPropertyOverrides(draft, override?.properties);
    return draft;
  });
}

interface Finished<Mapped> {
  mapped: Mapped;
  stored: GivenEntity;
}

function finishResource(draft: EntityDraft, autonaming: Autonaming, packages: Packages): Finished<ResourceMapping> {
  const { rule, attributes } = decideId(draft);
  const { mapped, stored } = finish(draft, packages, { id: attributes, ...autoname(draft, autonaming) });
  return { mapped: { ...mapped, id: rule }, stored };
}

function finish(draft: EntityDraft, packages: Packages, decisions?: Decisions): Finished<EntityMapping> {
  const { entity, module, name, reason, override } = draft;
  const stored = entityToStore(draft, packages, decisions);
  const token = tokenOf(packages.current, draft);
  const fields = fieldMappingsOf(draft.properties, module);
  const aliases = [...new Set([...(stored.aliases ?? []), ...(override?.aliases ?? [])])];
  const docs = override?.docs;
  const mapped = { entity, module, name, token, ...(reason && { reason }), aliases, ...(docs && { docs }), fields };
  return { mapped, stored };
}

function storedByName(finished: Finished<EntityMapping>[]): Map<string, GivenEntity> {
  return new Map(finished.map(({ mapped, stored }) => [mapped.entity.name, stored]));
}
