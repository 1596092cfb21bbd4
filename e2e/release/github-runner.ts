import { cpSync, existsSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { runInNewContext } from "node:vm";
import { parse } from "yaml";
import { git, newFolder, read, write } from "../support/run.js";
import { Runner } from "./runner.js";

const orEmpty = (values) => new Proxy(values, { get: (_, name) => values[name] ?? "" });
const linesOf = (...path) =>
  read(...path)
    .split("\n")
    .filter(Boolean);

/** GitHub's expressions, as far as the workflows use them, are JavaScript's. */
function evaluate(expression, context) {
  return runInNewContext(expression, { cancelled: () => false, ...context });
}

function filled(values = {}, context) {
  const fill = (text) =>
    String(text).replace(/\$\{\{((?:'[^']*'|[^'])*?)\}\}/g, (_, inner) => evaluate(inner, context));
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [name, fill(value)]));
}

const holds = (condition, context) => Boolean(evaluate(condition.replace(/^\$\{\{|\}\}$/g, ""), context));

/** Runs a workflow's own scripts. Of its actions, it does what checkout and the artifacts do; the others install tools. */
export class GitHubRunner extends Runner {
  vars = {};

  /** Given an earlier run, this is "Re-run failed jobs". */
  async run(name, ref, earlier = { results: {}, outputs: {}, artifacts: newFolder("artifacts") }) {
    const workflow = parse(await git(this.remote, "show", `${ref}:.github/workflows/${name}.yml`));
    const state = { ...earlier, results: { ...earlier.results } };
    const needs = new Proxy({}, { get: (_, job) => ({ outputs: state.outputs[job] }) });
    const github = { ref_name: ref, token: "job-token" };
    const context = { github, needs, secrets: orEmpty(this.secrets), vars: orEmpty(this.vars) };
    for (const [id, job] of Object.entries(workflow.jobs)) {
      if (state.results[id] === "success") continue;
      const isDue = job.if ? holds(job.if, context) : !job.needs || state.results[job.needs] === "success";
      state.results[id] = isDue ? "success" : "skipped";
      state.outputs[id] = {};
      for (const part of isDue ? (job.strategy?.matrix.part ?? [undefined]) : []) {
        const env = filled({ ...workflow.env, ...job.env }, { ...context, matrix: { part } });
        if (!(await this.#runJob(id, job, state, { ...context, matrix: { part }, env }))) state.results[id] = "failure";
      }
    }
    return state;
  }

  async #runJob(id, job, state, given) {
    const temp = write(newFolder("runner"), { path: "", summary: "" });
    const context = { ...given, runner: { temp }, steps: {} };
    const { ref_name } = context.github;
    let cwd = temp;
    for (const step of job.steps) {
      if (step.if && !holds(step.if, context)) continue;
      const { name, path } = filled(step.with, context);
      if (step.uses?.startsWith("actions/checkout@"))
        cwd = await this.checkOut(`${id} ${context.matrix.part}`, ref_name);
      else if (step.uses?.includes("-artifact@")) {
        const ends = [resolve(cwd, path), join(state.artifacts, name)];
        const [from, to] = step.uses.includes("upload") ? ends : ends.reverse();
        if (existsSync(from) || step.uses.includes("download")) cpSync(from, to, { recursive: true });
      }
      if (!step.run) continue;

      const env = {
        ...context.env,
        ...filled(step.env, context),
        PATH: [...linesOf(temp, "path"), this.env.PATH].join(delimiter),
        RUNNER_TEMP: write(temp, { output: "" }),
        GITHUB_OUTPUT: join(temp, "output"),
        GITHUB_PATH: join(temp, "path"),
        GITHUB_STEP_SUMMARY: join(temp, "summary"),
        GITHUB_REF_NAME: ref_name,
      };
      const { run: script, "working-directory": folder = "." } = filled(step, context);
      if (!(await this.script(id, script, { cwd: resolve(cwd, folder), env }))) return false;
      context.steps[step.id] = {
        outputs: orEmpty(Object.fromEntries(linesOf(temp, "output").map((line) => line.split("=")))),
      };
    }
    Object.assign(
      state.outputs[id],
      Object.fromEntries(Object.entries(filled(job.outputs, context)).filter(([, value]) => value)),
    );
    this.logs[id] += read(temp, "summary");
    return true;
  }
}
