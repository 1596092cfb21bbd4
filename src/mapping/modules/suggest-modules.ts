import type { ProviderContents } from "../../manifest/outline.js";
import { InputError } from "../../support/errors.js";
import { didYouMean } from "../../support/nearest.js";
import { moduleMatcher, type Modules, startsOf } from "./module-matcher.js";
import { modulesByFirstWord } from "./by-first-word.js";
import { modulesBySubcategory } from "./by-subcategory.js";
import { entityNamesOf, prefixOf, stemOf } from "../prefix.js";
import { emptyRecord, groupBy, sortedRecord } from "../../support/records.js";
import { usableModuleName } from "./reserved-modules.js";
import { ROOT_MODULE } from "../names/tokens.js";
import { camelCase, singular, spellLeadingDigit, wordsOf } from "../../support/words.js";

export type { Modules };

/** With fewer distinct names than this, one flat list is easier to search than modules are. */
const LARGE_PROVIDER = 60;

/** The modules to suggest for a provider: none for a small one. */
export function inferModules(contents: ProviderContents): Modules {
  const stems = stemsOf(contents);
  if (new Set(entityNamesOf(contents)).size < LARGE_PROVIDER) return {};
  const documented = modulesBySubcategory(contents);
  const match = moduleMatcher(merge(documented));
  const rest = stems.filter((stem) => match(stem).module === ROOT_MODULE);
  const modules = merge([...documented, ...modulesByFirstWord(rest)]);
  return Object.keys(modules).length > 1 ? modules : {};
}

/** The modules that someone asked for by name. Each is the start of some names, or a subcategory of the docs. */
export function modulesFromList(names: string[], contents: ProviderContents): Modules {
  const starts = new Set(stemsOf(contents).flatMap(startsOf));
  const startsByKey = groupBy(starts, looseKey);
  const documented = merge(modulesBySubcategory(contents));
  const documentedByKey = new Map(Object.entries(documented).map(([module, own]) => [looseKey(module), own]));
  const keys = new Map(names.map((name) => [looseKey(name), name]));
  const chosen = [...keys].map(([key, name]): [string, string[]] => {
    const ofSubcategory = (documentedByKey.get(key) ?? []).filter((start) => !keys.has(looseKey(start)));
    const matching = [...(startsByKey.get(key) ?? []), ...ofSubcategory];
    if (matching.length > 0) return [camelCase(name), matching];
    const hint = didYouMean(name, [...Object.keys(documented), ...starts]);
    throw new InputError(`No resource or data source starts with "${name}", so that module would be empty.${hint}`);
  });
  return merge(chosen);
}

/** How many resources and data sources each module would hold, with `index` for those in none. */
export function moduleSizes(modules: Modules, contents: ProviderContents): Record<string, number> {
  const match = moduleMatcher(modules);
  const sizes = emptyRecord<number>();
  for (const module of Object.keys(modules)) sizes[module] = 0;
  for (const { module } of stemsOf(contents).map(match)) sizes[module] = (sizes[module] ?? 0) + 1;
  return { ...sortedRecord(sizes) };
}

function stemsOf(contents: ProviderContents): string[][] {
  const prefix = prefixOf(contents);
  return entityNamesOf(contents).map((name) => stemOf(name, prefix));
}

/** Equal for `load_balancer`, `loadBalancer` and `loadbalancers`. */
function looseKey(name: string): string {
  return singular(wordsOf(name).join("").toLowerCase());
}

function merge(groups: [name: string, starts: string[]][]): Modules {
  const modules = emptyRecord<string[]>();
  for (const [name, starts] of groups) {
    const module = usableModuleName(spellLeadingDigit(name));
    modules[module] = [...new Set([...(modules[module] ?? []), ...starts])].sort();
  }
  return { ...sortedRecord(modules) };
}
