import { join } from "node:path";
import { stepFailure } from "../build/failures.js";
import { buildOwnProgram } from "../build/go.js";
import { InputError } from "../support/errors.js";
import type { Job } from "../support/job.js";
import type { Draft } from "../workspace/plan.js";

interface Answer {
  package: string;
  file: string;
  edited: Record<string, string>;
}

/**
 * Finds the hand-written Provider function, and drafts the edits that are asked for: `hook` passes its result
 * through our generated code, and `imports` follows packages that the bridge has moved.
 */
export async function editHandWrittenGo(
  job: Job,
  draft: Draft,
  edits: ("hook" | "imports")[],
): Promise<Pick<Answer, "package" | "file">> {
  const result = await job.run(await buildOwnProgram(job, "handwritten"), [join(draft.root, "provider"), ...edits]);
  if (!result.ok) throw stepFailure(job, "Reading the Go source in provider/", result);
  const { edited, ...place } = JSON.parse(result.stdout) as Answer;
  if (place.file === "") {
    throw new InputError(
      "provider/ has no function Provider() that returns the bridge's ProviderInfo. Give it that name.",
    );
  }
  for (const [path, content] of Object.entries(edited)) draft.writeText(`provider/${path}`, content);
  return place;
}
