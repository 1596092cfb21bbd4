import { existsSync } from "node:fs";
import { join } from "node:path";
import { askGit } from "../../support/git.js";
import type { Job } from "../../support/job.js";

/**
 * The commits that git has merged into the working tree: those of the operation that is under way, or else the
 * parents of the merge that committed the markers in `marked`.
 */
export async function mergedCommits(job: Job, root: string, marked: string[]): Promise<string[]> {
  // The usual case, which is not worth starting git for.
  if (marked.length === 0 && existsSync(join(root, ".git", "HEAD")) && !existsSync(join(root, ".git", "MERGE_HEAD")))
    return [];
  const git = (...args: string[]): Promise<string | undefined> => askGit(job, root, ...args);
  // git may leave REBASE_HEAD behind, so by itself it is no sign of a merge.
  for (const head of ["MERGE_HEAD", ...(marked.length > 0 ? ["CHERRY_PICK_HEAD", "REBASE_HEAD"] : [])]) {
    if (await git("rev-parse", "--quiet", "--verify", head)) return ["HEAD", head];
  }
  const merge = marked[0] && (await git("rev-list", "--merges", "--max-count=1", "HEAD"));
  const hasCommittedThem =
    merge && (await git("grep", "--count", "-e", "^<<<<<<< ", merge, "--", `:(literal)${marked[0]}`));
  return hasCommittedThem ? [`${merge}^1`, `${merge}^2`] : [];
}

/** A file as each of the commits has it. */
export async function versionsAt(job: Job, root: string, commits: string[], path: string): Promise<string[]> {
  const versions = await Promise.all(commits.map((commit) => askGit(job, root, "show", `${commit}:./${path}`)));
  return versions.filter((version) => version !== undefined);
}
