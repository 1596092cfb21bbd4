/** A failure that is explained to the person: its message names the cause, then the next step. */
export abstract class ExplainedError extends Error {
  abstract readonly exitCode: number;
}

/** Bad usage or bad input. */
export class InputError extends ExplainedError {
  readonly exitCode = 2;
}

/** A value in bridge.yaml that cannot be used. `field` is its dotted path, and `key` the one below it that is to blame. */
export class FieldError extends InputError {
  constructor(
    readonly field: string,
    problem: string,
    readonly key = "",
  ) {
    super(`${field}: ${problem}`);
  }
}

/** A file was written by a later release of the tool. */
export class NewerFormat extends InputError {}

/** A step failed although the input was acceptable. */
export class StepError extends ExplainedError {
  readonly exitCode = 1;
}

/** A program failed, and the job's log has all that it printed. */
export class ProgramFailed extends StepError {}

/** The upstream fails beside the bridge, and may still run as a process. */
export class Unlinkable extends ProgramFailed {}

/** A fault of our own. Its cause has the stack. */
export class Unexpected extends StepError {}

export class Interrupted extends ExplainedError {
  readonly exitCode = 130;

  constructor(message = "Interrupted.") {
    super(message);
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The `code` of a failed system call, such as ENOENT. */
export function errorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

/** The analysis found several answers. A terminal offers them; elsewhere the message names the flag and the field. */
export class Undecided extends InputError {
  constructor(
    readonly reason: string,
    readonly field: "subdirectory" | "main" | "constructors",
    readonly candidates: string[],
  ) {
    const flag = `--upstream-${field.replace(/s$/, "")}`;
    const list = candidates.map((candidate) => `\n  ${candidate}`).join("");
    super(`${reason}\nChoose with ${flag}, or upstream.${field} in bridge.yaml.${list && ` Candidates:${list}`}`);
  }
}

const DISK_FULL = "The disk is full. Free some space and run the same command again.";
const NOT_ALLOWED = "You may not read or write there. Correct the permissions of that path and its folder.";
const SYSTEM_ADVICE: Partial<Record<string, string>> = {
  ENOSPC: DISK_FULL,
  EDQUOT: DISK_FULL,
  EFBIG: "A file is larger than this disk or account allows. Raise the limit and run the same command again.",
  EACCES: NOT_ALLOWED,
  EPERM: NOT_ALLOWED,
  EROFS: "That folder is read-only. Choose one that can be written to.",
  ENAMETOOLONG: "Choose a shorter name.",
};

export function explained(error: unknown): ExplainedError {
  if (error instanceof ExplainedError) return error;
  const [code = "", message] = [errorCode(error), messageOf(error)];
  const advice = SYSTEM_ADVICE[code];
  if (advice) return new (code === "ENAMETOOLONG" ? InputError : StepError)(`${message}\n${advice}`);
  return new Unexpected(`${message}\nThis is unexpected. Please report it, with the output of --verbose.`, {
    cause: error,
  });
}

/** The error with more lines at its end. */
export function withLines(error: unknown, lines: string[]): ExplainedError {
  const failure = explained(error);
  failure.message = [failure.message, ...lines].join("\n");
  return failure;
}
