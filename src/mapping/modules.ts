import type { ProviderContents } from "../manifest/outline.js";

export type Modules = Record<string, string[]>;

export const inferModules: (contents: ProviderContents) => Modules = () => ({});
export const modulesFromList: (names: string[], contents: ProviderContents) => Modules = (names) =>
  Object.fromEntries(names.map((name) => [name, [name]]));
export const moduleSizes: (modules: Modules, contents: ProviderContents) => Record<string, number> = () => ({});
