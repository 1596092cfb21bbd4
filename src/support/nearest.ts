import { distance } from "fastest-levenshtein";

/** Letter case and separators do not count, so that `max_items` finds `maxItems`. */
function fold(name: string): string {
  return name.toLowerCase().replace(/[-_]/g, "");
}

/** The candidate most like `name`, or nothing when even that is further than `within` edits. */
export function nearest(name: string, candidates: Iterable<string>, within = Infinity): string | undefined {
  const folded = fold(name);
  let best: string | undefined;
  let bestDistance = within + 1;
  for (const candidate of candidates) {
    const edits = distance(folded, fold(candidate));
    if (edits < bestDistance) [best, bestDistance] = [candidate, edits];
  }
  return best;
}

/** A sentence to append to a message, or an empty string when there are no candidates. */
export function didYouMean(name: string, candidates: Iterable<string>, within?: number): string {
  const best = nearest(name, candidates, within);
  return best === undefined ? "" : ` Did you mean "${best}"?`;
}
