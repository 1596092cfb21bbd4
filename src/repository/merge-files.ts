import picomatch from "picomatch";
import type { Files } from "../manifest/files.js";
import type { State } from "../manifest/state.js";
import type { Job } from "../support/job.js";
import { blendedBase } from "./after-merge/blended-base.js";
import { withPartsOf } from "./built-parts.js";
import type { Draft } from "./changes.js";
import { plain, toBytes, type Bytes } from "./disk.js";
import { hasMarkers, hasOwnMarkers, mergeThreeWays, sidesOf } from "./merge-text.js";

const BETWEEN_BRANCHES = ["ours", "generated", "theirs"];

export type IsUnmanaged = (path: string) => boolean;

export interface MergeOutcome {
  base: State["base"];
  /** Files that hold conflict markers, from this run or an earlier one. */
  conflicts: string[];
  /** Files that are no longer generated, and stay because they were edited. */
  kept: string[];
}

/** Matches the paths, folders and globs that bridge.yaml lists as unmanaged. */
export function unmanagedMatcher(patterns: string[] = []): IsUnmanaged {
  const cleaned = patterns.map((pattern) => pattern.replaceAll("\\", "/").replace(/^\.?\/|\/$/g, "")).filter(Boolean);
  const matches = picomatch(
    cleaned.flatMap((pattern) => [pattern, `${pattern}/**`]),
    { dot: true, nonegate: true },
  );
  return (path) => matches(path);
}

/** The new content with the user's edits. Where git has left two sides, each brings its own. What make wrote is no edit. */
async function withEdits(job: Job, path: string, current: Bytes, bases: Bytes[], next: Bytes): Promise<Bytes> {
  const merge = (side: Bytes): Promise<Bytes> =>
    mergeThreeWays(job, path, { current: side, base: blendedBase(plain(side), bases), next });
  const [ours, theirs] = sidesOf(current);
  let merged = await merge(withPartsOf(ours));
  if (theirs !== undefined) {
    merged = await mergeThreeWays(
      job,
      path,
      { current: merged, base: next, next: await merge(withPartsOf(theirs)) },
      BETWEEN_BRANCHES,
    );
  }
  return withPartsOf(merged, ours);
}

/**
 * Brings newly generated files into the draft, keeping the user's edits and deletions. `lastBases` has what was
 * last generated: once, or after a git merge once for each branch.
 */
export async function mergeFiles(
  job: Job,
  draft: Draft,
  lastBases: State["base"][],
  files: Files,
  isUnmanaged: IsUnmanaged,
): Promise<MergeOutcome> {
  const outcome: MergeOutcome = { base: new Map(), conflicts: [], kept: [] };
  const paths = new Set([...lastBases, files].flatMap((known) => [...known.keys()]));
  for (const path of [...paths].sort()) {
    const earlier = lastBases.map((base) => base.get(path)).filter((content) => content !== undefined);
    const bases = [...new Set(earlier)].filter((content) => content !== null).map(toBytes);
    const keepBase = (): unknown => earlier[0] !== undefined && outcome.base.set(path, earlier[0]);
    const [current, next] = [isUnmanaged(path) ? undefined : draft.read(path), files.get(path)];

    if (isUnmanaged(path) || (current !== undefined && hasOwnMarkers(current))) {
      // The old base lets a later run catch up with what this one skips.
      keepBase();
    } else if (next) {
      const generated = toBytes(next.content);
      const wasDeleted = earlier.length > 0 && earlier.length === lastBases.length;
      if (current === undefined) draft.write(path, wasDeleted ? undefined : generated);
      else if (next.policy === "merged") draft.write(path, await withEdits(job, path, current, bases, generated));
      outcome.base.set(path, next.policy === "once" ? null : next.content);
    } else if (current !== undefined) {
      if (bases.length > 0 && sidesOf(plain(current)).every((side) => side === blendedBase(side, bases))) {
        draft.write(path, undefined);
      } else {
        // The base stays too, in case the file is generated again.
        keepBase();
        outcome.kept.push(path);
      }
    }
    if (!isUnmanaged(path) && hasMarkers(draft.read(path))) outcome.conflicts.push(path);
  }
  return outcome;
}
