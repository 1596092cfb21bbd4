import { errorCode, ExplainedError, InputError, Interrupted, messageOf, StepError } from "../support/errors.js";
import { redact } from "../support/redact.js";
import { CommandJob } from "./command-job.js";
import { paint } from "./progress.js";

export interface CommonOptions {
  nonInteractive?: boolean;
  json?: boolean;
  verbose?: boolean;
}

export interface Context {
  job: CommandJob;
  /** Whether there is a person to ask. */
  interactive: boolean;
}

/** What a command found or made: as data for --json, and as lines for a person. */
export interface Outcome {
  exitCode: 0 | 1 | 2;
  data: object;
  lines: string[];
}

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
const SYSTEM_ADVICE: Partial<Record<string, string>> = {
  ENOSPC: "The disk is full. Free some space and run the same command again.",
  EDQUOT: "The disk is full. Free some space and run the same command again.",
  EFBIG: "A file is larger than this disk or account allows. Raise the limit and run the same command again.",
  EACCES: "Check the permissions of that path.",
  EPERM: "Check the permissions of that path.",
  EROFS: "Choose a folder that can be written to.",
  ENAMETOOLONG: "Choose a shorter name.",
};

function explain(error: unknown, verbose: boolean): ExplainedError {
  if (error instanceof ExplainedError) return error;
  if (error instanceof Error && /^(Exit|Abort)PromptError$/.test(error.name)) return new Interrupted();
  const advice = SYSTEM_ADVICE[errorCode(error) ?? ""];
  if (advice)
    return new (errorCode(error) === "ENAMETOOLONG" ? InputError : StepError)(`${messageOf(error)}\n${advice}`);
  const detail = verbose && error instanceof Error ? error.stack : messageOf(error);
  return new StepError(`${detail}\nThis is unexpected. Please report it, with the output of --verbose.`);
}

/** Text from files and programs must not steer the terminal. */
export function printable(text: string): string {
  return redact(text).replace(/[^\P{Cc}\n\t]/gu, "");
}

export function formatError(message: string): string {
  return `${paint("red", "error:")} ${printable(message).replaceAll("\n", "\n       ")}\n`;
}

function printJson(document: object): void {
  process.stdout.write(`${JSON.stringify(document, null, 2)}\n`);
}

export function reportFailure({ message, exitCode }: ExplainedError, json: boolean): number {
  process.stderr.write(formatError(message));
  if (json) printJson({ ok: false, error: { message: redact(message), exitCode } });
  return exitCode;
}

/** Runs a command, prints its outcome or its failure, and returns the exit code. */
export async function runCommand(
  { json = false, verbose = false, nonInteractive = false }: CommonOptions,
  command: (context: Context) => Promise<Outcome>,
): Promise<number> {
  const job = new CommandJob(verbose);
  for (const signal of SIGNALS) process.on(signal, () => job.interrupt());
  const interactive = !nonInteractive && Boolean(process.stdin.isTTY && process.stderr.isTTY);
  try {
    const { exitCode, data, lines } = await command({ job, interactive });
    await job.close({ keepLog: false });
    if (json) printJson({ ok: exitCode === 0, ...data });
    else process.stdout.write(lines.map((line) => `${printable(line)}\n`).join(""));
    return exitCode;
  } catch (error) {
    const failure = explain(error, verbose);
    await job.close({ keepLog: failure.message.includes("The whole log is in") });
    return reportFailure(failure, json);
  }
}
