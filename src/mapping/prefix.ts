import type { ProviderContents } from "../manifest/outline.js";
import { mostCommon } from "../support/records.js";
import { wordsOf } from "../support/words.js";

export function entityNamesOf({ resources, dataSources }: ProviderContents): string[] {
  return [...resources, ...dataSources].map((entity) => entity.name);
}

/** The prefix that most names have. That is their first word, unless the provider's own name spans several. */
export function prefixOf(contents: ProviderContents & { terraformName?: string }): string {
  const names = entityNamesOf(contents);
  const ownName = (contents.terraformName ?? "").replaceAll("-", "_");
  const firstParts = names.map((name) => (`${name}_`.startsWith(`${ownName}_`) ? ownName : name.replace(/_.*/, "")));
  return mostCommon(firstParts) ?? ownName;
}

/** The words of a name after the prefix. A name with another prefix, or with nothing else, keeps all its words. */
export function stemOf(name: string, prefix: string): string[] {
  const rest = name.startsWith(`${prefix}_`) ? wordsOf(name.slice(prefix.length)) : [];
  return rest.length > 0 ? rest : wordsOf(name);
}
