import { createTwoFilesPatch, FILE_HEADERS_ONLY } from "diff";
import { toText, type Bytes } from "../workspace/disk.js";
import { plain } from "../workspace/merge.js";
import type { Change } from "../workspace/workspace.js";

/** A diff with more changed lines than this would take long to work out, and nobody would read it. */
const MOST_EDITS = 2000;

export interface ChangeSummary {
  path: string;
  action: "add" | "update" | "remove";
}

/** The changes that a person cares about: not those to our own records. */
export function visibleChanges(changes: Change[]): Change[] {
  return changes.filter(({ path }) => !path.startsWith(".bridge/")).sort((a, b) => (a.path < b.path ? -1 : 1));
}

export function summarize(changes: Change[]): ChangeSummary[] {
  return visibleChanges(changes).map(({ path, before, after }) => ({
    path,
    action: before === undefined ? "add" : after === undefined ? "remove" : "update",
  }));
}

export function changeLines(changes: ChangeSummary[]): string[] {
  const inSdk = changes.filter(({ path }) => path.startsWith("sdk/"));
  return [
    ...changes
      .filter(({ path }) => !path.startsWith("sdk/"))
      .map(({ path, action }) => `  ${action.padEnd(6)}  ${path}`),
    ...(inSdk.length > 0 ? [`  remove  ${inSdk.length} generated files in sdk/`] : []),
  ];
}

export function unifiedDiff(changes: Change[]): string {
  const patches = visibleChanges(changes).map(({ path, before, after }) => {
    const from = before === undefined ? "/dev/null" : `a/${path}`;
    const to = after === undefined ? "/dev/null" : `b/${path}`;
    const text = (bytes?: Bytes): string => (bytes === undefined ? "" : toText(plain(bytes)));
    const options = { maxEditLength: MOST_EDITS, context: 3, headerOptions: FILE_HEADERS_ONLY };
    const patch = path.startsWith("sdk/")
      ? undefined
      : createTwoFilesPatch(from, to, text(before), text(after), undefined, undefined, options);
    return patch ?? `Files ${from} and ${to} differ\n`;
  });
  return patches.join("");
}

export function mergeLines(
  { conflicts, kept }: { conflicts: string[]; kept: string[] },
  command = "regenerate",
): string[] {
  const list = (heading: string, paths: string[]): string[] =>
    paths.length > 0 ? ["", heading, ...paths.map((path) => `  ${path}`)] : [];
  return [
    ...list("No longer generated, but kept because they hold your work:", kept),
    ...list(`Your edits conflict with the new content. Resolve the markers in these, then run ${command}:`, conflicts),
  ];
}
