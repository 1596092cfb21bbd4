import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { readPublished } from "../adopt/published.js";
import { requireTools } from "../build/tools.js";
import { MANIFEST_FILE } from "../manifest/manifest-file.js";
import { schemaPath } from "../manifest/manifest.js";
import { apply, inWorkspace, type BuildRequest, type Workspace } from "../repository/apply.js";
import { GO_MOD } from "../repository/built-files.js";
import { summarize, type Change, type ChangeSummary } from "../repository/changes.js";
import type { RepositoryRequest } from "../repository/load.js";
import { planRegeneration } from "../repository/plan.js";
import { trialSchema } from "../repository/trial-schema.js";
import { compareSchemas, type SchemaChange } from "../schema/compare.js";
import { readPackageSchema } from "../schema/package-schema.js";
import { TOOL_NAME } from "../support/assets.js";
import { InputError } from "../support/errors.js";
import { withJob, type JobRequest } from "../support/job.js";
import { realPath } from "../support/real-path.js";
import type { UpstreamRequest } from "../upstream/choice.js";
import { planAdoption } from "./adopt/plan-adoption.js";
import { openChoices } from "./open-choices.js";
import { localUpstreamNote } from "./provider-summary.js";

export type AdoptRequest = JobRequest & RepositoryRequest & UpstreamRequest & Omit<BuildRequest, "skipCompile">;

interface Adopted {
  name: string;
  dryRun: boolean;
  changes: ChangeSummary[];
  leftAlone: string[];
  /** What the next build would break for the provider's users. Null with skipBuild. */
  breaking: SchemaChange[] | null;
}

/** `resumed` stands alone: the run has only finished the writes of one that was cut short. */
export type AdoptResult = { ok: boolean; notes: string[] } & (Adopted | { resumed: true });

/** What is at the top of the repository and of provider/, and is not among the changes. */
function leftAlone(root: string, changes: ChangeSummary[]): string[] {
  const entries = (folder: string): string[] =>
    readdirSync(join(root, folder), { withFileTypes: true }).map(
      (entry) => `${folder}${entry.name}${entry.isDirectory() ? "/" : ""}`,
    );
  const opened = [".git/", ".bridge/", "provider/", "provider/cmd/", "provider/cmd/generate-sdks/"];
  return ["", "provider/", "provider/cmd/"]
    .flatMap(entries)
    .filter(
      (path) =>
        !opened.includes(path) &&
        !changes.some(
          ({ path: change }) => change === path || (path.startsWith("provider/") && change.startsWith(path)),
        ),
    );
}

/** Nothing is built, and go.mod is the owner's to tidy unless we have changed it. */
function stepsFor(changes: Change[]): { skipBuild: boolean; tidy: boolean } {
  return { skipBuild: true, tidy: changes.some(({ path }) => path === GO_MOD) };
}

async function takeOver(workspace: Workspace, request: AdoptRequest): Promise<AdoptResult> {
  const { job, root, pending } = workspace;
  const { dryRun = false, skipBuild } = request;
  if (pending && !dryRun) {
    await apply(workspace, await planRegeneration(job, root), stepsFor(pending.changes));
    return { ok: true, resumed: true, notes: workspace.notes };
  }
  if (existsSync(join(root, MANIFEST_FILE))) {
    throw new InputError(`${root} has a ${MANIFEST_FILE} already. Run ${TOOL_NAME} regenerate or upgrade there.`);
  }
  const published = readPublished(root);
  await requireTools(job, ["go", "git", ...(skipBuild ? [] : ["make" as const])]);

  const plan = await planAdoption(job, root, published, request);
  if (plan.conflicts.length > 0) {
    throw new InputError(`Adopting would write over ${plan.conflicts.join(", ")}. Rename that first.`);
  }
  const { name } = plan.manifest;
  const breaking = skipBuild
    ? null
    : compareSchemas(readPackageSchema(join(root, schemaPath(name))), await trialSchema(job, plan)).breaking;
  if (!dryRun) await apply(workspace, plan, stepsFor(plan.draft.changes()));

  const changes = summarize(plan.draft.changes());
  const notes = [
    ...workspace.notes,
    ...plan.notes,
    ...localUpstreamNote(plan),
    ...openChoices(plan),
    breaking
      ? `The schema was generated in a copy and compared with the published one: ${breaking.length} breaking changes.`
      : "The schema was not compared with the published one, because of --skip-build.",
    `regenerate and upgrade build with: make -f ${plan.state.makefile}`,
  ];
  return { ok: true, name, dryRun, changes, leftAlone: leftAlone(root, changes), breaking, notes };
}

/** Takes over a provider that was bridged by hand, and keeps its published names. */
export function adopt(request: AdoptRequest = {}): Promise<AdoptResult> {
  return withJob(request, (job) => {
    const root = realPath(request.directory ?? ".");
    // A folder that is no provider is refused by reading it, and gets no lock.
    const dryRun = request.dryRun || !existsSync(join(root, GO_MOD));
    return inWorkspace(job, root, { command: "adopt", dryRun }, (workspace) => takeOver(workspace, request));
  });
}
