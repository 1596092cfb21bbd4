import type { Claims } from "./claims.js";

/** A program that the tool looks for. */
export interface Tool {
  name: string;
  /** Arguments that print its version, and fail when it is not usable. */
  check: string[];
  install: string;
  neededFor: string;
}

/** What the steps to set up a registry are about. */
export interface FirstRelease {
  name: string;
  mavenGroup: string;
  host: string;
  /** The pipeline that the registry is told to trust. Registries trust only the hosts' public services. */
  pipeline?: string;
  publishByHand: string;
}

/** The public registry of a language's packages. */
export interface Registry {
  /** Its key under `registries` in bridge.yaml. */
  key: string;
  title: string;
  /** Where packages are uploaded. */
  url: string;
  /** The names that Pulumi holds there. */
  pulumiNames?: RegExp;
  /** What to do by hand before the first release, in Markdown. */
  setup: (release: FirstRelease) => string[];
  /** What a private one needs in place of that. */
  privateSecrets: string;
}

/** How an SDK's package is named, where a registry lets its owner choose. */
export interface PackageRules {
  /** What a prompt calls it. */
  title: string;
  registry: Registry;
  example: string;
  pattern: RegExp;
  /** What an error says that it must be. */
  expected: string;
  maxLength?: number;
  /** Turns what a person typed into the spelling that `pattern` takes. */
  respell?: (text: string) => string;
  defaultName: (owner: string, provider: string) => string;
  /** In place of that, when the owner is named like the provider. */
  nameOfOwnProvider?: (owner: string) => string;
  /** The language's key in a Pulumi schema, and its field in the bridge's ProviderInfo. */
  schemaKey: string;
  bridgeField: string;
  /** The setting there that holds the name, or all but its last part if a table by provider holds that. */
  setting: string;
  lastPartTable?: string;
  /** The setting that lists the packages which the SDK needs. */
  dependencyTable: string;
  /** The name that those two settings amount to. Where they are silent, Pulumi's generator has its defaults. */
  publishedName: (provider: string, setting?: string, lastPart?: string) => string;
}

/** Names that are taken, with the end of a sentence that says why. */
export type Reserved = [names: Iterable<string>, why: string];

/** The kind of class that a property is a member of. Those of a function are its parameters. */
export type Scope = "config" | "resource" | "dataSource" | "nested" | "function";
export const EVERYWHERE: Scope[] = ["config", "resource", "dataSource", "nested"];
/** The config is also the inputs and outputs of the provider resource. */
export const RESOURCES: Scope[] = ["config", "resource"];

/** What a rule may ask about a property. */
export interface Member {
  terraformName: string;
  /** The kind of its attribute, and the kind that Pulumi shows. */
  kind: string;
  shownKind: string;
  isInput: boolean;
  /** No earlier generation has named it. */
  isNew: boolean;
  hasNestedType: boolean;
}

export interface PropertyRule {
  names: string[];
  scopes: Scope[];
  why: string;
  when?: (member: Member, siblings: Member[]) => boolean;
}

/** Names that the generated body of a function could not tell from its own. */
export function reservedParameters(language: string, names: Iterable<string>): PropertyRule {
  return { names: [...names], scopes: ["function"], why: `cannot name a parameter in ${language}` };
}

export const isInput = (member: Member): boolean => member.isInput;

/** All that the tool knows of one SDK language. Its make targets are in templates/partials/LANGUAGE. */
export interface SdkLanguage {
  title: string;
  /** What else people call it, in lower case. */
  aliases: string[];
  /** What Markdown's code fences and the Registry's language chooser call it. */
  syntax: string;
  /** What compiles the SDK, unless Go does. */
  tool?: Tool;
  /** The shell command with which make finds out whether it can compile the SDK. */
  toolchainCheck: string;
  /** What compiling leaves behind in sdk/LANGUAGE. */
  buildFolders: string[];
  /** The templates that exist only when the language is chosen, by the start of their path. */
  templates: string[];
  /** Where make prints the example, below examples/. */
  exampleProgram: string;
  package?: PackageRules;
  /** The package's name and its parts, for the templates. One that cannot be chosen starts from the provider's. */
  namesOf: (name: string) => { name: string };

  reservedModules?: Reserved[];
  /** For resources and functions, in any case of letters. */
  reservedEntities?: Reserved[];
  reservedInRoot?: Reserved[];
  /** For functions, exactly as written. */
  reservedFunctions?: Reserved[];
  reservedProperties?: PropertyRule[];
  claims?: Claims;
}
