import { lstatSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../support/errors.js";
import { MEGABYTE } from "../support/read-text.js";

const FORBIDDEN = process.platform === "win32" ? /[\\:\0]/ : /\0/;
const MAX_BYTES = 256 * MEGABYTE;

/** A file's bytes, one character each. So a user's file passes through a merge unharmed, whatever its encoding. */
export type Bytes = string & { readonly brand: "bytes" };

export function toBytes(text: string): Bytes {
  return Buffer.from(text).toString("latin1") as Bytes;
}

export function toText(bytes: Bytes): string {
  return Buffer.from(bytes, "latin1").toString();
}

/** The full path of a place in the repository. Refuses one that leads out of it, by `..` or by a symbolic link. */
export function inside(root: string, path: string): string {
  const parts = path.split("/");
  if (parts.some((part) => /^(|\.\.?|\.git)$/i.test(part) || FORBIDDEN.test(part))) {
    throw new InputError(`${JSON.stringify(path)} is not a path inside the repository. Restore .bridge/ from git.`);
  }
  for (let length = 1; length <= parts.length; length++) {
    const place = parts.slice(0, length).join("/");
    const stats = lstatSync(join(root, place), { throwIfNoEntry: false });
    if (!stats) break;
    if (stats.isDirectory() || (stats.isFile() && length === parts.length)) continue;
    const what = stats.isSymbolicLink()
      ? "is a symbolic link, which could lead out of the repository"
      : "is in the way";
    throw new InputError(`${place} ${what}. Replace it, or list it under unmanaged in bridge.yaml.`);
  }
  return join(root, path);
}

export function readBytes(root: string, path: string): Bytes | undefined {
  const file = inside(root, path);
  const stats = lstatSync(file, { throwIfNoEntry: false });
  if (!stats) return undefined;
  if (!stats.isFile() || stats.size > MAX_BYTES) {
    const what = stats.isFile() ? `is larger than the limit of ${MAX_BYTES / MEGABYTE} MB` : "is a folder, not a file";
    throw new InputError(`${path} ${what}. Move it, or list it under unmanaged in bridge.yaml.`);
  }
  return readFileSync(file, "latin1") as Bytes;
}

/** The files below a folder of the repository, without those in the folders named by `skip`. */
export function filesBelow(root: string, folder: string, skip: (folder: string) => boolean = () => false): string[] {
  if (!lstatSync(inside(root, folder), { throwIfNoEntry: false })?.isDirectory()) return [];
  return readdirSync(join(root, folder), { withFileTypes: true }).flatMap((entry) => {
    const path = `${folder}/${entry.name}`;
    if (entry.isDirectory()) return skip(path) ? [] : filesBelow(root, path, skip);
    return entry.isFile() ? [path] : [];
  });
}
