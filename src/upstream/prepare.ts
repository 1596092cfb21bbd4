import { join } from "node:path";
import fs from "fs-extra";
import { buildOwnProgram, GO_ENV } from "../build/go.js";
import { PREPARATION_FILE, type Preparation } from "../manifest/outline.js";
import type { Job } from "../support/job.js";
import type { RunResult } from "../support/run.js";

export const PREPARE_UPSTREAM = "templates/provider/internal/cmd/prepare-upstream";

/** Runs the generated repository's own prepare-upstream in a new folder, so the tool gets what make will. */
export async function prepare(
  job: Job,
  preparation: Preparation,
  args: string[],
  env?: Record<string, string>,
): Promise<RunResult & { folder: string }> {
  const folder = job.scratch("prepare");
  fs.outputJsonSync(join(folder, PREPARATION_FILE), preparation);
  const program = await buildOwnProgram(job, PREPARE_UPSTREAM);
  return { ...(await job.run(program, args, { cwd: folder, env: { ...GO_ENV, ...env } })), folder };
}
