import { dotnet } from "./dotnet.js";
import { go } from "./go.js";
import { java } from "./java.js";
import type { PackageRules, SdkLanguage } from "./language.js";
import { nodejs } from "./nodejs.js";
import { python } from "./python.js";

const TABLE = { nodejs, python, go, dotnet, java };
type Table = typeof TABLE;

export type Language = keyof Table;
/** The languages whose package is named under `packages` in bridge.yaml. */
export type PackagedLanguage = { [Key in Language]: Table[Key] extends { package: object } ? Key : never }[Language];
export type PackageNames = { [Key in Language]: ReturnType<Table[Key]["namesOf"]> };

export const SDK_LANGUAGES: Record<Language, SdkLanguage> = TABLE;
export const LANGUAGES = Object.keys(TABLE) as readonly Language[];

export const PACKAGE_RULES = LANGUAGES.flatMap((language) => {
  const rules = SDK_LANGUAGES[language].package;
  return rules ? [{ language, ...rules }] : [];
}) as (PackageRules & { language: PackagedLanguage })[];

/** One kind of rule, gathered from every language. Names must suit them all, since any may be added later. */
export function fromEveryLanguage<Rule>(pick: (language: SdkLanguage) => Rule[] | undefined): Rule[] {
  return Object.values(SDK_LANGUAGES).flatMap((language) => pick(language) ?? []);
}
