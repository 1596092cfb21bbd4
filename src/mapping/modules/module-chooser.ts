import type { GivenNames } from "../../manifest/given-names.js";
import type { Manifest } from "../../manifest/manifest.js";
import { FieldError } from "../../support/errors.js";
import { type EntityDraft, fieldOf } from "../property-tree.js";
import { moduleMatcher, wordsWithin } from "./module-matcher.js";
import { usableModuleName, whyModuleIsReserved } from "./reserved-modules.js";
import { ROOT_MODULE } from "../names/tokens.js";

export interface ModuleChoice {
  module: string;
  /** The words that name the entity in that module. */
  words: string[];
  reason?: string;
}

/** Makes the function that picks a module: the manifest's override, else the given one, else the one that matches. */
export function moduleChooser(manifest: Manifest, given?: GivenNames): (draft: EntityDraft) => ModuleChoice {
  const match = moduleMatcher(manifest.modules ?? {});
  // Modules that differ only in case would share a folder, so the first spelling stands for them all.
  const spellings = new Map([[ROOT_MODULE, ROOT_MODULE]]);
  const spell = (module: string): string => {
    const spelling = spellings.get(module.toLowerCase()) ?? module;
    spellings.set(module.toLowerCase(), spelling);
    return spelling;
  };
  for (const group of [given?.resources, given?.dataSources, given?.functions]) {
    for (const { module } of Object.values(group ?? {})) spell(module);
  }

  return (draft) => {
    const { stem, override, given: earlier } = draft;
    // A function's name starts with a verb as often as with its subject, so only an override moves it.
    const matched = draft.kind === "function" ? { module: ROOT_MODULE, words: stem } : match(stem);
    const wordsIn = (module: string): string[] => {
      if (module === ROOT_MODULE) return stem;
      return module === matched.module ? matched.words : wordsWithin(module, stem);
    };
    if (earlier && (override?.module ? override.module === earlier.module : !earlier.overridden?.includes("module"))) {
      return { module: earlier.module, words: wordsIn(earlier.module) };
    }
    if (override?.module !== undefined) {
      const problem = whyModuleIsReserved(override.module);
      if (problem) throw new FieldError(fieldOf(draft), `${problem} Choose another module.`);
      return { module: spell(override.module), words: wordsIn(override.module) };
    }
    const module = spell(usableModuleName(matched.module));
    return { module, words: matched.words, reason: whyModuleIsReserved(matched.module) };
  };
}
