import { existsSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { stepFailure } from "../build/failures.js";
import type { Preparation } from "../manifest/outline.js";
import { InputError } from "../support/errors.js";
import type { Job } from "../support/job.js";
import type { Pin } from "./pin.js";
import { prepare } from "./prepare.js";

/** The two layouts of a provider's docs: where each stands in its source, and the folders in it. */
const LAYOUTS = { docs: ["resources", "data-sources", "functions"], "website/docs": ["r", "d", "functions"] };

function hasPages(folder: string, kinds: string[]): boolean {
  return kinds.some((kind) => existsSync(join(folder, kind)));
}

/** The upstream's docs: those in the folder that was given, or else its source's, or else none. */
export async function findDocs(
  job: Job,
  given: string | undefined,
  pin?: Pin,
): Promise<{ folder: string; preparation: Preparation }> {
  const layouts = Object.entries(LAYOUTS);
  if (given === undefined) {
    if (!pin) return { folder: job.scratch("docs"), preparation: {} };
    const hasDocs = (folder: string): boolean => layouts.some(([place, kinds]) => hasPages(join(folder, place), kinds));
    const folder = [pin.dir, pin.root].find(hasDocs) ?? pin.dir;
    return { folder, preparation: { docsRoot: relative(pin.dir, folder).replaceAll(sep, "/") || undefined } };
  }
  const candidates = layouts.flatMap(([docsRoot, kinds]) =>
    [join(given, docsRoot), given].map((docs) => ({ docs, docsRoot, kinds })),
  );
  const { docs, docsRoot } = candidates.find(({ docs, kinds }) => hasPages(docs, kinds.slice(0, 2))) ?? {};
  if (docs === undefined) {
    throw new InputError(
      `${given} holds no docs of a provider. Give --upstream-docs the folder that has resources/ or r/ in it.`,
    );
  }
  const result = await prepare(job, { docs, docsRoot }, ["docs"]);
  if (!result.ok) throw stepFailure(`Reading ${given}`, result);
  return { folder: result.stdout.replace(/\n$/, ""), preparation: { docs, docsRoot } };
}
