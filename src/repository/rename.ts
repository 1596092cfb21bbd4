import type { State } from "../manifest/state.js";
import { InputError } from "../support/errors.js";
import { metadataPath } from "./built-files.js";
import type { Draft } from "./changes.js";
import { filesBelow, modeOf, type Bytes } from "./disk.js";
import type { IsUnmanaged } from "./merge-files.js";

const COMMANDS = ["provider/cmd/pulumi-resource-", "provider/cmd/pulumi-tfgen-"];

/**
 * Moves the cmd folders of a renamed provider, with all that is managed in them. Returns the merge bases under
 * their new paths, and the files that stay.
 */
export function renameProvider(
  draft: Draft,
  bases: State["base"][],
  [from, to]: [string, string],
  isUnmanaged: IsUnmanaged,
): { bases: State["base"][]; left: string[] } {
  if (from === to) return { bases, left: [] };
  const moved = (path: string): string => {
    const target = COMMANDS.reduce((result, command) => result.replace(`${command}${from}/`, `${command}${to}/`), path);
    return isUnmanaged(path) || isUnmanaged(target) ? path : target;
  };

  const paths = COMMANDS.flatMap((command) => filesBelow(draft.root, command + from));
  for (const path of paths.filter((candidate) => moved(candidate) !== candidate)) {
    // The bridge's history of tokens has to be in the new package, or it would bring the old one back as a rename.
    const content =
      path === metadataPath(from) ? (draft.read(path)?.replaceAll(`"${from}:`, `"${to}:`) as Bytes) : draft.read(path);
    if ((draft.read(moved(path)) ?? content) !== content) {
      throw new InputError(`Renaming ${from} to ${to} would overwrite ${moved(path)}. Move that file away first.`);
    }
    draft.write(moved(path), content, modeOf(draft.root, path));
    draft.write(path, undefined);
  }
  return {
    bases: bases.map((base) => new Map([...base].map(([path, content]) => [moved(path), content]))),
    left: paths.filter((path) => moved(path) === path),
  };
}
