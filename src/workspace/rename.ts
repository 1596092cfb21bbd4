import { statSync } from "node:fs";
import { join } from "node:path";
import type { State } from "../manifest/state.js";
import { InputError } from "../support/errors.js";
import { filesBelow, type Bytes } from "./disk.js";
import type { Draft } from "./plan.js";

const COMMANDS = ["provider/cmd/pulumi-resource-", "provider/cmd/pulumi-tfgen-"];

/** Moves the cmd folders of a renamed provider, with all that is in them. Returns the merge base under its new paths. */
export function renameProvider(draft: Draft, base: State["base"], from: string, to: string): State["base"] {
  const moved = (path: string): string =>
    COMMANDS.reduce((result, command) => result.replace(`${command}${from}/`, `${command}${to}/`), path);

  for (const path of COMMANDS.flatMap((command) => filesBelow(draft.root, command + from))) {
    if (draft.read(moved(path)) !== undefined) {
      throw new InputError(`Renaming ${from} to ${to} would overwrite ${moved(path)}. Move that file away first.`);
    }
    const content = draft.read(path);
    // The bridge's history of tokens has to be in the new package, or it would bring the old one back as a rename.
    const isHistory = path.endsWith("/bridge-metadata.json");
    draft.write(
      moved(path),
      isHistory ? (content?.replaceAll(`"${from}:`, `"${to}:`) as Bytes) : content,
      statSync(join(draft.root, path)).mode,
    );
    draft.write(path, undefined);
  }
  return new Map([...base].map(([path, content]) => [moved(path), content]));
}
