import { put, readBytes, toBytes, toText, WORK_FOLDER } from "./disk.js";

/** What a run leaves for the next, should it not finish. */
export const NOTES = {
  /** The writes that are under way. */
  journal: "journal.json",
  /** Files were written and not built yet. */
  buildPending: "build-pending",
  /** What an unfinished create was asked for. */
  creating: "creating.json",
  /** The schema from before an unfinished upgrade, and what tells the tree that it belongs to. */
  schemaBefore: "schema-before.json",
  schemaBeforeKey: "schema-before.key",
};

export type Note = keyof typeof NOTES;

export function notePath(note: Note): string {
  return `${WORK_FOLDER}/${NOTES[note]}`;
}

export function readNote(root: string, note: Note): string | undefined {
  const bytes = readBytes(root, notePath(note));
  return bytes && toText(bytes);
}

/** No text removes the note. */
export function writeNote(root: string, note: Note, text: string | undefined): void {
  put(root, notePath(note), text === undefined ? undefined : toBytes(text));
}
