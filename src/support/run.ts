import { stripVTControlCharacters } from "node:util";
import { execa } from "execa";
import { errorCode } from "./errors.js";
import type { Job } from "./job.js";
import { HAS_GROUPS, signalGroup } from "./leftovers.js";
import { redact } from "./redact.js";

const GRACE_MS = 2000;

export interface RunOptions {
  cwd?: string;
  env?: Record<string, string>;
  /** Gives the program `env` alone, without our own environment. */
  isolated?: boolean;
  input?: string;
  timeoutMs?: number;
  /** Keeps what it prints out of the log. */
  quiet?: boolean;
  onLine?: (line: string) => void;
}

export interface RunResult {
  ok: boolean;
  /** The program is not installed. */
  missing: boolean;
  timedOut: boolean;
  stdout: string;
  /** Both streams as they were printed, without credentials. */
  output: string;
}

/**
 * Runs a program in a session of its own. So stopping it also stops all that it started, and it has no terminal
 * on which git or ssh could wait for a password.
 */
export async function runProgram(program: string, args: string[], options: RunOptions, job: Job): Promise<RunResult> {
  const timeout = options.timeoutMs === undefined ? undefined : AbortSignal.timeout(options.timeoutMs);
  const stoppers = [job.signal, timeout].filter((signal) => signal !== undefined);
  job.leftovers.watch();
  const child = execa(program, args, {
    cwd: options.cwd,
    // Go cannot remove its temporary files when it is killed.
    env: options.isolated ? options.env : { GOTMPDIR: job.leftovers.folder(), ...options.env },
    extendEnv: !options.isolated,
    input: options.input ?? "",
    detached: HAS_GROUPS,
    all: true,
    reject: false,
    stripFinalNewline: false,
  });
  const forget = child.pid === undefined ? undefined : job.leftovers.add(child.pid);

  let killer: NodeJS.Timeout | undefined;
  const stop = (): void => {
    signalGroup(child.pid, "SIGINT");
    killer ??= setTimeout(() => signalGroup(child.pid, "SIGKILL"), GRACE_MS);
  };
  for (const signal of stoppers) signal.addEventListener("abort", stop);
  if (stoppers.some((signal) => signal.aborted)) stop();

  for await (const line of child.iterable({ from: "all" })) {
    if (!options.quiet) job.record(line);
    options.onLine?.(line);
  }
  const result = await child;

  for (const signal of stoppers) signal.removeEventListener("abort", stop);
  if (killer) {
    clearTimeout(killer);
    signalGroup(child.pid, "SIGKILL");
  }
  forget?.();
  return {
    ok: !result.failed,
    missing: errorCode(result) === "ENOENT",
    timedOut: timeout?.aborted === true && result.failed,
    stdout: result.stdout ?? "",
    output: redact(stripVTControlCharacters(result.all ?? "")),
  };
}
