import type { Host } from "../hosts/host.js";
import { PACKAGE_RULES } from "../languages/index.js";
import type { PackageRules } from "../languages/language.js";
import { splitLast } from "../languages/spelling.js";
import type { Adoption } from "../manifest/adoption.js";
import type { Manifest } from "../manifest/manifest.js";
import type { EntityMapping, FieldMappings, Mapping } from "../mapping/types.js";
import { FieldError, InputError } from "../support/errors.js";
import { upperFirst } from "../support/words.js";
import { goString } from "./escape.js";
import { goEntries, goStrings, type GoEntry } from "./go-syntax.js";
import type { Helpers } from "./helpers.js";
import {
  dataSourceEntries,
  extraConfigEntries,
  fieldEntries,
  ignoredNames,
  keywordsOf,
  resourceEntries,
  spelledOut,
} from "./mapping-entries.js";

const SHARED_TEMPLATES = /^provider\/(internal\/(bridgeyaml|cmd\/generate-sdks|documents|enums)\/|bridge_yaml\.go)/;
const ONLY_FOR_OURS = /\/(extend|examples|pages)\.go$/;

/** Whether an adopted repository gets a generated file. It has its own in place of most. */
export function isForAdopted(path: string, host: Host): boolean {
  return (SHARED_TEMPLATES.test(path) && !ONLY_FOR_OURS.test(path)) || path === host.upgradePipeline;
}

type Overrides = NonNullable<Manifest["resources"]>;

/** Only the attributes that bridge.yaml names, so that none of our own renames reaches a published property. */
function overriddenFields(fields: FieldMappings, paths: string[]): FieldMappings {
  const kept = Object.entries(fields).flatMap(([name, field]) => {
    const below = paths.flatMap((path) => (path.startsWith(`${name}.`) ? [path.slice(name.length + 1)] : []));
    if (below.length === 0 && !paths.includes(name)) return [];
    const narrow = (
      { element, fields: inner, ...own }: FieldMappings[string],
      isNamed: boolean,
    ): FieldMappings[string] => ({
      ...(isNamed && { ...own, autonamed: false, nameStyle: undefined }),
      element: element && narrow(element, false),
      fields: inner && overriddenFields(inner, below),
    });
    return [[name, narrow(field, paths.includes(name))] as const];
  });
  return Object.fromEntries(kept);
}

/** What is new since the adoption, and what bridge.yaml says of the rest. */
function ours<T extends EntityMapping>(
  mapped: T[],
  adopted: string[],
  overrides: Overrides = {},
): { entities: T[]; renamed: string[] } {
  const known = new Set(adopted);
  const entities = mapped.flatMap((entity) => {
    const override = overrides[entity.entity.name];
    if (!known.has(entity.entity.name)) return [entity];
    if (!override && entity.aliases.length === 0) return [];
    const fields = overriddenFields(entity.fields, Object.keys(override?.properties ?? {}));
    for (const [name, { autonamed, nameStyle }] of Object.entries(entity.fields)) {
      if (autonamed && override?.autonaming) fields[name] = { ...fields[name], autonamed, nameStyle };
    }
    return [{ ...entity, fields, ...(override?.id === undefined && { id: { kind: "upstream" } }) }];
  });
  const isRenamed = ({ entity: { name }, reason }: T): boolean =>
    Boolean(overrides[name]?.name ?? overrides[name]?.module ?? (!known.has(name) && reason));
  return { entities, renamed: entities.filter(isRenamed).map(({ entity }) => entity.name) };
}

function packageStatements(rules: PackageRules, provider: string, name: string): string[] {
  const info = `prov.${rules.bridgeField}`;
  const set = (value: string): string => `ensure(&${info}).${upperFirst(rules.setting)} = ${goString(value)}`;
  if (rules.lastPartTable === undefined) return [set(name)];
  const [start, last] = splitLast(name);
  const table = `${info}.${upperFirst(rules.lastPartTable)}`;
  return [set(start), `${table} = merged(${table}, map[string]string{${goString(provider)}: ${goString(last)}})`];
}

