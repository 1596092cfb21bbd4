import { existsSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import * as z from "zod";
import { parseRecord } from "../../manifest/state.js";
import { findInterruption } from "../../repository/journal.js";
import { hasState } from "../../repository/load.js";
import { notePath, readNote, writeNote } from "../../repository/notes.js";
import { InputError } from "../../support/errors.js";
import type { Job } from "../../support/job.js";
import type { Answers } from "./answers.js";

const unfinishedSchema = z.object({
  answers: z.record(z.string(), z.unknown()),
  command: z.string(),
  /** The command that resumes it whatever has become of the --manifest file. */
  withoutManifest: z.string(),
  notes: z.array(z.string()),
});

/** What an unfinished run was asked for. */
export type Unfinished = z.infer<typeof unfinishedSchema>;

/** The answers as a note may hold them: without credentials. */
export function notedAnswers(answers: Answers): Unfinished["answers"] {
  const text = JSON.stringify(answers, (key, value: unknown) => (key === "cloneUrl" ? undefined : value));
  return JSON.parse(text) as Unfinished["answers"];
}

/** Notes the run that is under way, or without one that it has finished. */
export function noteUnfinished(root: string, run: Unfinished | undefined): void {
  writeNote(root, "creating", run && JSON.stringify(run));
}

/** Whether every value that is given now was also given, or chosen, then. */
function agrees(now: unknown, then: unknown): boolean {
  if (typeof now !== "object" || now === null || Array.isArray(now)) return isDeepStrictEqual(now, then);
  return Object.entries(now).every(([key, value]) =>
    agrees(value, (then as Record<string, unknown> | undefined)?.[key]),
  );
}

export async function isUnfinished(job: Job, root: string): Promise<boolean> {
  const isNoted = existsSync(join(root, notePath("creating")));
  return isNoted && (hasState(root) || (await findInterruption(job, root))?.isPending === true);
}

/** The unfinished run in a folder, if there is one and these answers continue it. */
export async function findUnfinished(job: Job, root: string, answers: Answers): Promise<Unfinished | undefined> {
  if (!(await isUnfinished(job, root))) return undefined;
  const advice = "It held the answers of a run that was cut short. Delete it, and finish with regenerate and make.";
  const run = parseRecord(notePath("creating"), readNote(root, "creating") ?? "", unfinishedSchema, advice);
  if (agrees(notedAnswers(answers), run.answers)) return run;
  throw new InputError(
    `${root} holds an unfinished run with other answers. Choose another folder, or edit bridge.yaml there and finish it with:\n` +
      `  ${run.withoutManifest}`,
  );
}
