import { dirname, join } from "node:path";
import fs from "fs-extra";
import { InputError } from "../support/errors.js";
import { MEGABYTE } from "../support/read-text.js";

/** Holds the lock and the notes of a run under way. git ignores it, and it is gone when there are none. */
export const WORK_FOLDER = ".bridge/work";

const BYTE_ORDER_MARK = /^\xEF\xBB\xBF/;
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

/** The content without what an editor or a checkout may have added: CRLF and a byte order mark. */
export function plain(bytes: Bytes): Bytes {
  return bytes.replace(BYTE_ORDER_MARK, "").replaceAll("\r\n", "\n") as Bytes;
}

/** Plain content, saved the way that `model` was. */
export function savedLike(model: Bytes, content: Bytes): Bytes {
  const mark = BYTE_ORDER_MARK.exec(model)?.[0] ?? "";
  return (mark + (/^[^\n]*\r\n/.test(model) ? content.replaceAll("\n", "\r\n") : content)) as Bytes;
}

/** The full path of a place in the repository. Refuses one that leads out of it, by `..` or by a symbolic link. */
export function inside(root: string, path: string): string {
  const parts = path.split("/");
  if (parts.some((part) => /^(|\.\.?|\.git)$/i.test(part) || FORBIDDEN.test(part))) {
    throw new InputError(`${JSON.stringify(path)} is not a path inside the repository. Restore .bridge/ from git.`);
  }
  for (let length = 1; length <= parts.length; length++) {
    const place = parts.slice(0, length).join("/");
    const stats = fs.lstatSync(join(root, place), { throwIfNoEntry: false });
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
  const stats = fs.lstatSync(file, { throwIfNoEntry: false });
  if (!stats) return undefined;
  if (!stats.isFile() || stats.size > MAX_BYTES) {
    const what = stats.isFile() ? `is larger than the limit of ${MAX_BYTES / MEGABYTE} MB` : "is a folder, not a file";
    throw new InputError(`${path} ${what}. Move it, or list it under unmanaged in bridge.yaml.`);
  }
  return fs.readFileSync(file, "latin1") as Bytes;
}

/** The files below a folder of the repository, without those in the folders named by `skip`. */
export function filesBelow(root: string, folder: string, skip: (folder: string) => boolean = () => false): string[] {
  if (!fs.lstatSync(inside(root, folder), { throwIfNoEntry: false })?.isDirectory()) return [];
  return fs.readdirSync(join(root, folder), { withFileTypes: true }).flatMap((entry) => {
    const path = `${folder}/${entry.name}`;
    if (entry.isDirectory()) return skip(path) ? [] : filesBelow(root, path, skip);
    return entry.isFile() ? [path] : [];
  });
}

export function modeOf(root: string, path: string): number | undefined {
  return fs.lstatSync(join(root, path), { throwIfNoEntry: false })?.mode;
}

/** Writes a file, or removes it when there is no content. A rename is atomic, so it is never seen half written. */
export function put(root: string, path: string, content: Bytes | undefined, mode = modeOf(root, path)): void {
  if (content === undefined) return remove(root, path);
  const [file, temporary] = [inside(root, path), inside(root, `${WORK_FOLDER}/writing`)];
  try {
    fs.outputFileSync(temporary, content, "latin1");
    if (mode !== undefined) fs.chmodSync(temporary, mode);
    fs.ensureDirSync(dirname(file));
    fs.renameSync(temporary, file);
  } finally {
    fs.removeSync(temporary);
  }
}

/** Removes a file or a folder, and the folders that this leaves empty. */
export function remove(root: string, path: string): void {
  fs.removeSync(inside(root, path));
  removeEmptyFolders(root, dirname(path));
}

export function removeEmptyFolders(root: string, folder: string): void {
  try {
    for (let empty = folder; empty !== "."; empty = dirname(empty)) fs.rmdirSync(join(root, empty));
  } catch {
    // This one is not empty, so those above it are not either.
  }
}
