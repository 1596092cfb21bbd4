import type { GivenNames } from "../manifest/given-names.js";
import type { Manifest } from "../manifest/manifest.js";
import type { Entity, Outline } from "../manifest/outline.js";
import type { EntityMapping, Mapping } from "./types.js";
import { lowerFirst, pascalCase } from "./words.js";

export function mapProvider(manifest: Manifest, outline: Outline, given?: GivenNames): Mapping {
  const prefix = (outline.resources[0] ?? outline.dataSources[0])?.name.split("_")[0] ?? outline.terraformName;
  const map = (entity: Entity, verb: string): EntityMapping => {
    const name = verb + pascalCase(entity.name.slice(prefix.length) || prefix);
    const token = `${manifest.name}:index/${lowerFirst(name)}:${name}`;
    return { entity, module: "index", name, token, aliases: [], fields: {} };
  };
  return {
    prefix,
    resources: outline.resources.map((entity) => ({ ...map(entity, ""), id: { kind: "upstream" } })),
    dataSources: outline.dataSources.map((entity) => map(entity, "get")),
    ignored: [],
    config: {},
    given: given ?? { package: manifest.name, resources: {}, dataSources: {}, config: {} },
  };
}
