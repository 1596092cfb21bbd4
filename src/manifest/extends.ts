import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { InputError } from "../support/errors.js";
import { MEGABYTE, readText } from "../support/read-text.js";

/** The shared file may lie outside the repository, where a clone and CI would not have it. */
export const SHARED_COPY = ".bridge/extends.yaml";

function headerFor(path: string): string {
  return `# A copy of ${JSON.stringify(path)}, for clones that lack it. regenerate keeps it current.\n`;
}

/** The text of the file that a bridge.yaml in `folder` extends. */
export function readShared(folder: string, path: string): string {
  const [file, copy] = [resolve(folder, path.replaceAll("\\", "/")), join(folder, SHARED_COPY)];
  const read = (source: string): string => readText(source, MEGABYTE).replaceAll("\r\n", "\n");
  if (existsSync(file)) return read(file);
  if (existsSync(copy) && read(copy).startsWith(headerFor(path))) return read(copy).slice(headerFor(path).length);
  throw new InputError(`extends names ${file}, which is not there. Give a path from the folder of bridge.yaml.`);
}

export function sharedCopy(folder: string, path: string): string {
  return headerFor(path) + readShared(folder, path);
}

function isTable(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Tables are joined key by key. Any other value of its own, a list too, replaces the shared one. */
export function overShared(shared: unknown, own: unknown): unknown {
  if (!isTable(shared) || !isTable(own)) return own ?? shared;
  const keys = new Set([...Object.keys(shared), ...Object.keys(own)]);
  return Object.fromEntries([...keys].map((key) => [key, overShared(shared[key], own[key])]));
}
