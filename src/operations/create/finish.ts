import { join } from "node:path";
import type { BuildResult } from "../../build/build-repository.js";
import { hasPulumi } from "../../build/tools.js";
import { neededSettings, settingsOf } from "../../render/settings.js";
import { apply, type Workspace } from "../../repository/apply.js";
import { readBytes, toText } from "../../repository/disk.js";
import { commitAll, findEnclosing, type CommitResult } from "../../repository/git.js";
import type { Plan } from "../../repository/plan.js";
import { readPackageSchema } from "../../schema/package-schema.js";
import { checkProgram, formatFindings } from "../../schema/program.js";
import type { Job } from "../../support/job.js";
import { localUpstreamNote, summarizeProvider, type ProviderSummary } from "../provider-summary.js";
import type { CreateRequest } from "./answers.js";
import { noteUnfinished, type Unfinished } from "./resume.js";

const YAML_EXAMPLE = "examples/basic-yaml/Pulumi.yaml";

export interface Created extends ProviderSummary {
  ok: boolean;
  directory: string;
  build: BuildResult | null;
  committed: boolean;
  /** Files in which a resumed run has left markers. It has then built and committed nothing. */
  conflicts: string[];
  notes: string[];
  /** `make try` needs nothing more: no config, and no program that is missing. */
  canTry: boolean;
  /** Where the workflows get the tool. Null when they cannot, and skip the steps that need it. */
  tool: string | null;
  /** The line that repeats the run without a prompt. */
  command: string;
  timings: Job["timings"];
}

/** What the schema finds wrong with the YAML example. */
function exampleFindings(root: string, schema: string): string[] {
  const example = readBytes(root, YAML_EXAMPLE);
  return example
    ? formatFindings(checkProgram(readPackageSchema(join(root, schema)), toText(example), YAML_EXAMPLE))
    : [];
}

async function lackingToTry(job: Job, { manifest, mapping, state: { outline } }: Plan): Promise<string[]> {
  const needsConfig = neededSettings(settingsOf(manifest, outline, mapping)).length > 0;
  return [
    ...((await hasPulumi(job)) ? [] : ["the Pulumi CLI (https://www.pulumi.com/docs/install)"]),
    ...(needsConfig ? [`the config that ${YAML_EXAMPLE} lists`] : []),
  ];
}

async function commit({ job, root }: Workspace, { manifest, state: { outline } }: Plan): Promise<CommitResult> {
  const isInClone = (await findEnclosing(job, root, manifest.repository))?.subdirectory !== undefined;
  return commitAll(job, root, `Bridge ${outline.module} ${outline.release} to Pulumi`, isInClone);
}

/** Writes, builds and commits a new repository. */
export async function finish(
  workspace: Workspace,
  plan: Plan,
  run: Unfinished,
  request: CreateRequest,
): Promise<Created> {
  const { job, root } = workspace;
  const { conflicts, manifest } = plan;
  const ok = conflicts.length === 0;
  noteUnfinished(root, run);
  const { built } = await apply(workspace, plan, {
    skipBuild: request.skipBuild,
    skipCompile: request.skipCompile,
    tidy: true,
  });
  const findings = built ? exampleFindings(root, built.schema) : [];
  const { committed = false, note } = ok && request.git !== false ? await commit(workspace, plan) : {};
  if (ok) noteUnfinished(root, undefined);

  const lacking = await lackingToTry(job, plan);
  const notes = [
    ...workspace.notes,
    ...run.notes,
    ...plan.notes,
    ...findings,
    ...localUpstreamNote(plan),
    ...(manifest.unmanaged ?? []).map((path) => `${path} is yours, and is left alone (see unmanaged in bridge.yaml).`),
    ...(note ? [note] : []),
    ...(lacking.length > 0 ? [`make try runs the example, once it has ${lacking.join(" and ")}.`] : []),
  ];
  const { command } = run;
  return {
    ok,
    directory: root,
    ...summarizeProvider(plan),
    build: built ?? null,
    committed,
    conflicts,
    notes,
    tool: manifest.tool ?? null,
    canTry: lacking.length === 0,
    command,
    timings: job.timings,
  };
}
