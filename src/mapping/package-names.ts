import type { Manifest } from "../manifest/manifest.js";
import { pascalCase, spellLeadingDigit, upperFirst, wordsOf } from "./words.js";

export interface PackageNames {
  nodejs: string;
  python: string;
  goPackage: string;
  /** `namespace` is the last part only. */
  dotnet: { rootNamespace: string; namespace: string };
  /** `package` is the last part only. */
  java: { basePackage: string; package: string };
}

export function packageNamesOf(manifest: Manifest): PackageNames {
  const owner = manifest.repository.split("/")[1] ?? "";
  const flat = (name: string): string => spellLeadingDigit(wordsOf(name).join("")).toLowerCase();
  return {
    nodejs: `@${owner.toLowerCase()}/${manifest.name}`,
    python: `${flat(owner)}_${wordsOf(manifest.name).join("_")}`,
    goPackage: flat(manifest.name),
    dotnet: { rootNamespace: upperFirst(spellLeadingDigit(pascalCase(owner))), namespace: pascalCase(manifest.name) },
    java: { basePackage: `com.${flat(owner)}`, package: flat(manifest.name) },
  };
}

export function suggestName(terraformName: string): string {
  return spellLeadingDigit(wordsOf(terraformName).join("-")).toLowerCase();
}
