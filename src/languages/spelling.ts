import { spellLeadingDigit, wordsOf } from "../support/words.js";

export function setOf(words: string): ReadonlySet<string> {
  return new Set(words.trim().split(/\s+/));
}

/** Windows has no files by these names, so a Go module may not hold one. */
export function isDeviceName(name: string): boolean {
  return /^(con|prn|aux|nul|com[1-9]|lpt[1-9])$/i.test(name);
}

export function lowerCaseName(name: string, separator: string): string {
  return spellLeadingDigit(wordsOf(name).join(separator)).toLowerCase() || "unnamed";
}

export function splitLast(dotted: string): [string, string] {
  const dot = dotted.lastIndexOf(".");
  return [dotted.slice(0, dot), dotted.slice(dot + 1)];
}
