import {
  type Language,
  LANGUAGES,
  PACKAGE_RULES,
  type PackagedLanguage,
  type PackageNames,
  SDK_LANGUAGES,
} from "../../languages/index.js";
import { lowerCaseName } from "../../languages/spelling.js";
import { type Manifest, providerName } from "../../manifest/manifest.js";

const MAX_NAME_LENGTH = 64;

/** The names of the SDKs: those in the manifest, or else ones made of the repository's owner and the name. */
export function packageNamesOf({ name, repository, packages }: Manifest): PackageNames {
  const owner = repository.split("/")[1] ?? "";
  const entries = LANGUAGES.map((language) => {
    const { package: rules, namesOf } = SDK_LANGUAGES[language];
    const chosen = rules && (packages?.[language as PackagedLanguage] ?? rules.defaultName(owner, name));
    return [language, namesOf(chosen ?? name)];
  });
  return Object.fromEntries(entries) as PackageNames;
}

/** The whole name of each chosen SDK's package, as `packages` in bridge.yaml spells it. Go's is its module path. */
export function publishedNamesOf(manifest: Manifest): NonNullable<Manifest["packages"]> {
  const names = packageNamesOf(manifest);
  const chosen = PACKAGE_RULES.filter(({ language }) => manifest.languages.includes(language));
  return Object.fromEntries(chosen.map(({ language }) => [language, names[language].name]));
}

/** Better defaults for the packages of a provider that is named like its owner. Only a new repository gets them. */
export function namesWithoutStutter({ name, repository, packages, languages }: Manifest): [Language, string][] {
  if (lowerCaseName(repository.split("/")[1] ?? "", "") !== lowerCaseName(name, "")) return [];
  return PACKAGE_RULES.flatMap(({ language, nameOfOwnProvider }) =>
    nameOfOwnProvider && languages.includes(language) && !packages?.[language]
      ? [[language, nameOfOwnProvider(repository.split("/")[1] ?? "")]]
      : [],
  );
}

/** A valid name for the Pulumi package, as near to the Terraform provider's as can be. */
export function suggestName(terraformName: string): string {
  const name = lowerCaseName(terraformName, "-").slice(0, MAX_NAME_LENGTH).replace(/-$/, "");
  return providerName.safeParse(name).success ? name : `${name}-provider`;
}
