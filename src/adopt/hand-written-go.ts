import { join } from "node:path";
import { stepFailure } from "../build/failures.js";
import { buildOwnProgram } from "../build/go.js";
import { InputError } from "../support/errors.js";
import type { Job } from "../support/job.js";

interface HandWritten {
  package: string;
  file: string;
  /** The new content of each file that has to change, by its path under provider/. */
  edited: Record<string, string>;
}

/**
 * Finds the hand-written Provider function, and works out the edits that are asked for: `hook` passes its result
 * through our generated code, and `imports` follows packages that the bridge has moved.
 */
export async function readHandWrittenGo(job: Job, root: string, edits: ("hook" | "imports")[]): Promise<HandWritten> {
  const result = await job.run(await buildOwnProgram(job, "go/handwritten"), [join(root, "provider"), ...edits]);
  if (!result.ok) throw stepFailure("Reading the Go source in provider/", result);
  const answer = JSON.parse(result.stdout) as HandWritten;
  if (answer.file === "") {
    throw new InputError(
      "provider/ has no function Provider() that returns the bridge's ProviderInfo. Give it that name.",
    );
  }
  return answer;
}
