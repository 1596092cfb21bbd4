import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { assetPath } from "../support/assets.js";
import type { Job, RunOptions, RunResult } from "../support/job.js";
import { causeOf, stepFailure } from "./failures.js";

/**
 * The settings of the generated Makefile, so that each package is compiled once for the probe, tfgen and the
 * plugin. They also override a GOFLAGS=-mod=vendor or a workspace around the target.
 */
export const GO_ENV = {
  CGO_ENABLED: "0",
  GOFLAGS: "-trimpath -buildvcs=false -gcflags=all=-dwarf=false",
  GOWORK: "off",
  GIT_TERMINAL_PROMPT: "0",
};

export const STRIP = "-ldflags=-s -w";

export function tryGo(job: Job, args: string[], options: RunOptions): Promise<RunResult> {
  return job.run("go", args, { ...options, env: { ...GO_ENV, ...options.env } });
}

/** Runs go and returns what it printed, or explains its failure. */
export async function go(job: Job, args: string[], options: RunOptions): Promise<string> {
  const result = await tryGo(job, args, options);
  if (!result.ok) throw stepFailure(job, `go ${args.slice(0, args[0] === "mod" ? 2 : 1).join(" ")}`, result);
  return result.stdout;
}

/**
 * With -e, because the tests of an old upstream's dependencies may import packages that no longer exist. That also
 * lets Go drop a module that it merely failed to download, in which case the files are put back.
 */
export async function tidy(job: Job, cwd: string): Promise<void> {
  const files = ["go.mod", "go.sum"].map((name) => join(cwd, name)).filter((file) => existsSync(file));
  const saved = files.map((file) => [file, readFileSync(file)] as const);
  const result = await tryGo(job, ["mod", "tidy", "-e"], { cwd });
  const hasLostPackages = async (): Promise<boolean> => {
    const lost = await tryGo(job, ["list", "-e", "-deps", "-f", "{{if not .Dir}}{{.ImportPath}}{{end}}", "./..."], {
      cwd,
    });
    return !lost.ok || lost.stdout.trim() !== "";
  };
  if (result.ok && !(causeOf(result.output) && (await hasLostPackages()))) return;
  for (const [file, content] of saved) if (!content.equals(readFileSync(file))) writeFileSync(file, content);
  throw stepFailure(job, "go mod tidy", result);
}

/** Compiles one of this package's Go programs, and returns the path of the executable. */
export async function buildOwnProgram(job: Job, name: string): Promise<string> {
  const program = join(job.scratch(name), `${name}.exe`);
  await go(job, ["build", STRIP, "-o", program, "."], { cwd: assetPath("go", name) });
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

export function requiredVersions(file: GoModFile): Map<string, string> {
  return new Map((file.Require ?? []).map(({ Path, Version }) => [Path, Version]));
}
