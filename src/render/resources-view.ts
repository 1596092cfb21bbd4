import { modulePathOf } from "../manifest/go-module.js";
import type { Manifest } from "../manifest/manifest.js";
import type { Outline, Shape } from "../manifest/outline.js";
import type { Documents } from "../mapping/documents/specs.js";
import { own } from "../support/records.js";
import type { Mapping, PropertyMapping } from "../mapping/types.js";
import { bridgedProviderCode } from "./construction.js";
import { bridgePackage } from "./frameworks.js";
import { goEntries, goImports, goStrings } from "./go-syntax.js";
import {
  dataSourceEntries,
  extraConfigEntries,
  fieldEntries,
  functionEntries,
  ignoredNames,
  parameterEntries,
  resourceEntries,
  sharedTypes,
  spelledOut,
} from "./mapping-entries.js";
import type { ReplacementView } from "./replacement-view.js";

/** The bridge knows these three. For any other, "unlicensed" keeps it from naming the wrong one. */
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

function documentsView({ attributes, types }: Documents, importPath: string): object {
  const hasYaml = attributes.some(({ format }) => format === "yaml");
  return { importPath, hasYaml, json: JSON.stringify({ attributes, types }, null, 2) };
}

/** What provider/resources.go and its helpers are filled in with. */
export function resourcesView(
  manifest: Manifest,
  outline: Outline,
  mapping: Mapping,
  isAdopted: boolean,
  replacement: ReplacementView,
): object {
  const upstream = bridgedProviderCode(outline);
  const imports = [
    { path: "embed", name: "_" },
    bridgePackage("tfbridge"),
    bridgePackage("tfbridge/tokens"),
    bridgePackage("tfshim", "tfshim"),
    ...upstream.imports,
  ];
  const renamed = mapping.resources.filter(({ aliases }) => aliases.length > 0);
  const parameters = parameterEntries(mapping);
  const ownPackage = (name: string): string => `${modulePathOf(manifest, "provider")}/pkg/${name}`;
  const holders = [
    { entity: { attributes: outline.config }, fields: mapping.config },
    ...mapping.resources,
    ...mapping.dataSources,
  ];
  return {
    imports: goImports(
      imports,
      [...(outline.wiring ? [] : ["upstream"]), "version"].map((name) => ({ path: ownPackage(name) })),
    ),
    documents: mapping.documents ? documentsView(mapping.documents, ownPackage("documents")) : false,
    upstream,
    ...upstreamCoordinates(outline),
    prefix: mapping.prefix,
    license: BRIDGE_LICENSES[outline.license ?? ""] ?? "UnlicensedLicenseType",
    config: goEntries(fieldEntries(mapping.config), 3),
    extraConfig: goEntries(extraConfigEntries(manifest), 3),
    resources: goEntries(resourceEntries(mapping), 2),
    dataSources: goEntries(dataSourceEntries(mapping), 2),
    functions: goEntries(functionEntries(mapping, isAdopted ? spelledOut(manifest) : undefined), 2),
    renamedParameters: goEntries(parameters, 2),
    sharedTypes: sharedTypes(holders.map(({ fields }) => fields)).map(({ name, entries }) => ({
      name,
      entries: goEntries(entries, 2),
    })),
    ignored: ignoredNames(mapping),
    aliases: renamed.map(({ entity, aliases }) => goStrings([entity.name, ...aliases])),
    extends: renamed.length > 0 || parameters.length > 0 || mapping.documents !== undefined || replacement.isChosen,
    replacement,
    stylesNames: mapping.resources.some(({ fields }) => Object.values(fields).some(({ nameStyle }) => nameStyle)),
    overridesInObjects: holders.some(({ entity: { attributes }, fields }) =>
      overridesInObjects({ kind: "object", attributes }, { fields }),
    ),
    computesIds: mapping.resources.some(({ id }) => id.kind === "properties"),
  };
}
