import { existsSync } from "node:fs";
import { basename, join, relative } from "node:path";
import { linesThatMatter, stepFailure } from "../build/failures.js";
import { readGoMod } from "../build/go.js";
import { PATCHED_FOLDER, type Preparation } from "../manifest/outline.js";
import { InputError, StepError } from "../support/errors.js";
import type { Job } from "../support/job.js";
import type { Pin } from "./pin.js";
import { prepare } from "./prepare.js";

interface Patched {
  pin: Pin;
  /** Without those that the upstream has taken in. */
  patches?: string[];
  notes: string[];
}

/** Applies the patches to a copy of the source. */
export async function applyPatches(job: Job, pin: Pin, source: Preparation, patches: string[] = []): Promise<Patched> {
  if (patches.length === 0) return { pin, notes: [] };
  const absent = patches.find((patch) => !existsSync(patch));
  if (absent) throw new InputError(`${absent} does not exist. Correct upstream.patches in bridge.yaml.`);

  const result = await prepare(job, { ...source, patches }, ["source"], pin.remote?.env);
  const { takenIn = [], failed = [] } = JSON.parse(result.stdout || "{}") as { takenIn?: string[]; failed?: string[] };
  const names = (paths: string[]): string => paths.map((path) => basename(path)).join(", ");
  const has = `The upstream has taken in ${names(takenIn)}`;
  if (failed.length > 0) {
    const lines = [
      `These patches no longer apply to the upstream${pin.version ? ` at ${pin.version}` : ""}: ${names(failed)}`,
      linesThatMatter(result.output.replace(result.stdout, "")),
      ...(takenIn.length > 0 ? [`${has}.`] : []),
      "Make them again from that version, or take them out of upstream.patches in bridge.yaml.",
    ];
    throw new StepError(lines.join("\n"));
  }
  if (!result.ok) throw stepFailure("Patching the upstream", result);

  const notes = takenIn.length > 0 ? [`${has}, which bridge.yaml no longer lists and you may delete.`] : [];
  const left = patches.filter((patch) => !takenIn.includes(patch));
  if (left.length === 0) return { pin, notes };
  const root = join(result.folder, PATCHED_FOLDER);
  const dir = join(root, relative(pin.root, pin.dir));
  return {
    pin: { ...pin, root, dir, isPatched: true, goMod: await readGoMod(job, join(dir, "go.mod")) },
    patches: left,
    notes,
  };
}
