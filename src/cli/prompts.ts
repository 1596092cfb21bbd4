import { checkbox, confirm, input, select } from "@inquirer/prompts";
import { ExplainedError, type Undecided } from "../support/errors.js";
import type { Hints } from "../upstream/describe.js";
import { printable, type Context } from "./run-command.js";

/** Prompts go to stderr, which leaves stdout to the result. */
function streams({ job }: Context): { output: NodeJS.WriteStream; signal: AbortSignal } {
  return { output: process.stderr, signal: job.signal };
}

export function tell(lines: string[]): void {
  process.stderr.write(`${printable(lines.join("\n"))}\n`);
}

/** Asks until `read` accepts the answer, and returns what it made of it. */
export async function ask<T>(
  context: Context,
  message: string,
  suggestion: string | undefined,
  read: (text: string) => T | Promise<T>,
): Promise<T> {
  let value: T | undefined;
  const validate = async (text: string): Promise<string | true> => {
    try {
      value = await read(text);
      return true;
    } catch (error) {
      if (error instanceof ExplainedError) return printable(error.message);
      throw error;
    }
  };
  const options = { message, default: suggestion, required: true, validate, transformer: printable };
  await input({ ...options, theme: { validationFailureMode: "clear" } }, streams(context));
  return value as T;
}

export function askYesNo(context: Context, message: string, suggestion: boolean): Promise<boolean> {
  return confirm({ message, default: suggestion }, streams(context));
}

export function askSeveral<T extends string>(
  context: Context,
  message: string,
  values: readonly T[],
  checked: boolean,
): Promise<T[]> {
  const choices = values.map((value) => ({ value, checked }));
  return checkbox({ message, choices, required: true }, streams(context));
}

export async function askToDecide(context: Context, { reason, field, candidates }: Undecided): Promise<Hints> {
  tell([reason]);
  if (field === "constructors") {
    return { constructors: await askSeveral(context, "Which constructors make up the provider?", candidates, false) };
  }
  return { [field]: await select({ message: "Which one is the provider?", choices: candidates }, streams(context)) };
}
