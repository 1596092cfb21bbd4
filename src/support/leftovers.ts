import { spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { lstatSync, mkdtempSync, readdirSync, utimes } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { assetPath, TOOL_NAME } from "./assets.js";
import { errorCode } from "./errors.js";

const FOLDER_NAME = new RegExp(`^${TOOL_NAME}-run-(\\d+)-`);
const HEARTBEAT_MS = 1000;
const ABANDONED_MS = 60_000;

/** A process group by its number, or a path. */
export type Leftover = number | string;

/**
 * What a job would leave behind if it were killed. A watchdog process is kept informed, and clears it all once
 * this process has gone.
 */
export class Leftovers {
  private readonly held = new Set<Leftover>();
  private watchdog?: ChildProcess;
  private heartbeat?: NodeJS.Timeout;
  private root?: string;

  /** The job's temporary folder. */
  folder(): string {
    if (this.root) return this.root;
    const root = mkdtempSync(join(tmpdir(), `${TOOL_NAME}-run-${process.pid}-`));
    this.heartbeat = setInterval(() => utimes(root, new Date(), new Date(), () => {}), HEARTBEAT_MS).unref();
    this.add(root);
    return (this.root = root);
  }

  /** Call it before starting a program. A run that starts none ends too soon to be worth a watchdog. */
  watch(): void {
    if (this.watchdog) return;
    this.watchdog = spawn(process.execPath, [assetPath("dist/support/watchdog.js")], {
      detached: true,
      env: {},
      stdio: ["pipe", "ignore", "ignore"],
    });
    for (const emitter of [this.watchdog, this.watchdog.stdin]) emitter?.on("error", () => {});
    this.inform();
  }

  /** Returns the function to call once it is gone. */
  add(leftover: Leftover): () => void {
    this.held.add(leftover);
    this.inform();
    return () => void (this.held.delete(leftover) && this.inform());
  }

  async clear(): Promise<void> {
    clearInterval(this.heartbeat);
    if (this.watchdog?.kill("SIGKILL")) await once(this.watchdog, "exit");
    if (!this.root) return;
    await Promise.allSettled([this.root, ...abandonedFolders()].map((path) => rm(path, { recursive: true })));
  }

  private inform(): void {
    this.watchdog?.stdin?.write(`${JSON.stringify([...this.held])}\n`);
  }
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) === "EPERM";
  }
}

/**
 * The folders of runs that died with their watchdog. The heartbeat speaks for a run in another container, whose
 * process cannot be seen, and the process for one that is suspended.
 */
function abandonedFolders(): string[] {
  return readdirSync(tmpdir()).flatMap((name) => {
    const [path, pid] = [join(tmpdir(), name), FOLDER_NAME.exec(name)?.[1]];
    if (pid === undefined || isRunning(Number(pid))) return [];
    const lastBeat = lstatSync(path, { throwIfNoEntry: false })?.mtimeMs ?? Infinity;
    return Date.now() - lastBeat > ABANDONED_MS ? [path] : [];
  });
}

/** Windows has no process groups. */
export const HAS_GROUPS = process.platform !== "win32";

export function signalGroup(pid: number | undefined, signal: NodeJS.Signals): void {
  try {
    if (pid !== undefined) process.kill(HAS_GROUPS ? -pid : pid, signal);
  } catch {
    // The group has already ended.
  }
}
