import { modulePathOf } from "../manifest/go-module.js";
import type { Manifest } from "../manifest/manifest.js";
import type { Outline, Shape } from "../manifest/outline.js";
import type { Documents } from "../mapping/documents/specs.js";
import { own } from "../support/records.js";
import type { Mapping, PropertyMapping } from "../mapping/types.js";
import { bridgedProviderCode } from "./construction.js";
import { bridgePackage } from "./frameworks.js";
import { goEntries, goImports, goStrings } from "./go-syntax.js";
import type { Helpers } from "./helpers.js";
import {
  dataSourceEntries,
  extraConfigEntries,
  fieldEntries,
  functionEntries,
  ignoredNames,
  keywordsOf,
  parameterEntries,
  resourceEntries,
  sharedTypes,
  spelledOut,
} from "./mapping-entries.js";
import type { ReplacementView } from "./replacement-view.js";

/** The bridge knows these three. For any other, "unlicensed" keeps it from naming the wrong one. */ import { sdkSettingsOf } from "./sdk-settings.js";

const BRIDGE_LICENSES: Partial<Record<string, string>> = {
  "MPL-2.0": "MPL20LicenseType",
  MIT: "MITLicenseType",
  "Apache-2.0": "Apache20LicenseType",
};

/** The fields from which tfgen puts together the upstream's module path, to find its docs and to credit it. */
function upstreamCoordinates({ module, homepage, terraformName }: Outline): object {
  const conventional = /^([^/]+)\/([^/]+)\/terraform-provider-[^/]+(?:\/(v\d+))?$/;
  const [, host, owner, major] = conventional.exec(module) ?? /^https:\/\/([^/]+)\/([^/]+)/.exec(homepage ?? "") ?? [];
  return { host: host ?? "github.com", owner: owner ?? terraformName, major: major ?? "" };
}

/** Whether the mapping says anything about the attributes of a Plugin Framework nested object. */
function overridesInObjects(shape: Shape, mapped: PropertyMapping | undefined): boolean {
  if (!mapped) return false;
  if (shape.kind === "single" && mapped.element?.fields) return true;
  if (shape.element) return overridesInObjects(shape.element, mapped.element);
  return (shape.attributes ?? []).some((attribute) =>
    overridesInObjects(attribute, own(mapped.fields, attribute.name)),
  );
}

function documentsView({ attributes, types }: Documents): object {
  const hasYaml = attributes.some(({ format }) => format === "yaml");
  return { hasYaml, json: JSON.stringify({ attributes, types }, null, 2) };
}

/** What provider/resources.go and its helpers are filled in with. */
export function resourcesView(
  manifest: Manifest,
  outline: Outline,
  mapping: Mapping,
  { helpers, isAdopted, replacement }: { helpers: Helpers; isAdopted: boolean; replacement: ReplacementView },
): object {
  const upstream = bridgedProviderCode(outline);
  const imports = [
    { path: "embed", name: "_" },
    bridgePackage("tfbridge"),
    bridgePackage("tfbridge/tokens"),
    bridgePackage("tfshim", "tfshim"),
    ...(mapping.functions.length > 0 ? [bridgePackage("tfbridge/info", "bridgeinfo")] : []),
    ...upstream.imports,
  ];
  const renamed = mapping.resources.filter(({ aliases }) => aliases.length > 0);
  const parameters = parameterEntries(mapping);
  const ownPackage = (name: string): string => `${modulePathOf(manifest, "provider")}/${name}`;
  const ownImports = [
    ...(mapping.documents ? [helpers.documents] : []),
    ...(mapping.enums.length > 0 ? ["internal/enums"] : []),
  ];
  const docEdits = (manifest.docs?.edits ?? []).map(({ pages = "*", find, replace }) =>
    goStrings([pages, find, replace]),
  );
  const hasImportTexts = Object.values(manifest.resources ?? {}).some(({ docs }) => docs?.import);
  const hasSdkSettings = sdkSettingsOf(manifest).length > 0;
  const holders = [
    { entity: { attributes: outline.config }, fields: mapping.config },
    ...mapping.resources,
    ...mapping.dataSources,
  ];
  return {
    imports: goImports(
      imports,
      [helpers.areApart && "internal/bridgeyaml", !outline.wiring && "internal/upstream", "pkg/version"].flatMap(
        (name) => (name ? [{ path: ownPackage(name) }] : []),
      ),
    ),
    documents: mapping.documents ? documentsView(mapping.documents) : false,
    enums: mapping.enums.length > 0 && `[\n${mapping.enums.map((one) => `  ${JSON.stringify(one)}`).join(",\n")}\n]`,
    ownImports: ownImports.sort().map(ownPackage),
    docEdits,
    hasImportTexts,
    keywords: keywordsOf(manifest),
    upstream,
    ...upstreamCoordinates(outline),
    prefix: mapping.prefix,
    license: BRIDGE_LICENSES[outline.license ?? ""] ?? "UnlicensedLicenseType",
    config: goEntries(fieldEntries(mapping.config, helpers), 3),
    extraConfig: goEntries(extraConfigEntries(manifest, helpers), 3),
    resources: goEntries(resourceEntries(mapping, helpers), 2),
    dataSources: goEntries(dataSourceEntries(mapping, helpers), 2),
    functions: goEntries(functionEntries(mapping, helpers, isAdopted ? spelledOut(manifest) : undefined), 2),
    renamedParameters: goEntries(parameters, 2),
    sharedTypes: sharedTypes(holders.map(({ fields }) => fields)).map(({ name, entries }) => ({
      name,
      entries: goEntries(entries, 2),
    })),
    ignored: ignoredNames(mapping),
    aliases: renamed.map(({ entity, aliases }) => goStrings([entity.name, ...aliases])),
    extends:
      [renamed, parameters, ownImports, docEdits].some(({ length }) => length > 0) ||
      hasImportTexts ||
      hasSdkSettings ||
      replacement.isChosen,
    replacement,
    stylesNames: mapping.resources.some(({ fields }) => Object.values(fields).some(({ nameStyle }) => nameStyle)),
    overridesInObjects: holders.some(({ entity: { attributes }, fields }) =>
      overridesInObjects({ kind: "object", attributes }, { fields }),
    ),
    computesIds: mapping.resources.some(({ id }) => id.kind === "properties"),
  };
}
