import { readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { GO_BUILD_ENV } from "../languages/go.js";
import { assetPath } from "../support/assets.js";
import type { Job } from "../support/job.js";
import type { RunOptions, RunResult } from "../support/run.js";
import { causeOf, stepFailure } from "./failures.js";

export const GO_ENV = { ...GO_BUILD_ENV, GIT_TERMINAL_PROMPT: "0" };

export const STRIP = "-ldflags=-s -w";

/** Go downloads as many modules at once as it has processors, though it only waits for them. */
export const MANY_DOWNLOADS = { GOMAXPROCS: "32" };

export function tryGo(job: Job, args: string[], options: RunOptions): Promise<RunResult> {
  const downloads = args[0] === "mod" || args[0] === "list";
  return job.run("go", args, { ...options, env: { ...GO_ENV, ...(downloads && MANY_DOWNLOADS), ...options.env } });
}

/** Runs go and returns what it printed, or explains its failure. */
export async function go(job: Job, args: string[], options: RunOptions): Promise<string> {
  const result = await tryGo(job, args, options);
  if (!result.ok) throw stepFailure(`go ${args.slice(0, args[0] === "mod" ? 2 : 1).join(" ")}`, result);
  return result.stdout;
}

export interface ModuleFiles {
  mod: string;
  sum: string;
}

/**
 * The go.mod and go.sum of the module in `cwd`, tidied in a copy. With -e, because the tests of an old upstream's
 * dependencies may import packages that no longer exist. That also lets Go drop a module that it merely failed to
 * download, which counts as a failure here.
 */
export async function tidied(job: Job, cwd: string, { mod, sum }: ModuleFiles): Promise<ModuleFiles> {
  const copy = join(job.scratch("tidy"), "go");
  writeFileSync(`${copy}.mod`, mod);
  writeFileSync(`${copy}.sum`, sum);
  const modfile = `-modfile=${copy}.mod`;
  const result = await tryGo(job, ["mod", "tidy", modfile, "-e"], { cwd });
  const hasLostPackages = async (): Promise<boolean> => {
    const args = ["list", modfile, "-e", "-deps", "-f", "{{if not .Dir}}{{.ImportPath}}{{end}}", "./..."];
    const lost = await tryGo(job, args, { cwd });
    return !lost.ok || lost.stdout.trim() !== "";
  };
  if (!result.ok || (causeOf(result.output) && (await hasLostPackages()))) throw stepFailure("go mod tidy", result);
  return { mod: readFileSync(`${copy}.mod`, "utf8"), sum: readFileSync(`${copy}.sum`, "utf8") };
}

/** Compiles one of this package's Go programs, and returns the path of the executable. */
export async function buildOwnProgram(job: Job, folder: string): Promise<string> {
  const program = join(job.scratch("own"), `${basename(folder)}.exe`);
  await go(job, ["build", STRIP, "-o", program, "."], { cwd: assetPath(folder) });
  return program;
}

interface ModuleVersion {
  Path: string;
  Version?: string;
}

export interface GoModFile {
  Module: { Path: string };
  Go?: string;
  Require?: (Required<ModuleVersion> & { Indirect?: boolean })[] | null;
  Replace?: { Old: ModuleVersion; New: ModuleVersion }[] | null;
}

export async function readGoMod(job: Job, path: string): Promise<GoModFile> {
  return JSON.parse(await go(job, ["mod", "edit", "-json", path], { cwd: job.scratch("go") })) as GoModFile;
}

/** The text of a go.mod after `go mod edit` with these flags. */
export async function editGoMod(job: Job, text: string, flags: string[]): Promise<string> {
  const cwd = job.scratch("edit");
  writeFileSync(join(cwd, "edited.mod"), text);
  return go(job, ["mod", "edit", "-print", ...flags, "edited.mod"], { cwd });
}

export async function parseGoMod(job: Job, text: string): Promise<GoModFile> {
  const path = join(job.scratch("read"), "go.mod");
  writeFileSync(path, text);
  return readGoMod(job, path);
}

export function requiredVersions(file: GoModFile): Map<string, string> {
  return new Map((file.Require ?? []).map(({ Path, Version }) => [Path, Version]));
}
