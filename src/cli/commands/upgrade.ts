import { requireTools } from "../../build/tools.js";
import { schemaPath } from "../../manifest/manifest.js";
import { parsePackageSchema, type PackageSchema } from "../../schema/package-schema.js";
import { InputError } from "../../support/errors.js";
import { unmanagedMatcher } from "../../workspace/plan.js";
import { Workspace } from "../../workspace/workspace.js";
import { GO_MOD } from "../generation.js";
import { loadRepository, repositoryRoot } from "../repository.js";
import type { Context, Outcome } from "../run-command.js";
import { assess, checkOptions, type UpgradeOptions } from "../upgrade/assess.js";
import { carryOut, isUnfinished, schemaBefore } from "../upgrade/carry-out.js";
import { findDestination } from "../upgrade/destination.js";
import { draftUpgrade, refuseConflicts } from "../upgrade/draft.js";
import { upgradeOutcome } from "../upgrade/outcome.js";
import { trialSchema } from "../upgrade/trial-schema.js";

async function run(context: Context, root: string, options: UpgradeOptions, workspace?: Workspace): Promise<Outcome> {
  const { job } = context;
  const repository = loadRepository(root);
  const { state } = repository;
  if (unmanagedMatcher(repository.manifest.unmanaged)(GO_MOD)) {
    throw new InputError(`An upgrade has to change ${GO_MOD}. Take it out of unmanaged in bridge.yaml.`);
  }
  await requireTools(job, ["go", "git", ...(options.skipBuild ? [] : ["make" as const])]);
  const beforeText = schemaBefore(root, state.name);
  const destination = await findDestination(job, root, repository, options);
  if (destination.isReached && !isUnfinished(root)) {
    const assessment =
      beforeText && assess(beforeText, parsePackageSchema(beforeText, schemaPath(state.name)), options);
    return upgradeOutcome({ from: state.outline, assessment: assessment || undefined, applied: false }, options);
  }

  const drafted = await draftUpgrade(context, root, repository, destination);
  if (!options.skipBuild) refuseConflicts(drafted.generation);
  const upgraded = { from: state.outline, drafted };
  if (workspace)
    return upgradeOutcome({ ...upgraded, ...(await carryOut(job, workspace, drafted, beforeText, options)) }, options);

  const trial = (): Promise<PackageSchema> => trialSchema(job, drafted.draft, drafted.manifest);
  const assessment = options.skipBuild
    ? undefined
    : assess(beforeText, await job.step("Generating the schema in a copy", trial), options);
  return upgradeOutcome({ ...upgraded, assessment, applied: false }, options);
}

export function upgrade(context: Context, options: UpgradeOptions): Promise<Outcome> {
  const root = repositoryRoot(options);
  checkOptions(options);
  if (options.dryRun) return run(context, root, options);
  return Workspace.open(context.job, root, (workspace) => run(context, root, options, workspace));
}
