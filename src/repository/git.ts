import { existsSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { readRepository } from "../manifest/spellings.js";
import { TOOL_NAME } from "../support/assets.js";
import { messageOf } from "../support/errors.js";
import { askGit, gitIn } from "../support/git.js";
import type { Job } from "../support/job.js";
import { realPath } from "../support/real-path.js";

/** The git repository that a folder lies in, without being its top. */
export interface Enclosing {
  top: string;
  /** The folder's path from there. Set only when that is a clone of the provider's own repository. */
  subdirectory?: string;
}

export async function isCloneOf(job: Job, folder: string, repository: string): Promise<boolean> {
  const urls = (await askGit(job, folder, "config", "--get-regexp", "^remote\\..*\\.url$"))?.split("\n") ?? [];
  return urls.some((line) => {
    try {
      return readRepository(line.slice(line.indexOf(" "))).toLowerCase() === repository.toLowerCase();
    } catch {
      return false;
    }
  });
}

export async function findEnclosing(job: Job, root: string, repository: string): Promise<Enclosing | undefined> {
  let existing = root;
  while (!existsSync(existing)) existing = dirname(existing);
  const top = await askGit(job, existing, "rev-parse", "--show-toplevel");
  if (top === undefined || top === realPath(root)) return undefined;
  const isClone = await isCloneOf(job, top, repository);
  return { top, subdirectory: isClone ? relative(top, realPath(root)).replaceAll(sep, "/") : undefined };
}

export interface CommitResult {
  committed: boolean;
  /** What the user should know or do about the commit. */
  note?: string;
}

/** Commits all that is in the folder, and nothing beside it. A failure here costs nothing but the commit. */
export async function commitAll(job: Job, root: string, message: string, isInClone: boolean): Promise<CommitResult> {
  const git = await gitIn(job, root);
  try {
    if (!isInClone && !existsSync(join(root, ".git"))) await git.init(["--initial-branch=main"]);
    await git.add(["--all", "."]);
    if ((await git.diff(["--cached", "--name-only", "."])) === "") return { committed: true };

    const hasIdentity = await askGit(job, root, "-c", "user.useConfigOnly=true", "var", "GIT_COMMITTER_IDENT");
    const standIn = ["-c", `user.name=${TOOL_NAME}`, "-c", `user.email=${TOOL_NAME}@example.invalid`];
    await git.raw([...(hasIdentity ? [] : standIn), "commit", "--quiet", "--message", message, "."]);
    // A hook may refuse the commit without a word, which simple-git takes for success.
    if ((await git.diff(["--cached", "--name-only", "."])) !== "") throw new Error("a hook refused it.");
    const note = `git has no user.name and user.email, so the commit is by ${TOOL_NAME}. Set them, then run: git commit --amend --reset-author`;
    return { committed: true, note: hasIdentity ? undefined : note };
  } catch (error) {
    job.throwIfStopped();
    return {
      committed: false,
      note: `git could not make the first commit, so make it yourself: ${messageOf(error).trim().split("\n")[0]}`,
    };
  }
}
