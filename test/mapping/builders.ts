import type { GivenNames } from "../../src/manifest/given-names.js";
import type { Manifest } from "../../src/manifest/manifest.js";
import type { Attribute, Entity, Outline } from "../../src/manifest/outline.js";
import { mapProvider } from "../../src/mapping/map-provider.js";
import type { FieldMappings, Mapping } from "../../src/mapping/types.js";

type Traits = Partial<Attribute>;

/** An optional string, with the name that the bridge would give it. */
export function text(name: string, traits: Traits = {}): Attribute {
  const pulumiName = name.replace(/(?<=[^_])_+([^_])/g, (_, next: string) => next.toUpperCase());
  return { name, kind: "string", optional: true, ...(pulumiName !== name && { pulumiName }), ...traits };
}

export const required = (name: string, traits: Traits = {}): Attribute =>
  text(name, { optional: false, required: true, ...traits });

export const computed = (name: string, traits: Traits = {}): Attribute =>
  text(name, { optional: false, computed: true, ...traits });

export function block(name: string, attributes: Attribute[] = [text("value")], traits: Traits = {}): Attribute {
  return text(name, { kind: "list", maxItemsOne: true, element: { kind: "object", attributes }, ...traits });
}

export function blocks(name: string, attributes?: Attribute[]): Attribute {
  const single = block(name, attributes);
  const singularName = single.pulumiName ?? name;
  return { ...single, maxItemsOne: false, pulumiName: `${singularName}s`, singularName };
}

export const sdk = (name: string, ...attributes: Attribute[]): Entity => ({ name, framework: "sdkv2", attributes });
export const pf = (name: string, ...attributes: Attribute[]): Entity => ({ name, framework: "pf", attributes });

export const func = (name: string, ...parameters: Attribute[]): Entity => ({
  ...pf(name, ...parameters),
  returns: { kind: "string" },
});

export function manifestWith(fields: Partial<Manifest> = {}): Manifest {
  const upstream = { source: "acme/terraform-provider-x" };
  return { formatVersion: 1, name: "x", repository: "github.com/acme/pulumi-x", upstream, languages: [], ...fields };
}

/** The mapping reads nothing else of an outline. */
export function outlineWith(fields: Partial<Outline>): Outline {
  return { terraformName: "x", config: [], resources: [], dataSources: [], unsupported: [], ...fields } as Outline;
}

export function map(outline: Partial<Outline>, manifest: Partial<Manifest> = {}, given?: GivenNames): Mapping {
  return mapProvider(manifestWith(manifest), outlineWith(outline), given);
}

/** `Name`, or `module.Name` outside the root, by Terraform name with `data.` before a data source's. */
export function namesIn({ resources, dataSources }: Mapping): Record<string, string> {
  const entries = [...resources, ...dataSources].map(({ entity, module, name }, index) => [
    index < resources.length ? entity.name : `data.${entity.name}`,
    module === "index" ? name : `${module}.${name}`,
  ]);
  return Object.fromEntries(entries);
}

/** One kind of rename at every depth, by dotted Terraform path. */
export function renamesIn(
  fields: FieldMappings = {},
  kind: "name" | "csharpName" | "typeName",
): Record<string, string> {
  const entries = Object.entries(fields).flatMap(([name, mapped]) => {
    const type = mapped.element ?? mapped;
    const value = kind === "typeName" ? type.typeName : mapped[kind];
    const nested = Object.entries(renamesIn(type.fields, kind)).map(([path, inner]) => [`${name}.${path}`, inner]);
    return value === undefined ? nested : [[name, value], ...nested];
  });
  return Object.fromEntries(entries);
}
