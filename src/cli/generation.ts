import { editHandWrittenGo } from "../adopt/hand-written-go.js";
import { editGoMod } from "../build/go.js";
import { readDocumentSchemas } from "../manifest/document-schemas.js";
import { describeGoModule, goModEdits, goModuleOf, modulePathOf } from "../manifest/go-module.js";
import type { Manifest } from "../manifest/manifest.js";
import type { Outline } from "../manifest/outline.js";
import { stateFiles, type State } from "../manifest/state.js";
import { mapProvider } from "../mapping/map-provider.js";
import { publishedNamesOf } from "../mapping/names/package-names.js";
import type { Mapping } from "../mapping/types.js";
import { renderRepository } from "../render/render-repository.js";
import { InputError } from "../support/errors.js";
import type { Job } from "../support/job.js";
import { filesBelow, toBytes, toText } from "../workspace/disk.js";
import { mergeFiles, unmanagedMatcher, type Draft } from "../workspace/plan.js";
import { renameProvider } from "../workspace/rename.js";
import { builtFolders, dropSdk } from "../workspace/sdk-files.js";
import type { Change } from "../workspace/workspace.js";

export const GO_MOD = "provider/go.mod";
export const GO_SUM = "provider/go.sum";

/** What is known of the last generation. A new repository has only the go.mod that the probe resolved. */
export type Previous = Pick<State, "goModule"> & Partial<State>;

export interface Generation {
  mapping: Mapping;
  state: State;
  /** The edits that provider/go.mod needs. Making them takes Go; knowing them does not. */
  goModEdits: string[];
  /** Those edits as a change, to show in a diff. */
  goModChange: Change[];
  conflicts: string[];
  kept: string[];
  notes: string[];
  /** What the build left behind for a language or a name that is gone. */
  staleBuilds: string[];
}

/** A default package name follows the owner and the name, and to a registry another name is another package. */
function renamedPackages(before: State["packages"] = {}, after: State["packages"]): string[] {
  return Object.entries(after).flatMap(([language, name]) =>
    (before[language] ?? name) === name
      ? []
      : [`The package ${before[language]} becomes ${name}. To keep its name, set packages.${language} in bridge.yaml.`],
  );
}

/**
 * Maps the upstream, renders the repository and merges it into the draft. Needs neither Go nor the network.
 * The JSON Schema files of a manifest from another folder are copied into the draft.
 */
export async function generate(
  job: Job,
  draft: Draft,
  manifest: Manifest,
  outline: Outline,
  previous: Previous,
  manifestFolder = draft.root,
): Promise<Generation> {
  const { name, languages } = manifest;
  const schemas = readDocumentSchemas(manifest, manifestFolder);
  if (manifestFolder !== draft.root) for (const { path, text } of schemas.values()) draft.writeText(path, text);
  const mapping = mapProvider(manifest, outline, previous.names, schemas);
  const { adoption, makefile = "Makefile" } = previous;
  const files = renderRepository(manifest, outline, mapping, { adoption, makefile });
  const isUnmanaged = unmanagedMatcher(manifest.unmanaged);

  const formerName = previous.name ?? name;
  let base = previous.base ?? new Map<string, string | null>();
  if (formerName !== name) base = renameProvider(draft, base, formerName, name);
  const merged = await mergeFiles(job, draft, base, files, isUnmanaged);
  const dropped = (previous.languages ?? []).filter((language) => !languages.includes(language));
  const keptInSdks = dropped.flatMap((language) => dropSdk(draft, language, isUnmanaged));

  // An adopted provider has its own way to reach an internal constructor.
  const wanted = goModuleOf(modulePathOf(manifest, "provider"), adoption ? { ...outline, shims: [] } : outline);
  const goModule = isUnmanaged(GO_MOD) ? previous.goModule : wanted;
  const edits = goModEdits(previous.goModule, goModule);
  const packages = publishedNamesOf(manifest);
  const isSpared = (folder: string): boolean => filesBelow(draft.root, folder).some(isUnmanaged);
  const [before, after] = [previous.goModule, goModule].map((module) => toBytes(describeGoModule(module)));
  return {
    mapping,
    state: {
      name,
      languages,
      goModule,
      packages,
      retired: merged.kept,
      adoption,
      makefile,
      outline,
      names: mapping.given,
      base: merged.base,
    },
    goModEdits: edits,
    goModChange: edits.length > 0 ? [{ path: GO_MOD, before, after }] : [],
    conflicts: merged.conflicts,
    kept: [...merged.kept.filter((path) => !previous.retired?.includes(path)), ...keptInSdks],
    notes: renamedPackages(previous.packages, packages),
    staleBuilds: [
      ...dropped.flatMap(builtFolders).filter((folder) => !isSpared(folder)),
      ...(formerName === name ? [] : [`bin/pulumi-resource-${formerName}`, `bin/pulumi-tfgen-${formerName}`]),
    ],
  };
}

/** Adds go.mod and .bridge/ to the draft, which is then ready to be written. */
export async function completeDraft(job: Job, draft: Draft, generation: Generation): Promise<void> {
  if (generation.goModEdits.length > 0) {
    const goMod = draft.read(GO_MOD);
    if (goMod === undefined) throw new InputError(`${GO_MOD} is missing. Restore it from git.`);
    draft.writeText(GO_MOD, await editGoMod(job, toText(goMod), generation.goModEdits));
  }
  for (const [path, content] of stateFiles(generation.state)) draft.writeText(path, content);
}

/** Makes an adopted provider's own code call ours. It is put off until something in ours has to take effect. */
export async function connectAdopted(job: Job, draft: Draft, { state }: Generation): Promise<void> {
  if (state.adoption) await editHandWrittenGo(job, draft, ["hook", "imports"]);
}
