import { inspect } from "node:util";
import { explained, Unexpected, type ExplainedError, type Undecided } from "../support/errors.js";
import { redact } from "../support/redact.js";
import type { Hints } from "../upstream/located.js";
import { paint, showProgress } from "./progress.js";

export interface CommonOptions {
  nonInteractive?: boolean;
  json?: boolean;
  verbose?: boolean;
}

export interface Invocation {
  operands: string[];
  /** Whether there is a person to ask. */
  interactive: boolean;
}

/** An operation's result, which --json prints, and the same as lines for a person. */
export interface Outcome {
  result: { ok: boolean };
  lines: string[];
  /** Where it is not the 0 or 1 that `ok` stands for. */
  exitCode?: number;
}

/** The flags are named like the fields of the operation's request. */
export type Handler = (request: never, invocation: Invocation) => Promise<Outcome>;

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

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
export async function runCommand(handler: Handler, options: CommonOptions, operands: string[]): Promise<number> {
  const { json = false, verbose = false, nonInteractive, ...flags } = options;
  const interactive = !nonInteractive && Boolean(process.stdin.isTTY && process.stderr.isTTY);
  const stopper = new AbortController();
  for (const signal of SIGNALS) process.on(signal, () => stopper.abort());
  // Node ignores this, so that the write fails and can be reported. The lock library would let it end the process.
  process.on("SIGXFSZ", () => {});
  const decide = async (question: Undecided): Promise<Hints> =>
    (await import("./prompts.js")).askToDecide(stopper, question);
  const request = {
    ...flags,
    signal: stopper.signal,
    onProgress: showProgress(verbose),
    ...(interactive && { decide }),
  };
  try {
    const { result, lines, exitCode } = await handler(request as never, { operands, interactive });
    if (json) printJson(result);
    else process.stdout.write(lines.map((line) => `${printable(line)}\n`).join(""));
    return exitCode ?? (result.ok ? 0 : 1);
  } catch (error) {
    const failure = explained(error);
    if (verbose && failure instanceof Unexpected) process.stderr.write(`${printable(inspect(failure.cause))}\n`);
    return reportFailure(failure, json);
  }
}
