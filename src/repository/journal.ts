import * as z from "zod";
import { parseRecord } from "../manifest/state.js";
import { TOOL_NAME } from "../support/assets.js";
import { StepError } from "../support/errors.js";
import { askGit } from "../support/git.js";
import type { Job } from "../support/job.js";
import { isRecord, type Change } from "./changes.js";
import { put, readBytes, type Bytes } from "./disk.js";
import { mergeThreeWays } from "./merge-text.js";
import { notePath, readNote, writeNote } from "./notes.js";

const bytes = z
  .string()
  .transform((text) => text as Bytes)
  .optional();
const changesSchema = z.array(z.object({ path: z.string(), before: bytes, after: bytes, mode: z.number().optional() }));
const journalSchema = z.union([
  z.object({ command: z.string(), head: z.string().optional(), changes: changesSchema }),
  // As the first release wrote it.
  changesSchema.transform((changes) => ({ command: "run", head: undefined, changes })),
]);

/** A run that was cut short. */
export interface Interruption {
  /** Whether the tree is still the one that the run left. If not, its journal means nothing. */
  isPending: boolean;
  command: string;
  changes: Change[];
  /** Those that it had yet to write. */
  rest: Change[];
}

export function headOf(job: Job, root: string): Promise<string | undefined> {
  return askGit(job, root, "rev-parse", "--quiet", "--verify", "HEAD");
}

export async function findInterruption(job: Job, root: string): Promise<Interruption | undefined> {
  const text = readNote(root, "journal");
  if (text === undefined) return undefined;
  const advice = `It listed the writes of a run that was cut short. Delete it, then run that command again.`;
  const { command, head, changes } = parseRecord(notePath("journal"), text, journalSchema, advice);
  const found = changes.map(({ path, before, after }) => {
    const current = readBytes(root, path);
    return current === after ? "written" : current === before ? "unwritten" : "edited";
  });
  // Files are written in order, so a gap means that git or the user has put some back.
  const count = found.lastIndexOf("written") + 1;
  const isUnbroken = !found.slice(0, count).includes("unwritten") && [found[0], found.at(-1)].includes("written");
  const isPending = isUnbroken && (head === undefined || head === ((await headOf(job, root)) ?? head));
  return { isPending, command, changes, rest: changes.slice(count) };
}

export function describeInterruption({ isPending, command }: Interruption, isDealtWith: boolean): string {
  const [run, journal] = [`the ${command} that was cut short`, notePath("journal")];
  if (!isPending) {
    return `${isDealtWith ? "Dropped" : "The next run drops"} ${journal}: the repository is no longer as ${run} left it.`;
  }
  return isDealtWith
    ? `Finished the writes of ${run}, from ${journal}.`
    : `${journal} is pending, from ${run}. Run ${TOOL_NAME} ${command === "run" ? "regenerate" : command} to finish it.`;
}

/** Writes a change. An edit that was made since it was planned is merged, and wins over a removal. */
export async function settle(job: Job, root: string, { path, before, after, mode }: Change): Promise<void> {
  const current = readBytes(root, path);
  if (current === before) return put(root, path, after, mode);
  if (current === undefined || after === undefined || current === after) return;
  const merged = await mergeThreeWays(job, path, { current, base: before ?? ("" as Bytes), next: after });
  return settle(job, root, { path, before: current, after: merged });
}

/**
 * Files that exist come first, since a reset shows in them. Nothing is removed before its new copy is there. The
 * records come last, so that what was written of a dropped journal still merges with its old base.
 */
function turnOf(change: Change): number {
  if (isRecord(change)) return 3;
  return change.after === undefined ? 2 : Number(change.before === undefined);
}

export function refuseIfEdited(root: string, changes: Change[]): void {
  const edited = changes.filter(({ path, before }) => readBytes(root, path) !== before).map(({ path }) => path);
  if (edited.length === 0) return;
  throw new StepError(
    `${edited.join(", ")} changed while this ran, and was not written over. Run the same command again.`,
  );
}

/** Writes the changes through the journal, which stays until the run closes it. */
export async function writeJournaled(job: Job, root: string, command: string, unordered: Change[]): Promise<void> {
  if (unordered.length === 0) return;
  const changes = unordered.toSorted((a, b) => turnOf(a) - turnOf(b));
  writeNote(root, "journal", JSON.stringify({ command, head: await headOf(job, root), changes }));
  for (const change of changes) await settle(job, root, change);
}
