import { FieldError } from "../../support/errors.js";
import { groupBy } from "../../support/records.js";
import { usableModuleName } from "./reserved-modules.js";
import { ROOT_MODULE } from "../names/tokens.js";
import { isVersion, singular, wordsOf } from "../../support/words.js";

/** Each module with the starts of the names in it, less the provider's prefix. */
export type Modules = Record<string, string[]>;

export interface ModuleMatch {
  module: string;
  /** The words that are left to name the entity. */
  words: string[];
}

/** `a`, `a_b` and `a_b_c` for the words a, b and c. */
export function startsOf(words: string[]): string[] {
  return words.map((_, index) => words.slice(0, index + 1).join("_"));
}

/** Makes the function that finds the module for the words of a name. The longest start wins. */
export function moduleMatcher(modules: Modules): (stem: string[]) => ModuleMatch {
  rejectLookAlikes(Object.keys(modules));
  const byStart = new Map<string, { module: string; isOnlyStart: boolean }>();
  for (const [module, starts] of Object.entries(modules)) {
    for (const start of starts.map((written) => wordsOf(written).join("_"))) {
      const other = byStart.get(start)?.module ?? module;
      if (other !== module) {
        throw new FieldError("modules", `"${start}" is in both ${other} and ${module}. Keep it in one of them.`);
      }
      byStart.set(start, { module, isOnlyStart: starts.length === 1 });
    }
  }
  return (stem) => {
    const starts = startsOf(stem);
    const length = starts.findLastIndex((start) => byStart.has(start)) + 1;
    const found = byStart.get(starts[length - 1] ?? "");
    if (!found || found.module === ROOT_MODULE) return { module: ROOT_MODULE, words: stem };
    return { module: found.module, words: wordsWithin(found.module, stem, found.isOnlyStart ? length : 0) };
  };
}

/** Drops the words that the module already says: those it is named after, or else `impliedLength` of them. */
export function wordsWithin(module: string, stem: string[], impliedLength = 0): string[] {
  const namedLength = startsOf(stem).findIndex((start) => isNamedAfter(module, start)) + 1;
  const rest = stem.slice(namedLength || impliedLength);
  const canStandAlone = /^[A-Za-z]/.test(rest[0] ?? "") && !rest.every(isVersion);
  return canStandAlone ? rest : stem;
}

function isNamedAfter(module: string, start: string): boolean {
  const [name, flat] = [module.toLowerCase(), start.replaceAll("_", "").toLowerCase()];
  return singular(name) === singular(flat) || name === usableModuleName(flat).toLowerCase();
}

function rejectLookAlikes(modules: string[]): void {
  for (const [first, second] of groupBy(modules, (module) => module.toLowerCase()).values()) {
    if (second !== undefined) {
      throw new FieldError("modules", `${first} and ${second} would share a folder. Rename one of them.`);
    }
  }
}
