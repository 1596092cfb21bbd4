import type { SimpleGit } from "simple-git";
import type { Job } from "./job.js";

const QUIET_LIMIT_MS = 120_000;
/** A hook that runs us has these set for its own repository, which need not be the one that we ask about. */
const OF_THE_CALLER = /^GIT_(DIR|WORK_TREE|INDEX_FILE|PREFIX|CONFIG_PARAMETERS)$/;

/** git, for work on this machine. What reaches a remote goes through Job.run, where nothing can ask for a password. */
export async function gitIn(job: Job, baseDir: string): Promise<SimpleGit> {
  const { simpleGit } = await import("simple-git");
  return simpleGit({
    baseDir,
    abort: job.signal,
    timeout: { block: QUIET_LIMIT_MS },
    allowEnvironment: Object.keys(process.env).filter((name) => !OF_THE_CALLER.test(name)),
  }).outputHandler((_command, _stdout, _stderr, args) => job.report(`$ git ${args.join(" ")}`));
}

/** What git answers, or nothing when it fails, as it does outside a repository. */
export async function askGit(job: Job, folder: string, ...args: string[]): Promise<string | undefined> {
  const answer = await (await gitIn(job, folder)).raw(args).catch(() => "");
  job.throwIfStopped();
  return answer.replace(/\n$/, "") || undefined;
}
