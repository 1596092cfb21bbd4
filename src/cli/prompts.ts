import { AbortPromptError, ExitPromptError } from "@inquirer/core";
import { checkbox, confirm, input, select } from "@inquirer/prompts";
import { ExplainedError, Interrupted, type Undecided } from "../support/errors.js";
import type { Hints } from "../upstream/located.js";
import { printable } from "./run-command.js";

/** Whatever can stop a prompt. */
interface Stoppable {
  signal: AbortSignal;
}

/** Prompts go to stderr, which leaves stdout to the result. */
async function prompt<Config, Answer>(
  { signal }: Stoppable,
  show: (config: Config, context: { output: NodeJS.WriteStream; signal: AbortSignal }) => Promise<Answer>,
  config: Config,
): Promise<Answer> {
  try {
    return await show(config, { output: process.stderr, signal });
  } catch (error) {
    throw error instanceof ExitPromptError || error instanceof AbortPromptError ? new Interrupted() : error;
  }
}

export function tell(lines: string[]): void {
  process.stderr.write(`${printable(lines.join("\n"))}\n`);
}

/** Asks until `read` accepts the answer, and returns what it made of it. */
export async function ask<T>(
  job: Stoppable,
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
  await prompt(job, input, { ...options, theme: { validationFailureMode: "clear" } });
  return value as T;
}

export function askYesNo(job: Stoppable, message: string, suggestion: boolean): Promise<boolean> {
  return prompt(job, confirm, { message, default: suggestion });
}

export function askSeveral<T extends string>(
  job: Stoppable,
  message: string,
  values: readonly T[],
  checked: boolean,
): Promise<T[]> {
  const choices = values.map((value) => ({ value, checked }));
  return prompt(job, checkbox<T>, { message, choices, required: true });
}

export async function askToDecide(job: Stoppable, { reason, field, candidates }: Undecided): Promise<Hints> {
  tell([reason]);
  if (field === "constructors") {
    return { constructors: await askSeveral(job, "Which constructors make up the provider?", candidates, false) };
  }
  return { [field]: await prompt(job, select<string>, { message: "Which one is the provider?", choices: candidates }) };
}
