import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { BuildResult } from "../build/build-repository.js";
import { requireTools } from "../build/tools.js";
import { schemaPath } from "../manifest/manifest.js";
import { apply, inWorkspace, type Workspace } from "../repository/apply.js";
import { GO_MOD } from "../repository/built-files.js";
import { Draft } from "../repository/changes.js";
import { loadRepository, repositoryRoot, type Repository } from "../repository/load.js";
import { unmanagedMatcher } from "../repository/merge-files.js";
import { readNote } from "../repository/notes.js";
import type { Plan } from "../repository/plan.js";
import { trialSchema } from "../repository/trial-schema.js";
import { parsePackageSchema, readPackageSchema } from "../schema/package-schema.js";
import { MANIFEST_FILE } from "../manifest/manifest-file.js";
import { InputError, StepError, withLines } from "../support/errors.js";
import { withJob } from "../support/job.js";
import { assess, checkRequest, type Assessment, type UpgradeRequest } from "./upgrade/assess.js";
import { findDestination } from "./upgrade/destination.js";
import { planUpgrade } from "./upgrade/plan-upgrade.js";
import { resultOf, type Course, type UpgradeResult } from "./upgrade/result.js";
import { findSchemaBefore, noteSchemaBefore, setSchemaBefore } from "./upgrade/schema-before.js";

/** Writes and builds the plan. Whatever goes wrong, or is refused by a check, is rolled back. */
async function carryOut(
  workspace: Workspace,
  plan: Plan,
  before: string | undefined,
  request: UpgradeRequest,
): Promise<Course> {
  const { root } = workspace;
  let assessment: Assessment | undefined;
  const accepts = ({ schema }: BuildResult): boolean => {
    assessment = assess(before, readPackageSchema(join(root, schema)), request);
    return !assessment.isRefused;
  };
  const takeBack = await noteSchemaBefore(workspace, before, plan.draft);
  const { skipBuild, skipCompile } = request;
  const steps = { skipBuild, skipCompile, tidy: true, owesBuild: true, accepts };
  const { built, rolledBack } = await apply(workspace, plan, steps).catch((error: unknown) => {
    takeBack();
    throw withLines(error, plan.notes);
  });
  if (rolledBack) takeBack();
  else if (built) setSchemaBefore(root, undefined);
  return {
    outcome: rolledBack ? "refused" : "applied",
    plan,
    assessment,
    built,
    notes: rolledBack ? [rolledBack] : [],
  };
}

async function move(
  workspace: Workspace,
  draft: Draft,
  repository: Repository,
  request: UpgradeRequest,
): Promise<Course> {
  const { job, root } = workspace;
  const { name } = repository.history;
  if (unmanagedMatcher(repository.manifest.unmanaged)(GO_MOD)) {
    throw new InputError(`An upgrade has to change ${GO_MOD}. Take it out of unmanaged in bridge.yaml.`);
  }
  await requireTools(job, ["go", "git", ...(request.skipBuild ? [] : ["make" as const])]);
  const { text: before, isNoted } = await findSchemaBefore(workspace, name);
  const destination = await findDestination(job, root, repository, request);
  if (destination.isReached && !isNoted && readNote(root, "buildPending") === undefined) {
    const assessment = before ? assess(before, parsePackageSchema(before, schemaPath(name)), request) : undefined;
    return { outcome: "current", assessment };
  }

  const plan = await planUpgrade(job, draft, repository, destination, request);
  if (plan.conflicts.length > 0 && !request.skipBuild) {
    throw new StepError(
      `Your edits conflict with the upgrade, so nothing was changed:\n  ${plan.conflicts.join("\n  ")}\n` +
        "Run it with --skip-build to get git's markers, resolve them, and run it again.",
    );
  }
  if (!request.dryRun) return carryOut(workspace, plan, before, request);
  const assessment = request.skipBuild ? undefined : assess(before, await trialSchema(job, plan), request);
  return { outcome: "planned", plan, assessment };
}

/** Moves a repository to another upstream or bridge, and reports what changes for the provider's users. */
export function upgrade(request: UpgradeRequest = {}): Promise<UpgradeResult> {
  return withJob(request, (job) => {
    const root = repositoryRoot(request);
    checkRequest(request);
    return inWorkspace(job, root, { command: "upgrade", dryRun: request.dryRun }, async (workspace) => {
      const draft = new Draft(root);
      // It is written back minutes from now, and an edit in between has to show.
      draft.read(MANIFEST_FILE);
      const repository = await loadRepository(job, draft);
      const course = await move(workspace, draft, repository, request);
      const result = resultOf(repository.history.outline, {
        ...course,
        notes: [...(course.notes ?? []), ...workspace.notes],
      });
      if (request.report !== undefined && request.report !== "-") writeFileSync(request.report, result.markdown);
      return result;
    });
  });
}
