import { diffArrays } from "diff";
import type { Bytes } from "../disk.js";

function linesOf(text: string): string[] {
  return text.split(/(?<=\n)/);
}

/** How many lines one text has and the other lacks. */
function distance(left: string, right: string): number {
  const surplus = new Map<string, number>();
  for (const line of linesOf(left)) surplus.set(line, (surplus.get(line) ?? 0) + 1);
  for (const line of linesOf(right)) surplus.set(line, (surplus.get(line) ?? 0) - 1);
  return [...surplus.values()].reduce((sum, count) => sum + Math.abs(count), 0);
}

/**
 * What a file would hold if nobody had edited it. git has mixed it from what several branches generated, so its
 * base is the same mix: the nearest of `bases`, with those of the file's differences that another one has too.
 */
export function blendedBase(file: Bytes, bases: Bytes[]): Bytes {
  if (bases.length < 2) return bases[0] ?? ("" as Bytes);
  const [nearest = [], ...others] = bases.toSorted((a, b) => distance(file, a) - distance(file, b)).map(linesOf);
  const elsewhere = others.flatMap((other) => diffArrays(nearest, other));
  const [added, removed] = (["added", "removed"] as const).map(
    (kind) => new Set(elsewhere.flatMap((run) => (run[kind] ? run.value : []))),
  );
  const usual = new Set(nearest);

  const lines = diffArrays(nearest, linesOf(file)).flatMap((run) => {
    if (!run.added && !run.removed) return run.value;
    const changedElsewhere = (line: string): boolean => (run.added ? added : removed)?.has(line) === true;
    if (run.value.every(changedElsewhere)) return run.added ? run.value : [];
    // Among lines of the user's, a brace or an empty line is theirs too.
    const isGenerated = (line: string): boolean =>
      changedElsewhere(line) && /\w/.test(line) && !(run.added && usual.has(line));
    return run.value.filter((line) => isGenerated(line) === run.added);
  });
  return lines.join("") as Bytes;
}
