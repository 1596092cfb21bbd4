import { readFileSync, statSync } from "node:fs";
import { errorCode, InputError, messageOf } from "./errors.js";

export const MEGABYTE = 1024 * 1024;

/** Reads a UTF-8 file of at most `maxBytes`, without its byte order mark. */
export function readText(path: string, maxBytes: number): string {
  try {
    const stats = statSync(path);
    if (!stats.isFile()) throw new InputError(`${path} is not a file. Give the path of a file.`);
    if (stats.size > maxBytes) {
      throw new InputError(`${path} is larger than the limit of ${maxBytes / MEGABYTE} MB. Is it the right file?`);
    }
    return new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(path));
  } catch (error) {
    if (error instanceof InputError) throw error;
    if (errorCode(error) === "ENOENT") throw new InputError(`${path} does not exist. Check the path.`);
    if (error instanceof TypeError) throw new InputError(`${path} is not UTF-8 text. Save it as UTF-8.`);
    throw new InputError(`Cannot read ${path}: ${messageOf(error)}`);
  }
}
