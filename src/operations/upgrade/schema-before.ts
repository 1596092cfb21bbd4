import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { schemaPath } from "../../manifest/manifest.js";
import { STATE_FILES } from "../../manifest/state.js";
import type { Workspace } from "../../repository/apply.js";
import { Draft } from "../../repository/changes.js";
import { headOf } from "../../repository/journal.js";
import { readNote, writeNote } from "../../repository/notes.js";
import { MAX_SCHEMA_BYTES } from "../../schema/package-schema.js";
import { readText } from "../../support/read-text.js";

/** The schema that an upgrade's report is measured against. */
export interface SchemaBefore {
  /** Absent when the repository has never been built. */
  text?: string;
  /** Whether it was noted by an upgrade that has yet to finish. */
  isNoted: boolean;
}

/** Tells a tree from those that a reset or another branch gives. */
async function keyOf({ job, root }: Workspace, tree: Draft): Promise<string> {
  const marks = [await headOf(job, root), tree.readText(STATE_FILES.outline)];
  return createHash("sha256").update(JSON.stringify(marks)).digest("hex");
}

export async function findSchemaBefore(workspace: Workspace, name: string): Promise<SchemaBefore> {
  const { root } = workspace;
  const [noted, key] = [readNote(root, "schemaBefore"), readNote(root, "schemaBeforeKey")];
  // The first release noted no key.
  if (noted && (key === undefined || key === (await keyOf(workspace, new Draft(root))))) {
    return { text: noted, isNoted: true };
  }
  const path = join(root, schemaPath(name));
  return { text: existsSync(path) ? readText(path, MAX_SCHEMA_BYTES) : undefined, isNoted: false };
}

/** Keeps the schema for a run that finds the repository as the draft has it. Returns what takes that back. */
export async function noteSchemaBefore(
  workspace: Workspace,
  text: string | undefined,
  draft: Draft,
): Promise<() => void> {
  const { root } = workspace;
  const earlier = [readNote(root, "schemaBefore"), readNote(root, "schemaBeforeKey")];
  setSchemaBefore(root, text, text && (await keyOf(workspace, draft)));
  return () => setSchemaBefore(root, ...earlier);
}

export function setSchemaBefore(root: string, text?: string, key?: string): void {
  writeNote(root, "schemaBeforeKey", key);
  writeNote(root, "schemaBefore", text);
}
