import { readHandWrittenGo } from "../adopt/hand-written-go.js";
import { editGoMod } from "../build/go.js";
import { readDocumentSchemas } from "../manifest/document-schemas.js";
import { SHARED_COPY, sharedCopy } from "../manifest/extends.js";
import { describeGoModule, goModEdits, goModuleOf, modulePathOf } from "../manifest/go-module.js";
import type { Manifest } from "../manifest/manifest.js";
import type { Outline } from "../manifest/outline.js";
import { stateFiles, type State } from "../manifest/state.js";
import { mapProvider } from "../mapping/map-provider.js";
import { publishedNamesOf } from "../mapping/names/package-names.js";
import type { Mapping } from "../mapping/types.js";
import { renderRepository } from "../render/render-repository.js";
import { TOOL_NAME } from "../support/assets.js";
import { InputError, ProgramFailed, withLines } from "../support/errors.js";
import type { Job } from "../support/job.js";
import { upstreamIsAsRecorded } from "../upstream/choice.js";
import { mendBuiltFiles } from "./after-merge/mend-built-files.js";
import { builtFolders, dropSdk, GO_MOD } from "./built-files.js";
import { Draft, type Change } from "./changes.js";
import { filesBelow, toBytes } from "./disk.js";
import { loadRepository, type History } from "./load.js";
import { mergeFiles, unmanagedMatcher } from "./merge-files.js";
import { renameProvider } from "./rename.js";

/** The repository as it would be, with what was decided on the way. */
export interface Plan {
  draft: Draft;
  manifest: Manifest;
  mapping: Mapping;
  state: State;
  /** The edits that provider/go.mod needs. Making them takes Go; knowing them does not. */
  goModEdits: string[];
  /** The draft's changes, and those edits as a change to our own lines. */
  preview: Change[];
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
 * A new repository has no history but the go.mod that the probe resolved. The JSON Schema files of a manifest
 * from another folder are copied into the draft.
 */
export async function generate(
  job: Job,
  draft: Draft,
  manifest: Manifest,
  outline: Outline,
  history: Pick<History, "goModule"> & Partial<History>,
  manifestFolder = draft.root,
): Promise<Plan> {
  const { name, languages } = manifest;
  const { adoption, unmerged, name: formerName = name } = history;
  const isUnmanaged = unmanagedMatcher(manifest.unmanaged);
  const schemas = readDocumentSchemas(manifest, manifestFolder);
  if (manifestFolder !== draft.root) for (const { path, text } of schemas.values()) draft.writeText(path, text);
  if (manifest.extends) draft.writeText(SHARED_COPY, sharedCopy(draft.root, manifest.extends));
  else draft.write(SHARED_COPY, undefined);
  await job.breathe();
  const mapping = mapProvider(manifest, outline, history.names, schemas);
  await job.breathe();
  const makefile = ((adoption ?? isUnmanaged("Makefile")) && history.makefile) || "Makefile";
  const files = renderRepository(manifest, outline, mapping, { adoption, makefile });
  await job.breathe();

  const unmended = unmerged ? await mendBuiltFiles(job, draft, unmerged, name, mapping) : [];
  const { bases, left } = renameProvider(draft, history.bases ?? [], [formerName, name], isUnmanaged);
  const { base, conflicts, kept } = await mergeFiles(job, draft, bases, files, isUnmanaged);
  const dropped = (history.languages ?? []).filter((language) => !languages.includes(language));
  const keptInSdks = dropped.flatMap((language) => dropSdk(draft, language, isUnmanaged));

  // An adopted provider has its own way to reach an internal constructor.
  const wanted = goModuleOf(modulePathOf(manifest, "provider"), adoption ? { ...outline, shims: [] } : outline);
  const goModule = isUnmanaged(GO_MOD) ? history.goModule : wanted;
  const edits = goModEdits(history.goModule, goModule);
  const packages = publishedNamesOf(manifest);
  const state = {
    name,
    languages,
    goModule,
    packages,
    retired: kept,
    adoption,
    makefile,
    outline,
    names: mapping.given,
    base,
  };
  for (const [path, content] of stateFiles(state)) draft.writeText(path, content);

  const [before, after] = [history.goModule, goModule].map((module) => toBytes(describeGoModule(module)));
  const leftBehind = [
    ...dropped.flatMap(builtFolders),
    ...(formerName === name ? [] : [`bin/pulumi-resource-${formerName}`, `bin/pulumi-tfgen-${formerName}`]),
  ];
  return {
    draft,
    manifest,
    mapping,
    state,
    goModEdits: edits,
    preview: [...draft.changes(), ...(edits.length > 0 ? [{ path: GO_MOD, before, after }] : [])],
    conflicts: [...new Set([...conflicts, ...unmended])],
    kept: [...new Set([...kept.filter((path) => !history.retired?.includes(path)), ...keptInSdks])],
    notes: [
      ...renamedPackages(history.packages, packages),
      ...left.map((path) => `${path} is unmanaged, so it has not moved with the provider's name. Move it yourself.`),
    ],
    staleBuilds: leftBehind.filter((path) => ![path, ...filesBelow(draft.root, path)].some(isUnmanaged)),
  };
}

/** The plan that brings a repository in line with its bridge.yaml and today's templates. */
export async function planRegeneration(job: Job, root: string): Promise<Plan> {
  const draft = new Draft(root);
  const { file, manifest, history } = await loadRepository(job, draft);
  if (!upstreamIsAsRecorded(root, manifest, history.outline)) {
    throw new InputError(
      `bridge.yaml names another upstream or bridge than the repository was made from. Run ${TOOL_NAME} upgrade to move to it.`,
    );
  }
  return file.placingErrors(() => generate(job, draft, manifest, history.outline, history));
}

/** Adds to the draft what takes Go: the edits to go.mod, and those that are asked for to an adopted provider's code. */
export async function completePlan(job: Job, plan: Plan, handWritten: ("hook" | "imports")[] = []): Promise<Plan> {
  const { draft, goModEdits: edits } = plan;
  if (edits.length > 0) {
    const goMod = draft.readText(GO_MOD);
    if (goMod === undefined) throw new InputError(`${GO_MOD} is missing. Restore it from git.`);
    const edited = await editGoMod(job, goMod, edits).catch((error: unknown) => {
      throw error instanceof ProgramFailed
        ? withLines(error, [`Correct ${GO_MOD}, and resolve any markers in it.`])
        : error;
    });
    draft.writeText(GO_MOD, edited);
  }
  if (!plan.state.adoption || handWritten.length === 0) return plan;

  const isUnmanaged = unmanagedMatcher(plan.manifest.unmanaged);
  const notes = [...plan.notes];
  for (const [file, content] of Object.entries((await readHandWrittenGo(job, draft.root, handWritten)).edited)) {
    const path = `provider/${file}`;
    if (!isUnmanaged(path)) draft.writeText(path, content);
    else
      notes.push(
        `${path} is unmanaged, so it was not changed. bridge.yaml takes effect once Provider returns WithBridgeYAML(prov).`,
      );
  }
  return { ...plan, notes };
}
