import type { GivenEntity, GivenNames } from "../manifest/given-names.js";
import type { Manifest } from "../manifest/manifest.js";
import type { Entity, Outline } from "../manifest/outline.js";
import { prefixOf } from "../mapping/prefix.js";
import type { Published } from "./published.js";

const TOKEN = /^[^:]+:([^:/]+)[^:]*:([^:]+)$/;

function fold(name: string): string {
  return name.toLowerCase().replace(/[^a-z0-9]/g, "");
}

/** The published token of each entity: from the bridge's record if there is one, else the token spelled like it. */
function matchTokens(
  entities: Entity[],
  prefix: string,
  tokens: string[],
  recorded: Record<string, { current: string }> = {},
): Record<string, GivenEntity> {
  const bySpelling = new Map<string, string>();
  for (const token of tokens) {
    const [, module = "", name = ""] = TOKEN.exec(token) ?? [];
    const noun = fold(name.replace(/^get(?=[A-Z0-9])/, ""));
    bySpelling.set(module === "index" ? noun : fold(module) + noun, token);
    if (!bySpelling.has(noun)) bySpelling.set(noun, token);
  }
  const given = entities.flatMap(({ name: terraformName }): [string, GivenEntity][] => {
    const spellings = [terraformName.replace(`${prefix}_`, ""), terraformName].map(fold);
    const token =
      recorded[terraformName]?.current ?? spellings.map((spelling) => bySpelling.get(spelling)).find(Boolean);
    const [, module, name] = TOKEN.exec(token ?? "") ?? [];
    return module && name ? [[terraformName, { module, name }]] : [];
  });
  return Object.fromEntries(given);
}

/** The bridge keeps no record of functions, so each gets the token that is spelled like it and is no data source's. */
function matchFunctions(
  functions: Entity[],
  tokens: string[],
  dataSources: GivenNames["dataSources"],
): Record<string, GivenEntity> {
  const taken = new Set(Object.values(dataSources).map(({ module, name }) => `${module}:${name}`));
  const places = tokens.flatMap((token) => {
    const [, module, name] = TOKEN.exec(token) ?? [];
    return module && name && !taken.has(`${module}:${name}`) ? [{ module, name }] : [];
  });
  const given = functions.flatMap(({ name: terraformName }): [string, GivenEntity][] => {
    const place = places.find(({ module, name }) => [name, module + name].map(fold).includes(fold(terraformName)));
    return place ? [[terraformName, place]] : [];
  });
  return Object.fromEntries(given);
}

/** The names that the provider has given out. New names keep clear of them. */
export function publishedNames({ name, resources, functions, history }: Published, outline: Outline): GivenNames {
  const prefix = prefixOf(outline);
  // Only a provider function takes its arguments by position.
  const named = Object.keys(functions).filter((token) => !functions[token]?.multiArgumentInputs);
  const dataSources = matchTokens(outline.dataSources, prefix, named, history?.datasources);
  return {
    package: name,
    prefix,
    resources: matchTokens(outline.resources, prefix, Object.keys(resources), history?.resources),
    dataSources,
    ...(outline.functions && { functions: matchFunctions(outline.functions, Object.keys(functions), dataSources) }),
    config: {},
  };
}

/** Modules that put new resources where their relatives are: each first word that has always meant one module. */
export function publishedModules({ prefix, resources, dataSources }: GivenNames): Manifest["modules"] {
  const modulesByWord = new Map<string, Set<string>>();
  for (const [terraformName, { module }] of [...Object.entries(resources), ...Object.entries(dataSources)]) {
    const [word = ""] = terraformName.replace(`${prefix}_`, "").split("_");
    modulesByWord.set(word, (modulesByWord.get(word) ?? new Set<string>()).add(module));
  }
  const modules = new Map<string, string[]>();
  for (const [word, [module = "index", ...others]] of modulesByWord) {
    if (others.length > 0 || module === "index" || !/^[a-z][A-Za-z0-9]*$/.test(module)) continue;
    modules.set(module, [...(modules.get(module) ?? []), word]);
  }
  return modules.size > 0 ? Object.fromEntries(modules) : undefined;
}
