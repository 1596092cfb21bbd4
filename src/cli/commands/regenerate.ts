import { requireTools } from "../../build/tools.js";
import { TOOL_NAME } from "../../support/assets.js";
import { InputError } from "../../support/errors.js";
import type { Job } from "../../support/job.js";
import { Draft } from "../../workspace/plan.js";
import { readNote, Workspace } from "../../workspace/workspace.js";
import { build, BUILD_PENDING, buildLines, type BuildingOptions } from "../building.js";
import { changeLines, mergeLines, summarize, unifiedDiff } from "../changes.js";
import { completeDraft, connectAdopted, generate, type Generation } from "../generation.js";
import { documentNoticeLines, section } from "../provider-summary.js";
import { loadRepository, repositoryRoot, type Repository, type RepositoryOptions } from "../repository.js";
import type { Context, Outcome } from "../run-command.js";
import { upstreamIsAsRecorded } from "../upstream-choice.js";

export interface RegenerateOptions extends RepositoryOptions, BuildingOptions {
  check?: boolean;
}

export async function draftRegeneration(
  job: Job,
  root: string,
): Promise<Repository & { draft: Draft; generation: Generation }> {
  const repository = loadRepository(root);
  const { file, manifest, state } = repository;
  if (!upstreamIsAsRecorded(root, manifest, state.outline)) {
    throw new InputError(
      `bridge.yaml names another upstream or bridge than the repository was made from. Run ${TOOL_NAME} upgrade to move to it.`,
    );
  }
  const draft = new Draft(root);
  return {
    ...repository,
    draft,
    generation: await file.placingErrors(() => generate(job, draft, manifest, state.outline, state)),
  };
}

async function preview(job: Job, root: string, failOnDrift: boolean): Promise<Outcome> {
  const { draft, generation } = await draftRegeneration(job, root);
  const { conflicts, kept, notes } = generation;
  const changes = [...draft.changes(), ...generation.goModChange];
  const diff = unifiedDiff(changes);
  const documentNotices = generation.mapping.documents?.notices ?? [];
  const verdict = diff
    ? [diff, `Run ${TOOL_NAME} regenerate to apply this.`]
    : conflicts.length > 0
      ? []
      : ["Up to date."];
  return {
    exitCode: failOnDrift && (diff !== "" || conflicts.length > 0) ? 1 : 0,
    data: { changes: summarize(changes), conflicts, kept, notes, diff, documentNotices },
    lines: [
      ...verdict,
      ...documentNoticeLines(documentNotices),
      ...section("Notes:", notes),
      ...mergeLines(generation),
    ],
  };
}

async function apply(job: Job, workspace: Workspace, options: RegenerateOptions): Promise<Outcome> {
  const { manifest, draft, generation } = await draftRegeneration(job, workspace.root);
  const { conflicts, kept, notes } = generation;
  const isStale = summarize([...draft.changes(), ...generation.goModChange]).length > 0;
  const isPending = isStale || readNote(workspace.root, BUILD_PENDING) !== undefined;
  const builds = isPending && conflicts.length === 0 && !options.skipBuild;
  if (builds || generation.goModEdits.length > 0) await requireTools(job, builds ? ["go", "make"] : ["go"]);

  await completeDraft(job, draft, generation);
  if (isStale) await connectAdopted(job, draft, generation);
  if (isStale) workspace.writeNote(BUILD_PENDING, "yes");
  for (const path of generation.staleBuilds) workspace.removeBuilt(path);
  workspace.apply(draft.changes());
  const built = builds ? await build(job, workspace.root, manifest, options) : undefined;
  if (built) workspace.writeNote(BUILD_PENDING, undefined);

  const written = new Map([...workspace.recovered, ...draft.changes()].map((change) => [change.path, change]));
  const changes = summarize([...written.values()]);
  const documentNotices = generation.mapping.documents?.notices ?? [];
  return {
    exitCode: conflicts.length > 0 ? 1 : 0,
    data: { changes, conflicts, kept, notes, documentNotices, build: built ?? null },
    lines: [
      ...(changes.length > 0 ? ["Regenerated:", ...changeLines(changes)] : conflicts.length > 0 ? [] : ["Up to date."]),
      ...(isPending && conflicts.length === 0 ? ["", ...buildLines(built)] : []),
      ...documentNoticeLines(documentNotices),
      ...section("Notes:", notes),
      ...mergeLines(generation),
    ],
  };
}

export function regenerate({ job }: Context, options: RegenerateOptions): Promise<Outcome> {
  const root = repositoryRoot(options);
  if (options.check || options.dryRun) return preview(job, root, options.check === true);
  return Workspace.open(job, root, (workspace) => apply(job, workspace, options));
}
