import picomatch from "picomatch";
import type { Files, GeneratedFile } from "../manifest/files.js";
import type { State } from "../manifest/state.js";
import type { Job } from "../support/job.js";
import { readBytes, toBytes, type Bytes } from "./disk.js";
import { hasConflictMarkers, mergeThreeWays, plain, savedLike } from "./merge.js";
import type { Change } from "./workspace.js";

/** The repository as it would be after some changes. Nothing is written. */
export class Draft {
  private readonly changed = new Map<string, Change>();

  constructor(readonly root: string) {}

  read(path: string): Bytes | undefined {
    return this.changed.has(path) ? this.changed.get(path)?.after : readBytes(this.root, path);
  }

  write(path: string, after: Bytes | undefined, mode = this.changed.get(path)?.mode): void {
    this.changed.set(path, { path, before: readBytes(this.root, path), after, mode });
  }

  /** Writes text with the line ends that the file has, so that a CRLF checkout sees no change in them. */
  writeText(path: string, text: string): void {
    const current = this.read(path);
    this.write(path, current === undefined ? toBytes(text) : savedLike(current, plain(toBytes(text))));
  }

  changes(): Change[] {
    return [...this.changed.values()].filter(({ before, after }) => before !== after);
  }
}

export interface MergeOutcome {
  base: State["base"];
  /** Files that hold conflict markers, from this run or an earlier one. */
  conflicts: string[];
  /** Files that are no longer generated, and stay because they were edited. */
  kept: string[];
}

/** Matches the paths, folders and globs that bridge.yaml lists as unmanaged. */
export function unmanagedMatcher(patterns: string[] = []): (path: string) => boolean {
  const cleaned = patterns.map((pattern) => pattern.replaceAll("\\", "/").replace(/^\.?\/|\/$/g, "")).filter(Boolean);
  const matches = picomatch(
    cleaned.flatMap((pattern) => [pattern, `${pattern}/**`]),
    { dot: true, nonegate: true },
  );
  return (path) => matches(path);
}

/** What a file should hold, given what it holds, what was last generated, and what is generated now. */
async function mergeFile(
  job: Job,
  path: string,
  current: Bytes | undefined,
  base: string | null | undefined,
  next: GeneratedFile,
): Promise<Bytes | undefined> {
  const generated = toBytes(next.content);
  if (current === undefined) return base === undefined ? generated : undefined;
  if (next.policy === "once" || base === next.content || plain(current) === generated) return current;
  const before = toBytes(base ?? "");
  return plain(current) === before
    ? savedLike(current, generated)
    : mergeThreeWays(job, path, current, before, generated);
}

/** Brings newly generated files into the draft, keeping the user's edits and deletions. */
export async function mergeFiles(
  job: Job,
  draft: Draft,
  lastBase: State["base"],
  files: Files,
  isUnmanaged: (path: string) => boolean,
): Promise<MergeOutcome> {
  const outcome: MergeOutcome = { base: new Map(), conflicts: [], kept: [] };
  for (const path of [...new Set([...lastBase.keys(), ...files.keys()])].sort()) {
    const [base, next] = [lastBase.get(path), files.get(path)];
    const current = isUnmanaged(path) ? undefined : draft.read(path);
    const isUnresolved = current !== undefined && hasConflictMarkers(current);
    if (isUnmanaged(path) || isUnresolved) {
      // Keeping the old base lets a later run catch up with what this one skips.
      if (base !== undefined) outcome.base.set(path, base);
      if (isUnresolved) outcome.conflicts.push(path);
    } else if (next) {
      const merged = await mergeFile(job, path, current, base, next);
      if (merged !== current) draft.write(path, merged);
      if (merged !== undefined && hasConflictMarkers(merged)) outcome.conflicts.push(path);
      outcome.base.set(path, next.policy === "once" ? null : next.content);
    } else if (current !== undefined) {
      if (typeof base === "string" && plain(current) === toBytes(base)) {
        draft.write(path, undefined);
      } else {
        // The base stays too, in case the file is generated again.
        outcome.base.set(path, base ?? null);
        outcome.kept.push(path);
      }
    }
  }
  return outcome;
}
