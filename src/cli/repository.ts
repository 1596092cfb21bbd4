import { existsSync } from "node:fs";
import { join } from "node:path";
import { MANIFEST_FILE, ManifestFile } from "../manifest/manifest-file.js";
import type { Manifest } from "../manifest/manifest.js";
import { hasState, readState, type State } from "../manifest/state.js";
import { TOOL_NAME } from "../support/assets.js";
import { InputError } from "../support/errors.js";
import { realPath } from "../support/real-path.js";
import { WORK_FOLDER } from "../workspace/workspace.js";

export interface RepositoryOptions {
  directory?: string;
}

export interface Repository {
  file: ManifestFile;
  manifest: Manifest;
  state: State;
}

/** The folder of the repository that a command works on. */
export function repositoryRoot({ directory = "." }: RepositoryOptions): string {
  const root = realPath(directory);
  if (existsSync(join(root, MANIFEST_FILE)) || existsSync(join(root, WORK_FOLDER))) return root;
  throw new InputError(
    `${root} has no ${MANIFEST_FILE}. Run this in a provider's repository, or name one with -C. ` +
      `For a provider that was bridged by hand, run ${TOOL_NAME} adopt first.`,
  );
}

export function readManifestFile(root: string): ManifestFile {
  return ManifestFile.read(join(root, MANIFEST_FILE), MANIFEST_FILE);
}

export function loadRepository(root: string): Repository {
  const file = readManifestFile(root);
  const manifest = file.manifest();
  if (!hasState(root)) {
    throw new InputError(
      `${root} has no .bridge/state.json, which holds the base of the merge. Restore .bridge/ from git.`,
    );
  }
  return { file, manifest, state: readState(root) };
}
