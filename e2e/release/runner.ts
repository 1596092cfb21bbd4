import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { git, newFolder, run } from "../support/run.js";

/** What the runners of both hosts do alike: check out, run scripts, and remember how each job ended. */
export class Runner {
  secrets = {};
  /** What the scripts of each job have printed. */
  logs = {};
  #workspaces = new Map();

  constructor(
    readonly remote,
    readonly env,
  ) {}

  /** A job's first checkout is fresh. Later ones keep what it has built, which saves minutes. */
  async checkOut(job, ref) {
    if (!this.#workspaces.has(job)) this.#workspaces.set(job, newFolder("workspace"));
    const cwd = this.#workspaces.get(job);
    if (!existsSync(join(cwd, ".git"))) await git(cwd, "clone", "--no-checkout", this.remote, ".");
    await git(cwd, "fetch", "--tags", "origin", ref);
    await git(cwd, "checkout", "--force", "--detach", await git(this.remote, "rev-parse", `${ref}^{commit}`));
    rmSync(join(cwd, "dist"), { recursive: true, force: true });
    return cwd;
  }

  async script(job, script, { cwd, env }) {
    const options = { cwd, env: { ...this.env, ...env }, reject: false };
    const { all, failed } = await run("bash", ["-e", "-c", script], options);
    this.logs[job] = `${this.logs[job] ?? ""}$ ${script}\n${all}\n`;
    return !failed;
  }

  /** The end of each failed job's log, by its name. */
  failuresOf({ results }) {
    const failed = Object.keys(results).filter((job) => results[job] === "failure");
    return Object.fromEntries(failed.map((job) => [job, this.logs[job].slice(-3000)]));
  }
}
