import { join } from "node:path";
import type { BuildResult } from "../build/build-repository.js";
import { requireTools } from "../build/tools.js";
import { schemaPath } from "../manifest/manifest.js";
import { apply, inWorkspace, type BuildRequest, type Workspace } from "../repository/apply.js";
import { summarize, unifiedDiff, type ChangeSummary } from "../repository/changes.js";
import { repositoryRoot, type RepositoryRequest } from "../repository/load.js";
import { readNote } from "../repository/notes.js";
import { completePlan, planRegeneration, type Plan } from "../repository/plan.js";
import { compareSchemas, type SchemaChange } from "../schema/compare.js";
import { parsePackageSchema, readPackageSchema, type PackageSchema } from "../schema/package-schema.js";
import { withJob, type JobRequest } from "../support/job.js";
import { openChoices } from "./open-choices.js";

export interface RegenerateRequest extends JobRequest, RepositoryRequest, BuildRequest {
  /** Like dryRun, but the result is not ok when there is anything to do. */
  check?: boolean;
}

interface Findings {
  /** Files that hold conflict markers. */
  conflicts: string[];
  /** Files that are no longer generated, and stay because they were edited. */
  kept: string[];
  notes: string[];
  documentNotices: string[];
}

export interface RegenerateResult extends Findings {
  ok: boolean;
  changes: ChangeSummary[];
  /** With check or dryRun. */
  diff?: string;
  /** With check or dryRun: a run was cut short, and the next will finish it. */
  journalPending?: boolean;
  build?: BuildResult | null;
  /** After a build: what the schema has lost for users since before the run. */
  breaking?: SchemaChange[];
  /** Files were written that have not been built. */
  buildPending?: boolean;
}

function findingsOf({ notes }: Workspace, plan?: Plan): Findings {
  return {
    conflicts: plan?.conflicts ?? [],
    kept: plan?.kept ?? [],
    notes: [...notes, ...(plan ? [...plan.notes, ...openChoices(plan)] : [])],
    documentNotices: plan?.mapping.documents?.notices ?? [],
  };
}

async function preview(workspace: Workspace, { check }: RegenerateRequest): Promise<RegenerateResult> {
  const { job, root, pending } = workspace;
  // Half-written records are no base for a plan.
  const plan = pending?.rest.length ? undefined : await planRegeneration(job, root);
  const changes = plan?.preview ?? pending?.rest ?? [];
  const [diff, findings] = [unifiedDiff(changes), findingsOf(workspace, plan)];
  const isCurrent = diff === "" && findings.conflicts.length === 0 && !pending;
  return { ok: isCurrent || !check, changes: summarize(changes), ...findings, diff, journalPending: Boolean(pending) };
}

/** A renamed provider's schema is read where the plan moves it from. One that git has left in pieces tells nothing. */
function schemaBefore(root: string, { draft, manifest }: Plan): PackageSchema | undefined {
  const text = draft.readText(schemaPath(manifest.name));
  try {
    return text === undefined ? undefined : parsePackageSchema(text, root);
  } catch {
    return undefined;
  }
}

async function write(workspace: Workspace, request: RegenerateRequest): Promise<RegenerateResult> {
  const { job, root, pending } = workspace;
  const planned = await planRegeneration(job, root);
  const isStale = summarize(planned.preview).length > 0;
  const owesBuild = isStale || readNote(root, "buildPending") !== undefined;
  const builds = owesBuild && planned.conflicts.length === 0 && !request.skipBuild;
  if (builds || planned.goModEdits.length > 0) await requireTools(job, builds ? ["go", "make"] : ["go"]);

  // An adopted provider's own code stays as it is until something in ours has to take effect.
  const plan = await completePlan(job, planned, isStale ? ["hook", "imports"] : []);
  const before = builds ? schemaBefore(root, plan) : undefined;
  const { built } = await apply(workspace, plan, { skipBuild: !builds, skipCompile: request.skipCompile, owesBuild });
  return {
    ok: plan.conflicts.length === 0,
    changes: summarize([...(pending?.rest ?? []), ...plan.draft.changes()]),
    ...findingsOf(workspace, plan),
    build: built ?? null,
    ...(before && built && { breaking: compareSchemas(before, readPackageSchema(join(root, built.schema))).breaking }),
    buildPending: owesBuild && !built,
  };
}

/** Applies bridge.yaml and today's templates to a repository, and keeps the edits in it. */
export function regenerate(request: RegenerateRequest = {}): Promise<RegenerateResult> {
  const dryRun = request.check || request.dryRun;
  return withJob(request, (job) =>
    inWorkspace(job, repositoryRoot(request), { command: "regenerate", dryRun }, (workspace) =>
      (dryRun ? preview : write)(workspace, request),
    ),
  );
}