/** Statements for the settings that bridge.yaml has changed since the adoption. */
function changedSettings(manifest: Manifest, { settings, file }: Adoption): string[] {
  if (manifest.name !== settings.name || manifest.repository !== settings.repository) {
    throw new InputError(
      `The name and the repository of an adopted provider are set in its own provider/${file}. ` +
        "Change them there, delete bridge.yaml and .bridge/, and adopt it again.",
    );
  }
  if (manifest.subdirectory !== undefined) {
    throw new FieldError("subdirectory", "an adopted provider's module paths are set in its own Go code. Remove it.");
  }
  const texts = {
    displayName: "DisplayName",
    description: "Description",
    publisher: "Publisher",
    license: "License",
    logo: "LogoURL",
  };
  const keywords = keywordsOf(manifest);
  return [
    ...(keywords === keywordsOf(settings)
      ? []
      : [`prov.Keywords = []string{"pulumi", ${goString(manifest.name)}, ${keywords}}`]),
    ...(Object.keys(texts) as (keyof typeof texts)[]).flatMap((key) => {
      const value = manifest[key];
      return value === undefined || value === settings[key] ? [] : [`prov.${texts[key]} = ${goString(value)}`];
    }),
    ...PACKAGE_RULES.flatMap((rules) => {
      const value = manifest.packages?.[rules.language];
      const isChanged = value !== undefined && value !== settings.packages?.[rules.language];
      return isChanged ? packageStatements(rules, manifest.name, value) : [];
    }),
  ];
}

/** The part of a mapping that is ours to apply on top of hand-written code, and the view of provider/bridge_yaml.go. */
export function adoptedView(
  manifest: Manifest,
  whole: Mapping,
  adoption: Adoption,
  helpers: Helpers,
): { mapping: Mapping; view: object } {
  const resources = ours(whole.resources, adoption.resources, manifest.resources);
  const dataSources = ours(whole.dataSources, adoption.dataSources, manifest.dataSources);
  const functions = ours(whole.functions, adoption.functions ?? [], manifest.functions);
  const config = overriddenFields(whole.config, Object.keys(manifest.config ?? {}));
  const mapping = {
    ...whole,
    resources: resources.entities,
    dataSources: dataSources.entities,
    functions: functions.entities,
    config,
  };
  const gone = (group: "resources" | "dataSources" | "functions"): string[] => {
    const present = new Set(whole[group].map(({ entity }) => entity.name));
    return [...new Set([...(adoption[group] ?? []), ...whole.ignored[group]])].filter((name) => !present.has(name));
  };
  const statements = changedSettings(manifest, adoption);
  const list = (names: string[]): string => `{${goStrings(names)}}`;
  const documented = (mapped: EntityMapping[]): string[] =>
    mapped.filter(({ docs }) => docs).map(({ entity }) => entity.name);
  const literal = (entries: GoEntry[]): string => (entries.length > 0 ? `{\n${goEntries(entries, 1)}\n}` : "{}");
  const view = {
    file: adoption.file,
    statements,
    setsPackages: statements.some((statement) => statement.startsWith("ensure(")),
    resources: literal(resourceEntries(mapping, helpers, spelledOut(manifest))),
    dataSources: literal(dataSourceEntries(mapping, helpers, spelledOut(manifest))),
    config: literal(fieldEntries(config, helpers)),
    extraConfig: literal(extraConfigEntries(manifest, helpers)),
    ownAutonaming: adoption.resources.filter((name) => manifest.resources?.[name]?.autonaming !== undefined),
    renamedResources: list(resources.renamed),
    renamedDataSources: list(dataSources.renamed),
    documentedResources: list(documented(resources.entities)),
    documentedDataSources: list(documented(dataSources.entities)),
    goneResources: list(gone("resources")),
    goneDataSources: list(gone("dataSources")),
    renamedFunctions: list(functions.renamed),
    goneFunctions: gone("functions"),
    ignored: list(ignoredNames(whole)),
  };
  return { mapping, view };
}
