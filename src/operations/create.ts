import { basename, dirname, resolve } from "node:path";
import { requireTools } from "../build/tools.js";
import { readDocumentSchemas } from "../manifest/document-schemas.js";
import { inWorkspace, type Workspace } from "../repository/apply.js";
import { boilerplateFiles, isBoilerplate } from "../repository/boilerplate.js";
import { summarize, type ChangeSummary } from "../repository/changes.js";
import { completePlan, planRegeneration, type Plan } from "../repository/plan.js";
import { checkTarget } from "../repository/target.js";
import { withLines } from "../support/errors.js";
import { withJob, type Job } from "../support/job.js";
import { readAnswers, requireAnswers, upstreamPaths, type Answers, type CreateRequest } from "./create/answers.js";
import { defaultRepository } from "./create/defaults.js";
import { finish, type Created } from "./create/finish.js";
import { gather, type Interviewer } from "./create/gather.js";
import { planCreation } from "./create/plan-creation.js";
import { repeatCommand } from "./create/repeat.js";
import { findUnfinished, isUnfinished, notedAnswers, type Unfinished } from "./create/resume.js";
import { summarizeProvider, type ProviderSummary } from "./provider-summary.js";

type Planned = ProviderSummary & { ok: boolean; directory: string; dryRun: true; changes: ChangeSummary[] };
export type CreateResult = Created | Planned;

/** The folder, when it is known before the upstream is. */
function knownRoot(directory: string | undefined, answers: Answers): string | undefined {
  const repository = answers.repository ?? (answers.name && defaultRepository(answers, answers.name));
  const folder = directory ?? (repository && basename(repository));
  return folder === undefined ? undefined : resolve(folder);
}

/** Without a plan, this resumes a run, and takes in what was edited since. */
function carryOut(job: Job, root: string, run: Unfinished, request: CreateRequest, plan?: Plan): Promise<Created> {
  const work = async (workspace: Workspace): Promise<Created> =>
    finish(workspace, plan ?? (await completePlan(job, await planRegeneration(job, root))), run, request);
  return inWorkspace(job, root, { command: "create" }, (workspace) =>
    work(workspace).catch((error: unknown) => {
      throw withLines(error, [`The files stay in ${root}. Run the same command to resume.`]);
    }),
  );
}

/** Makes a new provider repository. With an interviewer, what the request leaves open is asked for. */
export function create(request: CreateRequest, interviewer?: Interviewer): Promise<CreateResult> {
  return withJob<CreateResult>(request, async (job) => {
    // Like the boilerplate's own setup.sh, this works on the clone that it is run in.
    const directory = request.directory ?? (isBoilerplate(".") || (await isUnfinished(job, ".")) ? "." : undefined);
    const { answers, file } = readAnswers(request);
    const unfinishedIn = async (root: string, given: Answers): Promise<Unfinished | undefined> => {
      const run = request.dryRun ? undefined : await findUnfinished(job, root, given);
      if (!run && !isBoilerplate(root)) checkTarget(root, upstreamPaths(given));
      return run;
    };

    if (!interviewer) requireAnswers(answers, directory);
    const known = interviewer && directory === undefined ? undefined : knownRoot(directory, answers);
    const early = known === undefined ? undefined : await unfinishedIn(known, answers);
    await requireTools(job, ["go", "git", ...(request.skipBuild || request.dryRun ? [] : ["make" as const])]);
    if (known !== undefined && early) return carryOut(job, known, early, request);

    // A mistake in these files should not wait for the upstream to compile.
    if (known !== undefined && isBoilerplate(known)) await boilerplateFiles(job, known);
    const manifestFolder = resolve(dirname(request.manifest ?? "."));
    if (request.manifest !== undefined) readDocumentSchemas(file.partial(), manifestFolder);

    const gathered = await gather(job, request, { answers, file, root: known, checkFolder: unfinishedIn }, interviewer);
    const { root } = gathered;
    const late = await unfinishedIn(root, gathered.answers);
    if (late) return carryOut(job, root, late, request);

    const plan = await planCreation(job, file, gathered, manifestFolder);
    if (request.dryRun) {
      return {
        ok: true,
        directory: root,
        dryRun: true,
        ...summarizeProvider(plan),
        changes: summarize(plan.draft.changes()),
      };
    }
    const run = {
      answers: notedAnswers(gathered.answers),
      notes: gathered.notes,
      command: repeatCommand(root, gathered.answers, request),
      withoutManifest: repeatCommand(root, gathered.answers, { ...request, manifest: undefined }),
    };
    return carryOut(job, root, run, request, plan);
  });
}
