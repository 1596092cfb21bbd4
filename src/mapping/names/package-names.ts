import { type Manifest, providerName } from "../../manifest/manifest.js";
import { GO_KEYWORDS, isDeviceName, JAVA_KEYWORDS } from "./keywords.js";
import { pascalCase, spellLeadingDigit, upperFirst, wordsOf } from "../../support/words.js";

export interface PackageNames {
  nodejs: string;
  python: string;
  goPackage: string;
  /** `namespace` is the last part only. */
  dotnet: { rootNamespace: string; namespace: string };
  /** `package` is the last part only. */
  java: { basePackage: string; package: string };
}

const MAX_NAME_LENGTH = 64;

/** The names of the SDKs: those in the manifest, or else ones made of the repository's owner and the name. */
export function packageNamesOf({ name, repository, packages }: Manifest): PackageNames {
  const owner = repository.split("/")[1] ?? "";
  const [rootNamespace, namespace] = splitLast(packages?.dotnet ?? `${dotnetPart(owner)}.${dotnetPart(name)}`);
  const [basePackage, javaPackage] = splitLast(packages?.java ?? `com.${javaPart(owner)}.${javaPart(name)}`);
  return {
    nodejs: packages?.nodejs ?? `@${wordsOf(owner).join("-").toLowerCase() || "unnamed"}/${name}`,
    python: packages?.python ?? lowerCaseName(`${owner}-${name}`, "_"),
    goPackage: goPackageOf(name),
    dotnet: { rootNamespace, namespace },
    java: { basePackage, package: javaPackage },
  };
}

/** The whole name of each chosen SDK's package, as `packages` in bridge.yaml spells it. Go's is its module path. */
export function publishedNamesOf(manifest: Manifest): NonNullable<Manifest["packages"]> {
  const { nodejs, python, dotnet, java } = packageNamesOf(manifest);
  const names = {
    nodejs,
    python,
    dotnet: `${dotnet.rootNamespace}.${dotnet.namespace}`,
    java: `${java.basePackage}.${java.package}`,
  };
  return Object.fromEntries(
    Object.entries(names).filter(([language]) => manifest.languages.some((chosen) => chosen === language)),
  );
}

/** A valid name for the Pulumi package, as near to the Terraform provider's as can be. */
export function suggestName(terraformName: string): string {
  const name = lowerCaseName(terraformName, "-").slice(0, MAX_NAME_LENGTH).replace(/-$/, "");
  return providerName.safeParse(name).success ? name : `${name}-provider`;
}

function lowerCaseName(name: string, separator: string): string {
  return spellLeadingDigit(wordsOf(name).join(separator)).toLowerCase() || "unnamed";
}

function goPackageOf(name: string): string {
  const flat = lowerCaseName(name, "");
  const isSpecialFolder = ["internal", "vendor", "testdata"].includes(flat) || isDeviceName(flat);
  return GO_KEYWORDS.has(flat) || isSpecialFolder ? `${flat}provider` : flat;
}

function dotnetPart(name: string): string {
  const part = upperFirst(spellLeadingDigit(pascalCase(name))) || "Unnamed";
  // The generated code calls into these classes, which a namespace of the same name would hide.
  return ["Output", "ImmutableArray", "ImmutableDictionary"].includes(part) ? `${part}Provider` : part;
}

function javaPart(name: string): string {
  const part = lowerCaseName(name, "");
  return JAVA_KEYWORDS.has(part) ? `${part}_` : part;
}

function splitLast(dotted: string): [string, string] {
  const dot = dotted.lastIndexOf(".");
  return [dotted.slice(0, dot), dotted.slice(dot + 1)];
}
