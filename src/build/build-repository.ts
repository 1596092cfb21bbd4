import { schemaPath, type Language, type Manifest } from "../manifest/manifest.js";
import { readState } from "../manifest/state.js";
import type { Job, RunResult } from "../support/job.js";
import { stepFailure } from "./failures.js";
import { sdkToolProblem } from "./tools.js";

export interface SdkResult {
  language: Language;
  compiled: boolean;
  /** Why it was generated but not compiled. */
  reason?: string;
}

export interface BuildResult {
  schema: string;
  plugin: string;
  sdks: SdkResult[];
}

export interface BuildOptions {
  /** Whether to compile the SDKs after generating them. */
  compileSdks: boolean;
}

/** How npm, pip, NuGet and Maven say that they cannot reach their registry. */
const REGISTRY_UNREACHABLE =
  /npm error code (ENOTFOUND|EAI_AGAIN|ECONNREFUSED)|Failed to establish a new connection|NU1301|Unknown host/;

function tryMake(job: Job, root: string, args: string[]): Promise<RunResult> {
  // A make or a CI job that started us must not pass on its own flags and version.
  const env = { MAKEFLAGS: "", VERSION: "", GIT_TERMINAL_PROMPT: "0" };
  return job.run("make", ["-f", readState(root).makefile, ...args], { cwd: root, env });
}

export async function make(job: Job, root: string, ...targets: string[]): Promise<void> {
  const result = await tryMake(job, root, ["-j2", ...targets]);
  if (!result.ok) throw stepFailure(job, `make ${targets.join(" ")}`, result);
}

/** Drives the repository's own make targets, from the schema to the SDKs. */
export async function buildRepository(
  job: Job,
  root: string,
  manifest: Manifest,
  options: BuildOptions,
): Promise<BuildResult> {
  const compile = async (language: Language): Promise<SdkResult> => {
    const problem = options.compileSdks ? await sdkToolProblem(job, language) : "--skip-compile was given.";
    if (problem) return { language, compiled: false, reason: problem };
    const result = await tryMake(job, root, [`build_${language}`]);
    if (result.ok) return { language, compiled: true };
    if (!REGISTRY_UNREACHABLE.test(result.output)) throw stepFailure(job, `make build_${language}`, result);
    return { language, compiled: false, reason: "its package registry cannot be reached." };
  };

  await job.step("Generating the schema", () => make(job, root, "tfgen"));
  await job.step("Building the plugin and generating the SDKs", () => make(job, root, "provider", "generate_sdks"));
  const compileAll = (): Promise<SdkResult[]> => allOrFirstFailure(manifest.languages.map(compile));
  const sdks = await (options.compileSdks ? job.step("Compiling the SDKs", compileAll) : compileAll());
  return { schema: schemaPath(manifest.name), plugin: `bin/pulumi-resource-${manifest.name}`, sdks };
}

/** Waits for all, even after a failure, so that nothing still writes to the repository. */
async function allOrFirstFailure<T>(work: Promise<T>[]): Promise<T[]> {
  await Promise.allSettled(work);
  return Promise.all(work);
}
