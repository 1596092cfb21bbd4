import { startsOf } from "./module-matcher.js";
import { groupBy } from "../../support/records.js";
import { singular } from "../../support/words.js";

const SMALLEST_MODULE = 5;
/** With this many names and no docs to group them, a provider is a cloud, and their first words are its services. */
const CLOUD = { names: 1000, smallestModule: 2 };

/** Words that start many names without making them belong together. */
const QUALIFIERS = new Set(["available", "custom", "default", "external", "generic", "global", "managed", "primary"]);

/** A module for each first word that enough names share, counting its plural too. */
export function modulesByFirstWord(stems: string[][]): [name: string, starts: string[]][] {
  const groups = groupBy(stems, ([first = ""]) => singular(first));
  const isCloud = stems.length >= CLOUD.names;
  const smallest = isCloud ? CLOUD.smallestModule : SMALLEST_MODULE;
  return [...groups]
    .filter(([word, group]) => word !== "" && !QUALIFIERS.has(word) && countDistinct(group) >= smallest)
    .map(([, group]) => {
      const starts = sharedStarts(isCloud ? group.map((stem) => stem.slice(0, 1)) : group);
      const [shortest = ""] = [...starts].sort((left, right) => left.length - right.length);
      return [shortest.replaceAll("_", "").toLowerCase(), starts];
    });
}

/** A resource and its data sources count once. */
function countDistinct(stems: string[][]): number {
  return new Set(stems.map((stem) => singular(stem.join("_")))).size;
}

/** The longest start that all have, such as `load_balancer`, in the singular and the plural as they occur. */
function sharedStarts(stems: string[][]): string[] {
  const starts = stems.map(startsOf);
  const at = (index: number): string[] => [...new Set(starts.map((own) => own[index] ?? ""))];
  const isShared = (found: string[]): boolean => !found.includes("") && new Set(found.map(singular)).size === 1;
  let last = 0;
  while (isShared(at(last + 1))) last++;
  return at(last);
}
