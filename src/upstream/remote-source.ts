import semver from "semver";
import { tryGo } from "../build/go.js";
import type { Job } from "../support/job.js";
import type { RunResult } from "../support/run.js";
import { TWO_PART_HOSTS } from "../support/remote.js";
import type { RemoteAddress } from "./address.js";

const GIT_TIMEOUT_MS = 120_000;
/** How many major versions to ask the proxy about at once. A whole batch without a release ends the search. */
const MAJORS_PER_BATCH = 5;

export interface Download {
  path: string;
  version: string;
  dir: string;
  sum: string;
}

/** An upstream that is not on this machine, as the Go proxy and git see it. Either may be out of reach. */
export class RemoteSource {
  /** The path without a major version. */
  readonly base: string;
  readonly repository: string;
  /** Lets git, and Go through git, use the URL as it was given. */
  readonly env: Record<string, string> = {};
  /** What the failed attempts printed. */
  readonly failures: { go: RunResult[]; git: RunResult[] } = { go: [], git: [] };
  private listedRefs?: Promise<Map<string, string> | undefined>;

  constructor(
    private readonly job: Job,
    readonly address: RemoteAddress,
  ) {
    this.base = address.path.replace(/\/v([2-9]|[1-9]\d+)$/, "");
    const parts = this.base.split("/");
    this.repository = TWO_PART_HOSTS.includes(parts[0] ?? "") ? parts.slice(0, 3).join("/") : this.base;
    if (address.cloneUrl) {
      const index = Number(process.env.GIT_CONFIG_COUNT ?? 0);
      this.env = {
        GIT_CONFIG_COUNT: String(index + 1),
        [`GIT_CONFIG_KEY_${index}`]: `url.${address.cloneUrl}.insteadOf`,
        [`GIT_CONFIG_VALUE_${index}`]: `https://${parts.slice(0, 3).join("/")}`,
      };
    }
  }

  modulePath(major: number): string {
    return major >= 2 ? `${this.base}/v${major}` : this.base;
  }

  async download(path: string, revision: string): Promise<Download | undefined> {
    const stdout = await this.go(["mod", "download", "-json", `${path}@${revision}`]);
    if (stdout === undefined) return undefined;
    const { Version, Dir, Sum } = JSON.parse(stdout) as { Version: string; Dir: string; Sum: string };
    return { path, version: Version, dir: Dir, sum: Sum };
  }

  /** Each tag and branch with its commit, or nothing when git cannot reach the repository. */
  refs(): Promise<Map<string, string> | undefined> {
    this.listedRefs ??= this.git(["ls-remote", "--tags", "--heads", `https://${this.repository}`]).then((stdout) => {
      // An annotated tag is listed twice, the second time with ^{} and its commit.
      const entries = stdout?.matchAll(/^(\w+)\trefs\/(?:tags|heads)\/(.+?)(?:\^\{\})?$/gm);
      return entries && new Map([...entries].map(([, commit = "", name = ""]) => [name, commit]));
    });
    return this.listedRefs;
  }

  /** The tagged versions, newest first. Only git knows the tags that Go refuses, so it is asked first. */
  async versions(): Promise<string[]> {
    const tags = [...((await this.refs())?.keys() ?? [])].filter((name) => semver.valid(name));
    const isRepositoryRoot = this.base === this.repository;
    return semver.rsort(tags.length > 0 && isRepositoryRoot ? tags : await this.proxyVersions());
  }

  /** Checks out one revision, and returns the folder and its commit. */
  async checkOut(revision: string): Promise<{ dir: string; commit: string } | undefined> {
    const dir = this.job.scratch("checkout");
    const url = `https://${this.repository}`;
    // A server hands out a whole commit ID by itself, but an abbreviated one only with the history.
    const isWhole = revision.length >= 40;
    const steps = [
      ["init", "--quiet"],
      ["fetch", "--quiet", ...(isWhole ? ["--depth=1", url, revision] : ["--tags", url, "refs/heads/*:refs/all/*"])],
      ["checkout", "--quiet", "--detach", revision],
    ];
    for (const args of steps) if ((await this.git(args, dir)) === undefined) return undefined;
    return { dir, commit: (await this.git(["rev-parse", "HEAD"], dir))?.trim() ?? revision };
  }

  private async proxyVersions(): Promise<string[]> {
    const found: string[] = [];
    const writtenMajor = Number(this.address.path.slice(`${this.base}/v`.length));
    for (let first = Math.max(1, writtenMajor); ; first += MAJORS_PER_BATCH) {
      const paths = Array.from({ length: MAJORS_PER_BATCH }, (_, offset) => this.modulePath(first + offset));
      const answers = await Promise.all(paths.map((path) => this.go(["list", "-m", "-versions", "-json", path])));
      const batch = answers.map((answer) => (JSON.parse(answer ?? "{}") as { Versions?: string[] }).Versions ?? []);
      found.push(...batch.flat());
      const mayGoOn = found.length === 0 ? first === 1 : batch.at(-1)?.length !== 0;
      if (!mayGoOn) return found;
    }
  }

  private async go(args: string[]): Promise<string | undefined> {
    const result = await tryGo(this.job, args, { cwd: this.job.scratch("go"), env: this.env });
    if (!result.ok) this.failures.go.push(result);
    return result.ok ? result.stdout : undefined;
  }

  private async git(args: string[], cwd = this.job.scratch("git")): Promise<string | undefined> {
    const env = { ...this.env, GIT_TERMINAL_PROMPT: "0" };
    const result = await this.job.run("git", args, { cwd, env, timeoutMs: GIT_TIMEOUT_MS });
    if (!result.ok) this.failures.git.push(result);
    return result.ok ? result.stdout : undefined;
  }
}
