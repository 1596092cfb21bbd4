/** Names that can clash with each other. Files must differ even on a disk that ignores case. */
export const SPACES = ["entity", "type", "entityFile", "typeFile", "inputFile"] as const;
export type Space = (typeof SPACES)[number];
export type Names = Partial<Record<Space, string[]>>;

export interface TypeUse {
  /** What Go wraps the type in. */
  container: "Array" | "Map" | "Ptr";
  isInput: boolean;
  inFunction: boolean;
}

/** The helpers that a language's generator makes for each thing. Clashes that it resolves by itself are left out. */
export interface Claims {
  resource?: (name: string) => Names;
  /** The name is capitalised. */
  function?: (name: string, hasResource: (name: string) => boolean) => Names;
  type?: (name: string, use: TypeUse) => Names;
  /** What a module takes up in the root. */
  module?: (module: string) => Names;
  /** What each module holds from the start. The root goes by the provider's name. */
  inModule?: (module: string) => { names: Names; owner: string };
}

export function suffixed(name: string, suffixes: string[]): string[] {
  return suffixes.map((suffix) => name + suffix);
}

export function files(name: string, suffixes = [""]): string[] {
  return suffixes.map((suffix) => (name + suffix).toLowerCase());
}
