import semver from "semver";
import { type Language, SDK_LANGUAGES } from "../languages/index.js";
import type { Tool } from "../languages/language.js";
import { StepError } from "../support/errors.js";
import type { Job } from "../support/job.js";

/** The `go` line of go/seed/go.mod. */
export const OLDEST_GO = "1.26.0";
/** From this version on, Go can fetch a newer toolchain by itself. */
const OLDEST_SWITCHING_GO = "1.21.0";

const REQUIRED_TOOLS = {
  go: { name: "go", check: ["env", "GOVERSION", "GOTOOLCHAIN"], install: "https://go.dev/dl", neededFor: "everything" },
  git: { name: "git", check: ["--version"], install: "https://git-scm.com/downloads", neededFor: "tags and merges" },
  make: { name: "make", check: ["--version"], install: "your system's build tools", neededFor: "building" },
} satisfies Record<string, Tool>;

const PULUMI: Tool = {
  name: "pulumi",
  check: ["version"],
  install: "https://www.pulumi.com/docs/install",
  neededFor: "make test",
};
const OTHER_TOOLS: Tool[] = [
  PULUMI,
  { name: "golangci-lint", check: ["--version"], install: "https://golangci-lint.run", neededFor: "make lint" },
];

export interface ToolStatus {
  name: string;
  required: boolean;
  neededFor: string;
  version?: string;
  /** What is wrong and what to do, when it cannot be used. */
  problem?: string;
}

function goIsTooOld(version: string | undefined, output: string): boolean {
  if (version === undefined) return true;
  const switches = /auto\s*$/.test(output) && semver.gte(version, OLDEST_SWITCHING_GO);
  return semver.lt(version, OLDEST_GO) && !switches;
}

async function statusOf(job: Job, tool: Tool, required: boolean): Promise<ToolStatus> {
  const env = { PULUMI_SKIP_UPDATE_CHECK: "true", GOFLAGS: "", GOWORK: "off" };
  const result = await job.run(tool.name, tool.check, { cwd: job.scratch("tool"), env, timeoutMs: 60_000 });
  const version = result.ok ? semver.coerce(/\d+\.\d+(\.\d+)?/.exec(result.stdout)?.[0])?.version : undefined;
  const status = { name: tool.name, required, neededFor: tool.neededFor, version };
  if (!result.ok) {
    const state = result.missing ? "is not installed" : "does not work";
    return { ...status, problem: `${tool.name} ${state}. Get it from ${tool.install}.` };
  }
  if (tool === REQUIRED_TOOLS.go && goIsTooOld(version, result.stdout)) {
    return { ...status, problem: `go ${version ?? ""} is too old. Get ${OLDEST_GO} or newer from ${tool.install}.` };
  }
  return status;
}

export function checkTools(job: Job, languages: readonly Language[]): Promise<ToolStatus[]> {
  const optional = [...languages.flatMap((language) => SDK_LANGUAGES[language].tool ?? []), ...OTHER_TOOLS];
  return Promise.all([
    ...Object.values(REQUIRED_TOOLS).map((tool) => statusOf(job, tool, true)),
    ...optional.map((tool) => statusOf(job, tool, false)),
  ]);
}

/** Stops before any long work when one of these tools cannot be used. */
export async function requireTools(job: Job, names: (keyof typeof REQUIRED_TOOLS)[]): Promise<void> {
  const statuses = await Promise.all(names.map((name) => statusOf(job, REQUIRED_TOOLS[name], true)));
  const problems = statuses.flatMap(({ problem }) => problem ?? []);
  if (problems.length > 0) throw new StepError(problems.join("\n"));
}

/** Why a language's SDK cannot be compiled on this machine, if it cannot. */
export async function sdkToolProblem(job: Job, language: Language): Promise<string | undefined> {
  const tool = SDK_LANGUAGES[language].tool;
  return tool && (await statusOf(job, tool, false)).problem;
}

export async function hasPulumi(job: Job): Promise<boolean> {
  return (await statusOf(job, PULUMI, false)).problem === undefined;
}
