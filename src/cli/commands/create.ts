import { basename, dirname, join, resolve } from "node:path";
import { boilerplateFiles, clearBoilerplate, isBoilerplate } from "../../adopt/boilerplate.js";
import { requireTools } from "../../build/tools.js";
import { readDocumentSchemas } from "../../manifest/document-schemas.js";
import { MANIFEST_FILE, type ManifestFile } from "../../manifest/manifest-file.js";
import { readPackageSchema } from "../../schema/package-schema.js";
import { checkProgram, formatFindings } from "../../schema/program.js";
import { ExplainedError } from "../../support/errors.js";
import type { Job } from "../../support/job.js";
import { readBytes, toText } from "../../workspace/disk.js";
import { commitAll } from "../../workspace/git.js";
import { Draft } from "../../workspace/plan.js";
import { checkTarget } from "../../workspace/target.js";
import { Workspace } from "../../workspace/workspace.js";
import { build } from "../building.js";
import { readAnswers, requireAnswers, type Answers, type CreateOptions } from "../create/answers.js";
import { defaultRepository } from "../create/defaults.js";
import { gather, type Gathered } from "../create/gather.js";
import { createdOutcome, dryRunOutcome } from "../create/outcome.js";
import { repeatCommand } from "../create/repeat.js";
import { findUnfinished, isUnfinished, markFinished, markUnfinished, type Unfinished } from "../create/resume.js";
import { completeDraft, generate, GO_MOD, GO_SUM, type Generation } from "../generation.js";
import type { Context, Outcome } from "../run-command.js";
import { draftRegeneration } from "./regenerate.js";

const YAML_EXAMPLE = "examples/basic-yaml/Pulumi.yaml";

async function draftRepository(
  job: Job,
  file: ManifestFile,
  { root, outline, resolved }: Gathered,
  manifestFolder: string,
): Promise<{ draft: Draft; generation: Generation }> {
  const draft = new Draft(root);
  const kept = isBoilerplate(root) ? [] : checkTarget(root);
  if (isBoilerplate(root)) await clearBoilerplate(job, draft);
  if (kept.length > 0) file.set(["unmanaged"], [...new Set([...(file.manifest().unmanaged ?? []), ...kept])]);
  draft.writeText(MANIFEST_FILE, file.toString());
  draft.writeText(GO_MOD, resolved.mod);
  draft.writeText(GO_SUM, resolved.sum);
  const generation = await generate(
    job,
    draft,
    file.manifest(),
    outline,
    { goModule: resolved.decisions },
    manifestFolder,
  );
  await completeDraft(job, draft, generation);
  return { draft, generation };
}

/** What the schema finds wrong with the YAML example. */
function exampleFindings(root: string, schema: string): string[] {
  const example = readBytes(root, YAML_EXAMPLE);
  return example
    ? formatFindings(checkProgram(readPackageSchema(join(root, schema)), toText(example), YAML_EXAMPLE))
    : [];
}

/** Builds and commits what is on disk. A resumed run starts here, and takes in what was edited in between. */
async function finish(
  { job }: Context,
  workspace: Workspace,
  run: Unfinished,
  options: CreateOptions,
): Promise<Outcome> {
  const { root } = workspace;
  try {
    const { manifest, draft, generation } = await draftRegeneration(job, root);
    await completeDraft(job, draft, generation);
    workspace.apply(draft.changes());
    const built = await build(job, root, manifest, options);
    const notes = built ? exampleFindings(root, built.schema) : [];
    const { module, release } = generation.state.outline;
    const commit = options.git ? await commitAll(job, root, `Bridge ${module} ${release} to Pulumi`) : undefined;
    markFinished(workspace);
    return createdOutcome({
      root,
      manifest,
      generation,
      run: { ...run, notes: [...run.notes, ...notes] },
      built,
      commit,
      timings: job.progress.timings,
    });
  } catch (error) {
    if (error instanceof ExplainedError)
      error.message += `\nThe files stay in ${root}. Run the same command to resume.`;
    throw error;
  }
}

/** The folder, when it is known before the upstream is. */
function knownRoot(directory: string | undefined, answers: Answers): string | undefined {
  const repository = answers.repository ?? (answers.name && defaultRepository(answers, answers.name));
  const folder = directory ?? (repository && basename(repository));
  return folder === undefined ? undefined : resolve(folder);
}

export async function create(context: Context, options: CreateOptions, [named]: string[]): Promise<Outcome> {
  // Like the boilerplate's own setup.sh, this works on the clone that it is run in.
  const directory = named ?? (isBoilerplate(".") || isUnfinished(".") ? "." : undefined);
  const { job } = context;
  const { answers, file } = readAnswers(options);
  const resume = (root: string, run: Unfinished): Promise<Outcome> =>
    Workspace.open(job, root, (workspace) => finish(context, workspace, run, options));
  const unfinishedIn = (root: string, given: Answers): Unfinished | undefined => {
    const run = options.dryRun ? undefined : findUnfinished(root, given);
    if (!run && !isBoilerplate(root)) checkTarget(root);
    return run;
  };

  if (!context.interactive) requireAnswers(answers, directory);
  const root = context.interactive && directory === undefined ? undefined : knownRoot(directory, answers);
  const early = root === undefined ? undefined : unfinishedIn(root, answers);
  await requireTools(job, ["go", "git", ...(options.skipBuild || options.dryRun ? [] : ["make" as const])]);
  if (root !== undefined && early) return resume(root, early);
  if (root !== undefined && isBoilerplate(root)) await boilerplateFiles(job, root);

  // A mistake in these files should not wait for the upstream to compile.
  const manifestFolder = resolve(dirname(options.manifest ?? "."));
  if (options.manifest !== undefined) readDocumentSchemas(file.partial(), manifestFolder);

  const gathered = await gather(context, { answers, file, options, root, checkFolder: unfinishedIn });
  const late = unfinishedIn(gathered.root, gathered.answers);
  if (late) return resume(gathered.root, late);

  const { draft, generation } = await draftRepository(job, file, gathered, manifestFolder);
  const run = {
    answers: gathered.answers,
    notes: gathered.notes,
    command: repeatCommand(gathered.root, gathered.answers, options),
    withoutManifest: repeatCommand(gathered.root, gathered.answers, { ...options, manifest: undefined }),
  };
  if (options.dryRun) return dryRunOutcome(gathered.root, file.manifest(), generation, draft.changes());
  return Workspace.open(job, gathered.root, (workspace) => {
    // The folder may have been filled while the upstream compiled.
    if (!isBoilerplate(gathered.root)) checkTarget(gathered.root);
    markUnfinished(workspace, run);
    workspace.apply(draft.changes());
    return finish(context, workspace, run, options);
  });
}
