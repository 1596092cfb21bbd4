import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { InputError, StepError } from "../support/errors.js";
import type { Job } from "../support/job.js";
import type { Bytes } from "./disk.js";

const BYTE_ORDER_MARK = /^\xEF\xBB\xBF/;
const LABELS = ["yours", "last generated", "generated"];

/** The content without what an editor or a checkout may have added: CRLF and a byte order mark. */
export function plain(bytes: Bytes): Bytes {
  return bytes.replace(BYTE_ORDER_MARK, "").replaceAll("\r\n", "\n") as Bytes;
}

/** Plain content, saved the way that `model` was. */
export function savedLike(model: Bytes, content: Bytes): Bytes {
  const mark = BYTE_ORDER_MARK.exec(model)?.[0] ?? "";
  return (mark + (/^[^\n]*\r\n/.test(model) ? content.replaceAll("\n", "\r\n") : content)) as Bytes;
}

export function hasConflictMarkers(bytes: Bytes): boolean {
  return /^<{7} yours\r?$/m.test(bytes) && /^>{7} generated\r?$/m.test(bytes);
}

/** Merges the change from `base` to `next` into the user's file. Where the two collide, git's markers are left. */
export async function mergeThreeWays(job: Job, path: string, current: Bytes, base: Bytes, next: Bytes): Promise<Bytes> {
  if (current.includes("\0"))
    throw new InputError(`${path} cannot be merged. Save it as UTF-8, or list it under unmanaged.`);
  const cwd = job.scratch("merge");
  const sides = { current, base, next };
  for (const [name, content] of Object.entries(sides)) writeFileSync(join(cwd, name), plain(content), "latin1");
  const labels = LABELS.flatMap((label) => ["-L", label]);
  const result = await job.run("git", ["merge-file", ...labels, ...Object.keys(sides)], { cwd });
  const merged = readFileSync(join(cwd, "current"), "latin1") as Bytes;
  if (result.missing) throw new StepError("git is not installed, and merging your edits needs it.");
  if (!result.ok && !hasConflictMarkers(merged)) throw new StepError(`Merging ${path} failed.\n${result.output}`);
  return savedLike(current, merged);
}
