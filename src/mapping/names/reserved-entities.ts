import { fromEveryLanguage } from "../../languages/index.js";
import type { Reserved } from "../../languages/language.js";
import { isDeviceName } from "../../languages/spelling.js";
import { ROOT_MODULE } from "./tokens.js";

const IN_EVERY_MODULE: Reserved[] = [
  [["Inputs", "Outputs"], "is the name of the namespace for nested types"],
  [["Utilities"], "is a class that the SDKs define themselves"],
  ...fromEveryLanguage(({ reservedEntities }) => reservedEntities),
];

const IN_THE_ROOT: Reserved[] = [
  [["Provider", "ProviderArgs", "Config"], "is a class that the SDKs define themselves"],
  ...fromEveryLanguage(({ reservedInRoot }) => reservedInRoot),
];

/** The reason for each name. Where there are several, the first counts. */
export function reasonsByName(reserved: Reserved[], spell = (name: string): string => name): Map<string, string> {
  return new Map(reserved.toReversed().flatMap(([names, why]) => [...names].map((name) => [spell(name), why])));
}

const asFile = (name: string): string => name.toLowerCase();
const inModules = reasonsByName(IN_EVERY_MODULE, asFile);
const inRoot = reasonsByName([...IN_EVERY_MODULE, ...IN_THE_ROOT], asFile);
const forFunctions = reasonsByName(fromEveryLanguage(({ reservedFunctions }) => reservedFunctions));

/** Why no resource or function in this module can have this name, if that is so. */
export function whyEntityIsReserved(module: string, name: string): string | undefined {
  const reserved = module === ROOT_MODULE ? inRoot : inModules;
  const why = isDeviceName(name)
    ? "is no file name on Windows"
    : (reserved.get(asFile(name)) ?? forFunctions.get(name));
  return why && `${name} ${why}.`;
}
