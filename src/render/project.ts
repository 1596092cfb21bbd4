import { modulePathOf } from "../manifest/go-module.js";
import { LANGUAGES, type Language, type Manifest } from "../manifest/manifest.js";
import { packageNamesOf, type PackageNames } from "../mapping/names/package-names.js";

/** The manifest with every default filled in, and what follows from it. */
export interface Project {
  name: string;
  displayName: string;
  description: string;
  publisher: string;
  license: string;
  repository: string;
  repositoryUrl: string;
  owner: string;
  /** What follows the owner in `repository`. */
  repositoryName: string;
  isOnGitHub: boolean;
  pluginDownloadUrl: string;
  logoUrl: string;
  majorVersion: number;
  /** The version in committed files, and of a build with no tag. */
  devVersion: string;
  providerModule: string;
  sdkModule: string;
  goImportPath: string;
  packages: PackageNames;
  languages: Language[];
  has: Record<Language, boolean>;
}

export const DEFAULT_LICENSE = "Apache-2.0";

function titleCase(name: string): string {
  return name.replaceAll("-", " ").replace(/\b[a-z]/g, (letter) => letter.toUpperCase());
}

export function projectOf(manifest: Manifest): Project {
  const { name, repository, majorVersion = 0 } = manifest;
  const [host, owner = "", ...rest] = repository.split("/");
  const path = [owner, ...rest].join("/");
  const displayName = manifest.displayName ?? titleCase(name);
  const packages = packageNamesOf(manifest);
  const sdkModule = modulePathOf(manifest, "sdk");
  const isGitHub = host === "github.com";
  const chosen = (language: Language): boolean => manifest.languages.includes(language);
  return {
    name,
    displayName,
    description: manifest.description ?? `A Pulumi package for creating and managing ${displayName} resources.`,
    publisher: manifest.publisher ?? owner,
    license: manifest.license ?? DEFAULT_LICENSE,
    repository,
    repositoryUrl: `https://${repository}`,
    owner,
    repositoryName: rest.join("/"),
    isOnGitHub: isGitHub,
    // Pulumi fills in ${VERSION} itself.
    pluginDownloadUrl: isGitHub
      ? `github://api.github.com/${path}`
      : `https://${repository}/releases/download/v\${VERSION}`,
    logoUrl: `https://${isGitHub ? `raw.githubusercontent.com/${path}` : `${repository}/raw`}/main/docs/logo.svg`,
    majorVersion,
    devVersion: `${majorVersion}.0.0-alpha.0+dev`,
    providerModule: modulePathOf(manifest, "provider"),
    sdkModule,
    goImportPath: `${sdkModule}/go/${packages.goPackage}`,
    packages,
    languages: LANGUAGES.filter(chosen),
    has: Object.fromEntries(LANGUAGES.map((language) => [language, chosen(language)])) as Project["has"],
  };
}
