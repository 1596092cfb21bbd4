/** A failure that is explained to the person: its message names the cause, then the next step. */
export abstract class ExplainedError extends Error {
  abstract readonly exitCode: number;
}

/** Bad usage or bad input. */
export class InputError extends ExplainedError {
  readonly exitCode = 2;
}

/** A step failed although the input was acceptable. */
export class StepError extends ExplainedError {
  readonly exitCode = 1;
}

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
