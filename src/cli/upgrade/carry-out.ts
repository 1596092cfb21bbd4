import { existsSync } from "node:fs";
import { join } from "node:path";
import { schemaPath } from "../../manifest/manifest.js";
import { MAX_SCHEMA_BYTES, readPackageSchema } from "../../schema/package-schema.js";
import { ExplainedError } from "../../support/errors.js";
import type { Job } from "../../support/job.js";
import { readText } from "../../support/read-text.js";
import { snapshot } from "../../workspace/snapshot.js";
import { readNote, type Workspace } from "../../workspace/workspace.js";
import { build, BUILD_PENDING } from "../building.js";
import { assess, type UpgradeOptions } from "./assess.js";
import type { Drafted } from "./draft.js";
import type { Upgraded } from "./outcome.js";

/** A note with the schema from before an upgrade that has not finished, which its report is measured against. */
const SCHEMA_BEFORE = "schema-before.json";

const NOTES = [SCHEMA_BEFORE, BUILD_PENDING];

export function isUnfinished(root: string): boolean {
  return NOTES.some((note) => readNote(root, note) !== undefined);
}

export function schemaBefore(root: string, name: string): string | undefined {
  const path = join(root, schemaPath(name));
  return readNote(root, SCHEMA_BEFORE) ?? (existsSync(path) ? readText(path, MAX_SCHEMA_BYTES) : undefined);
}

/** Writes and builds the draft. Whatever goes wrong, or is refused by a check, is undone. */
export async function carryOut(
  job: Job,
  workspace: Workspace,
  { manifest, draft, generation, notes: remarks }: Drafted,
  beforeText: string | undefined,
  options: UpgradeOptions,
): Promise<Pick<Upgraded, "built" | "assessment" | "applied">> {
  const { root } = workspace;
  const restore = snapshot(job, workspace, manifest.name, draft.changes());
  const notes = NOTES.map((name) => [name, readNote(root, name)] as const);
  const undo = (): void => {
    restore();
    for (const [name, text] of notes) workspace.writeNote(name, text);
  };
  try {
    workspace.writeNote(BUILD_PENDING, "yes");
    workspace.writeNote(SCHEMA_BEFORE, beforeText);
    workspace.apply(draft.changes());
    // make cannot see that a linked folder has changed.
    workspace.removeBuilt(".make/schema");
    if (generation.conflicts.length > 0) return { applied: true };
    const built = await build(job, root, manifest, options);
    if (!built) return { applied: true };

    const assessment = assess(beforeText, readPackageSchema(join(root, built.schema)), options);
    if (assessment.isRefused) {
      undo();
      return { assessment, applied: false };
    }
    for (const path of generation.staleBuilds) workspace.removeBuilt(path);
    for (const [name] of notes) workspace.writeNote(name, undefined);
    return { built, assessment, applied: true };
  } catch (error) {
    undo();
    if (error instanceof ExplainedError)
      error.message = [error.message, ...remarks, "The repository is as it was."].join("\n");
    throw error;
  }
}
