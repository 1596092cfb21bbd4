import { existsSync } from "node:fs";
import { join } from "node:path";
import { MANIFEST_FILE, ManifestFile } from "../manifest/manifest-file.js";
import type { Manifest } from "../manifest/manifest.js";
import { parseStatePart, RESTORE_STATE, STATE_FILES, type State, type StateParts } from "../manifest/state.js";
import { TOOL_NAME } from "../support/assets.js";
import { InputError, NewerFormat } from "../support/errors.js";
import type { Job } from "../support/job.js";
import { realPath } from "../support/real-path.js";
import { upstreamIsAsRecorded } from "../upstream/choice.js";
import { mergedCommits, versionsAt } from "./after-merge/branches.js";
import { joinedNames, joinedSummary, type Several } from "./after-merge/joined-state.js";
import type { Unmerged } from "./after-merge/mend-built-files.js";
import { builtFiles, GO_MOD, GO_SUM } from "./built-files.js";
import type { Draft } from "./changes.js";
import { plain, readBytes, toText, WORK_FOLDER } from "./disk.js";
import { unmanagedMatcher } from "./merge-files.js";
import { hasMarkers, hasOwnMarkers, sidesOf } from "./merge-text.js";

export interface RepositoryRequest {
  /** The provider's repository. The default is the current folder. */
  directory?: string;
}

/** What is known of the last generation. After a git merge, each branch has its own base. */
export interface History extends Omit<State, "base"> {
  bases: State["base"][];
  /** Set when there are markers in files that are not merged with the user's edits. */
  unmerged?: Unmerged;
}

export interface Repository {
  file: ManifestFile;
  manifest: Manifest;
  history: History;
}

export function hasState(root: string): boolean {
  return existsSync(join(root, STATE_FILES.state));
}

export function repositoryRoot({ directory = "." }: RepositoryRequest): string {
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

/** One file of .bridge/ in every version that can be read: as it is, as the commits have it, and as its markers show. */
async function readVersions<Part extends keyof StateParts>(
  job: Job,
  draft: Draft,
  commits: string[],
  part: Part,
): Promise<Several<StateParts[Part]>> {
  const path = STATE_FILES[part];
  const bytes = draft.read(path);
  if (bytes === undefined) throw new InputError(`${path} is missing. ${RESTORE_STATE}`);
  const [sides, committed] = [sidesOf(plain(bytes)).map(toText), await versionsAt(job, draft.root, commits, path)];
  const texts = sides.length === 1 ? [...sides, ...committed] : [...committed, ...sides];
  let failure: unknown;
  const versions = texts.flatMap((text) => {
    try {
      return [parseStatePart(part, text)];
    } catch (error) {
      if (error instanceof NewerFormat) throw error;
      failure ??= error;
      return [];
    }
  });
  if (versions.length === 0) throw failure;
  return versions as Several<StateParts[Part]>;
}

/** Reads bridge.yaml and .bridge/, whatever a git merge has left in the second. */
export async function loadRepository(job: Job, draft: Draft): Promise<Repository> {
  const { root } = draft;
  const file = readManifestFile(root);
  const manifest = file.manifest();
  const isUnmanaged = unmanagedMatcher(manifest.unmanaged);
  const isMarked = (path: string): boolean => {
    const bytes = readBytes(root, path);
    return bytes !== undefined && hasMarkers(bytes) && !hasOwnMarkers(bytes);
  };

  const markedState = Object.values(STATE_FILES).filter((path) => hasMarkers(draft.read(path)));
  const markedBuilt = [GO_MOD, GO_SUM, ...builtFiles(root, manifest.name, isUnmanaged)].filter(
    (path) => !isUnmanaged(path) && isMarked(path),
  );
  const plainBases = markedState.length > 0 ? undefined : await readVersions(job, draft, [], "base");
  const markedOthers = [...(plainBases?.[0].keys() ?? [])].filter((path) => !isUnmanaged(path) && isMarked(path));
  const commits = await mergedCommits(job, root, [...markedState, ...markedBuilt, ...markedOthers]);

  const summary = joinedSummary(await readVersions(job, draft, commits, "state"), manifest.name);
  const outlines = await readVersions(job, draft, commits, "outline");
  const bases = (commits.length === 0 && plainBases) || (await readVersions(job, draft, commits, "base"));
  const history: History = {
    ...summary,
    makefile: summary.makefile ?? (bases[0].has("bridge.mk") ? "bridge.mk" : "Makefile"),
    outline: outlines.find((outline) => upstreamIsAsRecorded(root, manifest, outline)) ?? outlines[0],
    names: joinedNames(await readVersions(job, draft, commits, "names")),
    bases,
    unmerged: markedBuilt.length > 0 ? { commits, builtFiles: markedBuilt } : undefined,
  };
  return { file, manifest, history };
}
