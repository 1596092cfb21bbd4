import { isDeepStrictEqual } from "node:util";
import { hasState } from "../../manifest/state.js";
import { InputError } from "../../support/errors.js";
import { hasJournal, readNote, type Workspace } from "../../workspace/workspace.js";
import type { Answers } from "./answers.js";

const NOTE = "creating.json";

/** What an unfinished run was asked for. */
export interface Unfinished {
  answers: Answers;
  command: string;
  /** The command that resumes it whatever has become of the --manifest file. */
  withoutManifest: string;
  notes: string[];
}

function withoutCredentials(answers: Answers): Answers {
  return JSON.parse(
    JSON.stringify(answers, (key, value: unknown) => (key === "cloneUrl" ? undefined : value)),
  ) as Answers;
}

export function markUnfinished(workspace: Workspace, run: Unfinished): void {
  workspace.writeNote(NOTE, JSON.stringify({ ...run, answers: withoutCredentials(run.answers) }));
}

export function markFinished(workspace: Workspace): void {
  workspace.writeNote(NOTE, undefined);
}

/** Whether every value that is given now was also given, or chosen, then. */
function agrees(now: unknown, then: unknown): boolean {
  if (typeof now !== "object" || now === null || Array.isArray(now)) return isDeepStrictEqual(now, then);
  return Object.entries(now).every(([key, value]) =>
    agrees(value, (then as Record<string, unknown> | undefined)?.[key]),
  );
}

export function isUnfinished(root: string): boolean {
  return (hasState(root) || hasJournal(root)) && readNote(root, NOTE) !== undefined;
}

/** The unfinished run in a folder, if there is one and these answers continue it. */
export function findUnfinished(root: string, answers: Answers): Unfinished | undefined {
  if (!isUnfinished(root)) return undefined;
  const run = JSON.parse(readNote(root, NOTE) ?? "") as Unfinished;
  if (agrees(withoutCredentials(answers), run.answers)) return run;
  throw new InputError(
    `${root} holds an unfinished run with other answers. Choose another folder, or edit bridge.yaml there and finish it with:\n` +
      `  ${run.withoutManifest}`,
  );
}
