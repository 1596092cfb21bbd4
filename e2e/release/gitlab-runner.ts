import { cpSync, existsSync } from "node:fs";
import { join } from "node:path";
import { runInNewContext } from "node:vm";
import { parse } from "yaml";
import { git, newFolder } from "../support/run.js";
import { Runner } from "./runner.js";

const expanded = (text, variables) =>
  String(text).replace(/\$(\$|\w+)/g, (_, name) => (name === "$" ? "$" : (variables[name] ?? "")));

function holds(condition, variables) {
  const asJavaScript = condition
    .replace(/(\$\w+) =~ (\/.*?[^\\]\/)/g, "$2.test($1 ?? '')")
    .replace(/\$(\w+)/g, "variables.$1");
  return runInNewContext(asJavaScript, { variables });
}

function extended(config, name) {
  const job = config[name];
  const base = job.extends ? extended(config, job.extends) : {};
  return { ...base, ...job, variables: { ...base.variables, ...job.variables } };
}

/** Runs the scripts of a pipeline's jobs. Their before_script only installs tools, and is left out. */
export class GitLabRunner extends Runner {
  async #config(ref) {
    const load = async (path) => parse(await git(this.remote, "show", `${ref}:${path}`), { logLevel: "error" });
    const { include, ...jobs } = await load(".gitlab-ci.yml");
    return { ...(await load(include[0].local)), ...jobs };
  }

  /** Given an earlier run, this retries the jobs that did not succeed. */
  async run(ref, trigger, earlier = { results: {}, artifacts: newFolder("artifacts") }) {
    const config = await this.#config(ref);
    const state = { ...earlier, results: { ...earlier.results } };
    const predefined = {
      CI_DEFAULT_BRANCH: "main",
      CI_JOB_TOKEN: "job-token",
      CI_SERVER_HOST: "gitlab.example.com",
      CI_REPOSITORY_URL: this.remote,
      ...trigger,
      ...this.secrets,
    };
    for (const id of Object.keys(config).filter((name) => !name.startsWith("."))) {
      const job = extended(config, id);
      const rule = job.rules.find((one) => holds(one.if, predefined));
      if (!rule || state.results[id] === "success") continue;
      const isDue = rule.when === "always" || (job.needs ?? []).every((need) => state.results[need] === "success");
      state.results[id] = rule.when === "manual" ? "manual" : isDue ? "success" : "skipped";
      for (const PART of state.results[id] === "success" ? (job.parallel?.matrix[0].PART ?? [""]) : []) {
        const cwd = await this.checkOut(`${id} ${PART}`, ref);
        if (job.needs) cpSync(state.artifacts, cwd, { recursive: true });
        const own = Object.entries(job.variables).map(([name, value]) => [name, expanded(value, predefined)]);
        const env = { ...Object.fromEntries(own), ...predefined, PART, CI_PROJECT_DIR: cwd };
        if (!(await this.script(id, ["set -o pipefail", ...job.script].join("\n"), { cwd, env }))) {
          state.results[id] = "failure";
          continue;
        }
        for (const path of (job.artifacts?.paths ?? []).filter((path) => existsSync(join(cwd, path)))) {
          cpSync(join(cwd, path), join(state.artifacts, path), { recursive: true });
        }
      }
    }
    return state;
  }
}
