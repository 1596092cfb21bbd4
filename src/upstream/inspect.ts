import { existsSync } from "node:fs";
import { join } from "node:path";
import { buildOwnProgram } from "../build/go.js";
import { stepFailure } from "../build/failures.js";
import type { UpstreamChoice } from "../manifest/manifest.js";
import { wiringSchema, type Wiring } from "../manifest/outline.js";
import { InputError, Undecided } from "../support/errors.js";
import type { Job } from "../support/job.js";
import type { Pin } from "./pin.js";

/** Either `wiring` or `problem` is set. */
export interface Inspection {
  wiring?: Wiring;
  /** Why it cannot be linked, and the error to give if it has to be. */
  problem?: { reason: string; error: Error };
  /** The folder of the main package that serves the provider, if that can be told. */
  main?: string;
  /** The registry address that the upstream serves under. */
  address?: string;
  /** What the wiring does otherwise than that main. */
  notes: string[];
}

interface Problem {
  kind: "not-a-provider" | "several-mains" | "ambiguous" | "untraceable" | "unimportable" | "bad-override";
  message: string;
  candidates?: string[] | null;
  main?: string;
}

function explain(module: string, { kind, message, candidates }: Problem): Error {
  const found = candidates ?? [];
  if (kind === "several-mains") return new Undecided(message, "main", found);
  if (kind === "not-a-provider" && found.length === 0) {
    return new InputError(`${module} is not a Terraform provider. ${message}\nCheck the value of --upstream.`);
  }
  return new Undecided(message, "constructors", found);
}

/** Follows the upstream's `main` back to its constructors. This reads source, and runs none of it. */
export async function inspectUpstream(job: Job, pin: Pin, choice: Partial<UpstreamChoice>): Promise<Inspection> {
  const module = pin.goMod.Module.Path;
  const program = await buildOwnProgram(job, "go/inspect");
  const input = JSON.stringify({ dir: pin.dir, module, main: choice.main, constructors: choice.constructors });
  const result = await job.run(program, [], { input });
  if (!result.ok) throw stepFailure("Reading the upstream's source", result);
  const answer = JSON.parse(result.stdout) as Partial<Omit<Inspection, "problem">> & { problem?: Problem };
  const { problem, main, address, notes = [] } = answer;
  if (problem)
    return { problem: { reason: problem.message, error: explain(module, problem) }, main: problem.main, notes };

  const wiring = wiringSchema.parse(answer.wiring);
  const sdkServers = wiring.servers.filter(({ framework }) => framework !== "pf");
  if (sdkServers.length <= 1) return { wiring, main, address, notes };
  const reason = `${module} muxes ${sdkServers.length} SDK providers, and only one can be linked.`;
  return { problem: { reason, error: new Undecided(reason, "constructors", []) }, main, address, notes };
}

/**
 * A package under `internal` may be imported from anywhere under the parent of `internal`, so the shim is a module
 * named as if it lay there. When that place is itself internal, another shim reaches that one.
 */
export function shimsFor(wiring: Wiring, module: string, dir: string): string[] {
  const parentOfInternal = (path: string): string | undefined => /^(.*)\/internal(\/|$)/.exec(path)?.[1];
  const parents = wiring.imports.flatMap(({ path }) => parentOfInternal(path) ?? []);
  const shims: string[] = [];
  let parent = parents.sort((a, b) => a.length - b.length).at(-1);
  for (; parent !== undefined; parent = parentOfInternal(parent)) {
    const isTaken = existsSync(join(dir, parent.slice(module.length), "shim"));
    shims.unshift(`${parent}/${isTaken ? "pulumishim" : "shim"}`);
  }
  return shims;
}
