import { existsSync, readdirSync, statSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { TOOL_NAME } from "../support/assets.js";
import { InputError } from "../support/errors.js";
import { WORK_FOLDER } from "./disk.js";
import { hasState } from "./load.js";

const README = /^readme(\.\w+)?$/i;
const LICENSE = /^(licen[cs]e|copying)(\.\w+)?$/i;
const HARMLESS = [".git", ".gitmodules", ".DS_Store"];
const SHOWN = 3;

/** Refuses a folder that holds more than a fresh clone and the upstream. Returns our files that those in it stand in for. */
export function checkTarget(root: string, upstreamPaths: string[]): string[] {
  let existing = root;
  while (!existsSync(existing)) existing = dirname(existing);
  if (!statSync(existing).isDirectory()) throw new InputError(`${existing} is a file. Choose a new or empty folder.`);
  if (existing !== root) return [];
  if (hasState(root)) {
    throw new InputError(
      `${root} already holds a provider. Run make or ${TOOL_NAME} regenerate there, or choose another folder.`,
    );
  }

  // A run that was killed before its first write leaves its work folder and nothing else.
  const isLeftOver = (name: string): boolean =>
    existsSync(join(root, WORK_FOLDER)) && name === dirname(WORK_FOLDER) && readdirSync(join(root, name)).length === 1;
  const harmless = [...HARMLESS, ...upstreamPaths.map((path) => relative(root, path).split(sep)[0])];
  const names = readdirSync(root).filter((name) => !harmless.includes(name) && !isLeftOver(name));
  const others = names.filter((name) => !README.test(name) && !LICENSE.test(name));
  if (others.length > 0) {
    const listed =
      others.slice(0, SHOWN).join(", ") + (others.length > SHOWN ? ` and ${others.length - SHOWN} more` : "");
    throw new InputError(`${root} is not empty: it holds ${listed}. Choose a new or empty folder.`);
  }
  return [...new Set(names.map((name) => (README.test(name) ? "README.md" : "LICENSE")))];
}
