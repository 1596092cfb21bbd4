import { existsSync } from "node:fs";
import { join } from "node:path";
import { TOOL_NAME } from "../support/assets.js";
import type { Job } from "../support/job.js";

const COMMIT_TIMEOUT_MS = 120_000;

export interface CommitResult {
  committed: boolean;
  /** What the user should know or do about the commit. */
  note?: string;
}

/** Commits everything, in a new repository unless the folder is one. A failure here costs nothing but the commit. */
export async function commitAll(job: Job, root: string, message: string): Promise<CommitResult> {
  const git = (args: string[], env?: Record<string, string>): ReturnType<Job["run"]> =>
    job.run("git", args, { cwd: root, env, timeoutMs: COMMIT_TIMEOUT_MS });
  const failed = (output: string): CommitResult => ({
    committed: false,
    note: `git could not make the first commit, so make it yourself: ${output.trim().split("\n")[0]}`,
  });

  for (const args of [
    ...(existsSync(join(root, ".git")) ? [] : [["init", "--initial-branch=main"]]),
    ["add", "--all"],
  ]) {
    const result = await git(args);
    if (!result.ok) return failed(result.output);
  }
  if ((await git(["diff", "--cached", "--quiet"])).ok) return { committed: true };

  const hasIdentity = (await git(["-c", "user.useConfigOnly=true", "var", "GIT_COMMITTER_IDENT"])).ok;
  const email = `${TOOL_NAME}@example.invalid`;
  const standIn = {
    GIT_AUTHOR_NAME: TOOL_NAME,
    GIT_AUTHOR_EMAIL: email,
    GIT_COMMITTER_NAME: TOOL_NAME,
    GIT_COMMITTER_EMAIL: email,
  };
  const result = await git(["commit", "--quiet", "--message", message], hasIdentity ? undefined : standIn);
  if (!result.ok) return failed(result.output);
  const note = `git has no user.name and user.email, so the commit is by ${TOOL_NAME}. Set them, then run: git commit --amend --reset-author`;
  return { committed: true, note: hasIdentity ? undefined : note };
}
