import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { InputError, messageOf, StepError } from "../support/errors.js";
import { gitIn } from "../support/git.js";
import type { Job } from "../support/job.js";
import { plain, savedLike, type Bytes } from "./disk.js";

/** One conflict as git marks it, with or without the common ancestor in the middle. */
const CONFLICT = /^<{7} (.*)\r?\n([^]*?)(?:^\|{7}(?: .*)?\r?\n[^]*?)?^={7}\r?\n([^]*?)^>{7} (.*)(?:\r?\n|$)/gm;
const AGAINST_GENERATED = ["yours", "last generated", "generated"];

export function hasMarkers(bytes: Bytes | undefined): boolean {
  return bytes !== undefined && bytes.includes("<<<<<<< ") && sidesOf(bytes).length > 1;
}

/** Whether an earlier run left a conflict here between the user's edit and what was generated. */
export function hasOwnMarkers(bytes: Bytes): boolean {
  return /^<{7} yours\r?$/m.test(bytes) && /^>{7} generated\r?$/m.test(bytes);
}

/** The file with each conflict replaced by what `choose` makes of its two sides. */
export function resolved(bytes: Bytes, choose: (ours: string, theirs: string) => string): Bytes {
  return bytes.replace(CONFLICT, (_all, _label, ours: string, theirs: string) => choose(ours, theirs)) as Bytes;
}

/** The two files that the markers stand for, or the one file when it has none. */
export function sidesOf(bytes: Bytes): [Bytes, Bytes] | [Bytes] {
  const ours = resolved(bytes, (side) => side);
  return ours === bytes ? [bytes] : [ours, resolved(bytes, (_, side) => side)];
}

/** Merges the change from `base` to `next` into `current`. Where the two collide, git's markers are left. */
export async function mergeThreeWays(
  job: Job,
  path: string,
  sides: Record<"current" | "base" | "next", Bytes>,
  labels = AGAINST_GENERATED,
): Promise<Bytes> {
  const [current, base, next] = [plain(sides.current), plain(sides.base), plain(sides.next)];
  if (next === base || next === current) return sides.current;
  if (current === base) return savedLike(sides.current, next);
  if (current.includes("\0")) {
    throw new InputError(`${path} cannot be merged. Save it as UTF-8, or list it under unmanaged.`);
  }
  const cwd = job.scratch("merge");
  const files = Object.entries({ current, base, next });
  for (const [name, content] of files) writeFileSync(join(cwd, name), content, "latin1");
  try {
    const git = await gitIn(job, cwd);
    await git.raw(["merge-file", ...labels.flatMap((label) => ["-L", label]), ...files.map(([name]) => name)]);
  } catch (error) {
    job.throwIfStopped();
    throw new StepError(`Merging your edits to ${path} needs git, which failed: ${messageOf(error).split("\n")[0]}`);
  }
  return savedLike(sides.current, readFileSync(join(cwd, "current"), "latin1") as Bytes);
}
