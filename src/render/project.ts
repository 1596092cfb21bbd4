import { hostIsUnnamed, hostOf, locationOf, serviceOf } from "../hosts/index.js";
import { PACKAGE_RULES, type PackageNames } from "../languages/index.js";
import { modulePathOf, pathFromRoot } from "../manifest/go-module.js";
import { LANGUAGES, type Language, type Manifest } from "../manifest/manifest.js";
import { packageNamesOf } from "../mapping/names/package-names.js";

interface RegistryChoice {
  url: string;
  isPrivate: boolean;
  /** Anyone can see the package there. */
  isListed: boolean;
  /** It can be told to trust this repository's pipeline. */
  isTrusting: boolean;
}

/** The manifest with every default filled in, and what follows from it. */
export interface Project {
  name: string;
  displayName: string;
  description: string;
  publisher: string;
  license: string;
  repository: string;
  repositoryUrl: string;
  /** The provider's folder in the git repository. All three are empty at its root. */
  subdirectory: string;
  /** What goes before a path to lead from the root to that folder, and from there to the root. */
  fromRoot: string;
  toRoot: string;
  owner: string;
  /** What follows the owner in `repository`. */
  repositoryName: string;
  pluginDownloadUrl: string;
  /** Where each SDK is published, by the key under `registries`. */
  registries: Partial<Record<string, RegistryChoice>>;
  npmAccess: string;
  mavenGroup: string;
  logoUrl: string;
  links: Record<"examples" | "contributing" | "license" | "releases", string>;
  majorVersion: number;
  /** The version in committed files, and of a build with no tag. */
  devVersion: string;
  firstVersion: string;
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

function registriesOf(manifest: Manifest): Project["registries"] {
  const choices = PACKAGE_RULES.map(({ language, registry: { key, url } }): [string, RegistryChoice] => {
    const own = manifest.registries?.[key] ?? url;
    const isPrivate = new URL(own).origin !== new URL(url).origin;
    const isListed = !isPrivate && manifest.languages.includes(language);
    const isTrusting = !isPrivate && (serviceOf(manifest) !== undefined || hostIsUnnamed(manifest));
    return [key, { url: isPrivate ? own : url, isPrivate, isListed, isTrusting }];
  });
  return Object.fromEntries(choices);
}

export function projectOf(manifest: Manifest): Project {
  const { name, repository, majorVersion = 0 } = manifest;
  const [host, location] = [hostOf(manifest), locationOf(repository)];
  const [owner = "", ...rest] = location.path.split("/");
  const displayName = manifest.displayName ?? titleCase(name);
  const packages = packageNamesOf(manifest);
  const sdkModule = modulePathOf(manifest, "sdk");
  const fromRoot = pathFromRoot(manifest, "");
  const chosen = (language: Language): boolean => manifest.languages.includes(language);
  return {
    name,
    displayName,
    description: manifest.description ?? `A Pulumi package for creating and managing ${displayName} resources.`,
    publisher: manifest.publisher ?? owner,
    license: manifest.license ?? DEFAULT_LICENSE,
    repository,
    repositoryUrl: `https://${repository}`,
    subdirectory: manifest.subdirectory ?? "",
    fromRoot,
    toRoot: fromRoot.replace(/[^/]+/g, ".."),
    owner,
    repositoryName: rest.join("/"),
    pluginDownloadUrl: manifest.pluginDownloadUrl ?? host.pluginDownloadUrl(location),
    registries: registriesOf(manifest),
    npmAccess: manifest.registries?.npmAccess ?? "public",
    mavenGroup: manifest.sdks?.java?.group ?? packages.java.basePackage,
    logoUrl: manifest.logo ?? host.rawUrl(location, `${fromRoot}docs/logo.svg`),
    links: {
      examples: host.pageUrl(location, "folder", `${fromRoot}examples`),
      contributing: host.pageUrl(location, "file", `${fromRoot}CONTRIBUTING.md`),
      license: host.pageUrl(location, "file", `${fromRoot}LICENSE`),
      releases: host.releasesUrl(location),
    },
    majorVersion,
    devVersion: `${majorVersion}.0.0-alpha.0+dev`,
    firstVersion: majorVersion === 0 ? "0.1.0" : `${majorVersion}.0.0`,
    providerModule: modulePathOf(manifest, "provider"),
    sdkModule,
    goImportPath: `${sdkModule}/go/${packages.go.name}`,
    packages,
    languages: LANGUAGES.filter(chosen),
    has: Object.fromEntries(LANGUAGES.map((language) => [language, chosen(language)])) as Project["has"],
  };
}
