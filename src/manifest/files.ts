/**
 * What regeneration does with a file that already exists. `merged` takes our changes and keeps the user's.
 * `once` is written when the file is new, and then belongs to the user or to the build.
 */
export type Policy = "merged" | "once";

export interface GeneratedFile {
  content: string;
  policy: Policy;
}

/** By path in the repository, with forward slashes. */
export type Files = Map<string, GeneratedFile>;
