import { fromEveryLanguage } from "../../languages/index.js";
import { isDeviceName } from "../../languages/spelling.js";
import { reasonsByName } from "../names/reserved-entities.js";

const RESERVED = reasonsByName([
  [
    ["config", "provider", "pulumi", "utilities", "types", "inputs", "output", "outputs"],
    "is a name that the SDKs use themselves",
  ],
  [["bin", "obj"], "is a folder that builds write to"],
  ...fromEveryLanguage(({ reservedModules }) => reservedModules),
]);

/** Why no module can have this name, if that is so. Go and Python write a module's name in lower case. */
export function whyModuleIsReserved(module: string): string | undefined {
  const folder = module.toLowerCase();
  const why = isDeviceName(folder) ? "is no folder name on Windows" : RESERVED.get(folder);
  return why && `The module name "${module}" ${why}.`;
}

/** The name itself if it is free, else its plural, which still reads as a group of things. */
export function usableModuleName(module: string): string {
  if (whyModuleIsReserved(module) === undefined) return module;
  const plural = `${module}s`;
  return module.endsWith("s") || whyModuleIsReserved(plural) !== undefined ? `${module}Module` : plural;
}
