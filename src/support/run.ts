import { stripVTControlCharacters } from "node:util";
import { execa } from "execa";
import { errorCode } from "./errors.js";
import type { RunOptions, RunResult } from "./job.js";
import { redact } from "./redact.js";

const GRACE_MS = 2000;
/** Windows has no process groups. */
const OWN_GROUP = process.platform !== "win32";

function signalGroup(pid: number | undefined, signal: NodeJS.Signals): void {
  try {
    if (pid !== undefined) process.kill(OWN_GROUP ? -pid : pid, signal);
  } catch {
    // The group has already ended.
  }
}

/**
 * Runs a program in a session of its own. So stopping it also stops all that it started, and it has no terminal
 * on which git or ssh could wait for a password.
 */
export async function runProgram(
  program: string,
  args: string[],
  options: RunOptions,
  interrupt: AbortSignal,
  onLine: (line: string) => void,
): Promise<RunResult> {
  const timeout = options.timeoutMs === undefined ? undefined : AbortSignal.timeout(options.timeoutMs);
  const stoppers = [interrupt, timeout].filter((signal) => signal !== undefined);
  const child = execa(program, args, {
    cwd: options.cwd,
    env: options.env,
    extendEnv: !options.isolated,
    input: options.input ?? "",
    detached: OWN_GROUP,
    all: true,
    reject: false,
    stripFinalNewline: false,
  });

  let killer: NodeJS.Timeout | undefined;
  const stop = (): void => {
    signalGroup(child.pid, "SIGINT");
    killer ??= setTimeout(() => signalGroup(child.pid, "SIGKILL"), GRACE_MS);
  };
  for (const signal of stoppers) signal.addEventListener("abort", stop);
  if (stoppers.some((signal) => signal.aborted)) stop();

  for await (const line of child.iterable({ from: "all" })) onLine(line);
  const result = await child;

  for (const signal of stoppers) signal.removeEventListener("abort", stop);
  if (killer) {
    clearTimeout(killer);
    signalGroup(child.pid, "SIGKILL");
  }
  return {
    ok: !result.failed,
    missing: errorCode(result) === "ENOENT",
    timedOut: timeout?.aborted === true && result.failed,
    stdout: result.stdout ?? "",
    output: redact(stripVTControlCharacters(result.all ?? "")),
  };
}
