import { join } from "node:path";
import { schemaPath, type Language, type Manifest } from "../manifest/manifest.js";
import type { Outline } from "../manifest/outline.js";
import type { Job } from "../support/job.js";
import type { RunResult } from "../support/run.js";
import { compileProgress } from "./compile-progress.js";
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

/** A repository, with the file that holds our make rules. */
export interface Buildable {
  root: string;
  makefile: string;
}

/** How npm, pip, NuGet and Maven say that they cannot reach their registry. */
const REGISTRY_UNREACHABLE =
  /npm error code (ENOTFOUND|EAI_AGAIN|ECONNREFUSED)|Failed to establish a new connection|NU1301|Unknown host/;

function tryMake(
  job: Job,
  { root, makefile }: Buildable,
  args: string[],
  onLine?: (line: string) => void,
): Promise<RunResult> {
  // A make or a CI job that started us must not pass on its own flags and version.
  const env = { MAKEFLAGS: "", VERSION: "", GIT_TERMINAL_PROMPT: "0" };
  return job.run("make", ["-f", makefile, ...args], { cwd: root, env, onLine });
}

export async function make(job: Job, repository: Buildable, ...targets: string[]): Promise<void> {
  const result = await tryMake(job, repository, ["-j2", ...targets]);
  if (!result.ok) throw stepFailure(`make ${targets.join(" ")}`, result);
}

/** The go.mod of a patched upstream points at a folder that make has to fill first. */
export async function prepareToTidy(job: Job, repository: Buildable, { wiring, preparation }: Outline): Promise<void> {
  if (wiring && preparation?.patches) await make(job, repository, "prepare_upstream");
}

/** Drives the repository's own make targets, from the schema to the source of the SDKs. */
export async function generateSources(job: Job, repository: Buildable): Promise<void> {
  await job.step("Generating the schema", async () => {
    const onLine = compileProgress(job, ["./cmd/pulumi-tfgen-..."], { cwd: join(repository.root, "provider") });
    const result = await tryMake(job, repository, ["-j2", "tfgen", "GOBUILDARGS=-v"], onLine);
    if (!result.ok) throw stepFailure("make tfgen", result);
  });
  await job.step("Building the plugin and generating the SDKs", () =>
    make(job, repository, "provider", "generate_sdks"),
  );
}

export async function compileSdks(
  job: Job,
  repository: Buildable,
  { name, languages }: Manifest,
  skipCompile = false,
): Promise<BuildResult> {
  const compile = async (language: Language): Promise<SdkResult> => {
    const problem = skipCompile ? "--skip-compile was given." : await sdkToolProblem(job, language);
    if (problem) return { language, compiled: false, reason: problem };
    const result = await tryMake(job, repository, [`build_${language}`]);
    if (result.ok) return { language, compiled: true };
    if (!REGISTRY_UNREACHABLE.test(result.output)) throw stepFailure(`make build_${language}`, result);
    return { language, compiled: false, reason: "its package registry cannot be reached." };
  };
  const compileAll = (): Promise<SdkResult[]> => allOrFirstFailure(languages.map(compile));
  const sdks = await (skipCompile ? compileAll() : job.step("Compiling the SDKs", compileAll));
  return { schema: schemaPath(name), plugin: `bin/pulumi-resource-${name}`, sdks };
}

/** Waits for all, even after a failure, so that nothing still writes to the repository. */
async function allOrFirstFailure<T>(work: Promise<T>[]): Promise<T[]> {
  await Promise.allSettled(work);
  return Promise.all(work);
}
