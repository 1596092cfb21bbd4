import {
  chmodSync,
  existsSync,
  mkdirSync,
  readdirSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { z } from "zod";
import { errorCode, StepError } from "../support/errors.js";
import type { Job } from "../support/job.js";
import { inside, readBytes, toBytes, toText, type Bytes } from "./disk.js";
import { mergeThreeWays } from "./merge.js";

/** Holds the lock and the notes of a run under way. git ignores it, and it is gone when no run is. */
export const WORK_FOLDER = ".bridge/work";
const JOURNAL = "journal.json";
const LOCK_ATTEMPTS = 5;

/** No `before` is a new file, and no `after` is a removal. */
export interface Change {
  path: string;
  before?: Bytes;
  after?: Bytes;
  /** The permissions of a file that is moved here. */
  mode?: number;
}

const journalSchema = z.array(
  z.object({
    path: z.string(),
    before: z.string().optional(),
    after: z.string().optional(),
    mode: z.number().optional(),
  }),
);

function isRunning(pid: number): boolean {
  try {
    process.kill(pid, 0);
    return true;
  } catch (error) {
    return errorCode(error) === "EPERM";
  }
}

export function readNote(root: string, name: string): string | undefined {
  const bytes = readBytes(root, `${WORK_FOLDER}/${name}`);
  return bytes && toText(bytes);
}

/** Whether a run was killed while it wrote. */
export function hasJournal(root: string): boolean {
  return existsSync(join(root, WORK_FOLDER, JOURNAL));
}

/** A repository that this process alone may write to. */
export class Workspace {
  /** The changes of a run that was cut short, which opening the workspace has completed. */
  recovered: Change[] = [];

  private constructor(readonly root: string) {}

  /** Locks the repository, finishes the writes of a run that was killed, and does the work. */
  static async open<T>(job: Job, root: string, work: (workspace: Workspace) => Promise<T>): Promise<T> {
    const workspace = new Workspace(root);
    try {
      await workspace.lock();
      await workspace.recover(job);
      return await work(workspace);
    } finally {
      workspace.unlock();
    }
  }

  /** Writes all of the changes or, if the run is cut short, leaves the rest for the next one. */
  apply(changes: Change[]): void {
    if (changes.length === 0) return;
    for (const { path } of changes) inside(this.root, path);
    this.writeNote(JOURNAL, JSON.stringify(changes));
    for (const { path, after, mode } of changes) this.put(path, after, mode);
    this.writeNote(JOURNAL, undefined);
  }

  /** Keeps a note for the next run, should this one not finish. No text removes the note. */
  writeNote(name: string, text: string | undefined): void {
    this.put(`${WORK_FOLDER}/${name}`, text === undefined ? undefined : toBytes(text));
  }

  /** Removes something that the build made, and that git ignores. */
  removeBuilt(path: string): void {
    rmSync(inside(this.root, path), { recursive: true, force: true });
    this.removeEmptyFolders(dirname(path));
  }

  /** A rename is atomic, so the file is never seen half written. */
  private put(path: string, content: Bytes | undefined, mode?: number): void {
    const file = inside(this.root, path);
    if (content === undefined) {
      rmSync(file, { force: true });
      return this.removeEmptyFolders(dirname(path));
    }
    const temporary = inside(this.root, `${WORK_FOLDER}/writing`);
    try {
      writeFileSync(temporary, content, "latin1");
      if (mode !== undefined || existsSync(file)) chmodSync(temporary, mode ?? statSync(file).mode);
      mkdirSync(dirname(file), { recursive: true });
      renameSync(temporary, file);
    } finally {
      rmSync(temporary, { force: true });
    }
  }

  private removeEmptyFolders(folder: string): void {
    try {
      for (let empty = folder; empty !== "."; empty = dirname(empty)) rmdirSync(join(this.root, empty));
    } catch {
      // This one is not empty, so those above it are not either.
    }
  }

  private async recover(job: Job): Promise<void> {
    const journal = readNote(this.root, JOURNAL);
    if (journal === undefined) return;
    this.recovered = journalSchema.parse(JSON.parse(journal)) as Change[];
    for (const { path, before, after, mode } of this.recovered) {
      const current = readBytes(this.root, path);
      if (current === before) this.put(path, after, mode);
      // Anything else is either written already, or was edited or deleted since.
      else if (current !== undefined && after !== undefined && before !== undefined && current !== after) {
        this.put(path, await mergeThreeWays(job, path, current, before, after));
      }
    }
    this.writeNote(JOURNAL, undefined);
  }

  /** Each run announces itself, then looks for others. Of two that start together, neither misses the other. */
  private async lock(): Promise<void> {
    const own = inside(this.root, `${WORK_FOLDER}/lock-${process.pid}`);
    for (let attempt = 1; ; attempt++) {
      mkdirSync(dirname(own), { recursive: true });
      writeFileSync(own, "");
      writeFileSync(inside(this.root, `${WORK_FOLDER}/.gitignore`), "*\n");
      const others = readdirSync(dirname(own))
        .map((name) => Number(/^lock-([1-9]\d*)$/.exec(name)?.[1]))
        .filter((pid) => pid && pid !== process.pid);
      const rival = others.find(isRunning);
      if (rival === undefined) return others.forEach((pid) => this.writeNote(`lock-${pid}`, undefined));
      rmSync(own);
      if (attempt === LOCK_ATTEMPTS) {
        throw new StepError(
          `Another run (process ${rival}) is changing this repository. ` +
            `Wait for it to end. If there is none, delete ${WORK_FOLDER}/lock-${rival}.`,
        );
      }
      await setTimeout(20 + Math.random() * 100);
    }
  }

  private unlock(): void {
    this.writeNote(`lock-${process.pid}`, undefined);
    const folder = join(this.root, WORK_FOLDER);
    if (existsSync(folder) && readdirSync(folder).length === 1) this.writeNote(".gitignore", undefined);
  }
}
