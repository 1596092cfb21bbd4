import type { ProviderContents } from "../../manifest/outline.js";
import { prefixOf, stemOf } from "../prefix.js";
import { groupBy, mostCommon } from "../../support/records.js";
import { singular, wordsOf } from "../../support/words.js";

interface Filed {
  stem: string[];
  subcategory: string;
}

/** Subcategories that tell how mature something is, which changes, rather than what it is. */
const STATUS = /^(deprecated|legacy|beta|preview|experimental|other|misc|miscellaneous|resources|data sources)$/i;

/** The share of a subcategory's names that must have one first word for the module to be named after it. */
const DOMINANT_SHARE = 0.7;

/** A module for each subcategory of the upstream's docs, with the fewest starts that tell its names from others. */
export function modulesBySubcategory(contents: ProviderContents): [name: string, starts: string[]][] {
  const prefix = prefixOf(contents);
  const filed = [...contents.resources, ...contents.dataSources]
    .map(({ name, subcategory = "" }) => ({ stem: stemOf(name, prefix), subcategory: subcategory.trim() }))
    .filter(({ subcategory }) => wordsOf(subcategory).length > 0 && !STATUS.test(subcategory));
  const members = groupBy(filed, ({ subcategory }) => subcategory);
  if (members.size < 2) return [];
  const starts = groupBy(distinguishingStarts(filed, 0), ({ subcategory }) => subcategory);
  return [...starts].map(([subcategory, own]) => [
    nameFor(subcategory, members.get(subcategory) ?? []),
    own.map(({ stem }) => stem.join("_")),
  ]);
}

/** A start is needed only where the names under it belong elsewhere than a shorter start would put them. */
function distinguishingStarts(filed: Filed[], depth: number, inherited?: string): Filed[] {
  return [...groupBy(filed, ({ stem }) => stem[depth])].flatMap(([word, group]) => {
    if (word === undefined) return [];
    const exact = group.filter(({ stem }) => stem.length === depth + 1);
    const subcategory = mostCommon((exact.length > 0 ? exact : group).map((one) => one.subcategory)) ?? "";
    const start = { stem: group[0]?.stem.slice(0, depth + 1) ?? [], subcategory };
    return [...(subcategory === inherited ? [] : [start]), ...distinguishingStarts(group, depth + 1, subcategory)];
  });
}

/** What the names start with is what people know from Terraform. The title serves when they have little in common. */
function nameFor(subcategory: string, members: Filed[]): string {
  const title = shortTitle(subcategory);
  const allStartWithTitle = members.every(({ stem }) => stem.join("").startsWith(title));
  return allStartWithTitle ? title : (dominantWord(members) ?? title);
}

function dominantWord(members: Filed[]): string | undefined {
  const firstWords = members.map(({ stem }) => (stem[0] ?? "").toLowerCase());
  const word = mostCommon(firstWords) ?? "";
  const count = firstWords.filter((other) => singular(other) === singular(word)).length;
  return word !== "" && count >= DOMINANT_SHARE * members.length ? word : undefined;
}

/** `ipam` for "IP Address Management (IPAM)", `backups` for "Backups & Snapshots". */
function shortTitle(subcategory: string): string {
  const acronym = /\(([A-Za-z][A-Za-z0-9]*)\)/.exec(subcategory)?.[1];
  const parts = subcategory.split(/[/&,:(]| and /).map((part) => wordsOf(part).slice(0, 3).join(""));
  return (acronym ?? parts.find((part) => part !== "") ?? "other").toLowerCase();
}
