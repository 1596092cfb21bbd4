import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import fs from "fs-extra";
import { lock } from "proper-lockfile";
import { errorCode, StepError } from "../support/errors.js";
import type { Job } from "../support/job.js";
import { inside, removeEmptyFolders, WORK_FOLDER } from "./disk.js";
import { NOTES } from "./notes.js";

const LOCK = `${WORK_FOLDER}/lock`;
const HEARTBEAT_MS = 1000;
/** A lock that nobody has touched for this long belongs to a run that died. */
const STALE_MS = 15_000;
const POLL_MS = 100;

/** Waits for a dead run's lock to go stale. A lock whose time moves on has a live owner. */
async function acquire(job: Job, root: string): Promise<() => Promise<void>> {
  const lockfilePath = inside(root, LOCK);
  const onCompromised = (): void =>
    job.stop(new StepError(`This run has lost its lock, ${LOCK}, and has stopped. Run the same command again.`));
  for (let firstSeen: number | undefined; ; await setTimeout(POLL_MS)) {
    job.throwIfStopped();
    try {
      fs.ensureDirSync(join(root, WORK_FOLDER));
      return await lock(lockfilePath, {
        lockfilePath,
        realpath: false,
        stale: STALE_MS,
        update: HEARTBEAT_MS,
        onCompromised,
      });
    } catch (error) {
      // A run that is ending takes the folder with it.
      if (errorCode(error) !== "ELOCKED" && errorCode(error) !== "ENOENT") throw error;
    }
    const touched = fs.statSync(lockfilePath, { throwIfNoEntry: false })?.mtimeMs;
    firstSeen ??= touched;
    if (touched !== undefined && (touched !== firstSeen || touched > Date.now() + STALE_MS)) {
      throw new StepError(
        `Another run is changing this repository. Wait for it to end. If there is none, delete ${LOCK}.`,
      );
    }
  }
}

/** Does the work while no other run, on this machine or one that shares the folder, may write to the repository. */
export async function withLock<T>(job: Job, root: string, work: () => Promise<T>): Promise<T> {
  const release = await acquire(job, root);
  const forget = job.leftovers.add(join(root, LOCK));
  const folder = join(root, WORK_FOLDER);
  try {
    fs.writeFileSync(inside(root, `${WORK_FOLDER}/.gitignore`), "*\n");
    return await work();
  } finally {
    const names = await fs.readdir(folder).catch((): string[] => []);
    const hasNotes = Object.values(NOTES).some((note) => names.includes(note));
    const litter = hasNotes ? [] : names.filter((name) => name !== "lock");
    // A failure to clean up must not hide how the work ended.
    await Promise.allSettled(litter.map((name) => fs.remove(join(folder, name))));
    forget();
    await release().catch(() => {});
    removeEmptyFolders(root, WORK_FOLDER);
  }
}
