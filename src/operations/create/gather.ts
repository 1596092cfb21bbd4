import { basename, dirname, resolve } from "node:path";
import { hostOf } from "../../hosts/index.js";
import type { ManifestFile } from "../../manifest/manifest-file.js";
import { LANGUAGES, manifestSchema, type Manifest } from "../../manifest/manifest.js";
import type { Outline, ProviderContents } from "../../manifest/outline.js";
import { InputError, messageOf } from "../../support/errors.js";
import type { Address } from "../../upstream/address.js";
import { findBridge } from "../../upstream/bridge.js";
import { probeUpstream, recordUpstream } from "../../upstream/describe.js";
import type { Located, Probed } from "../../upstream/located.js";
import type { ResolvedModule } from "../../upstream/probe.js";
import { findEnclosing } from "../../repository/git.js";
import type { Job } from "../../support/job.js";
import { locate, recordChoice } from "../../upstream/choice.js";
import { QUESTIONS, recordAnswers, type Answers, type CreateRequest } from "./answers.js";
import { chooseModules, defaultName, defaultRepository } from "./defaults.js";
import { recordHost, recordMavenGroup, recordPackageNames } from "./place-defaults.js";

/** Asks a person for what the request leaves open. */
export interface Interviewer {
  askForUpstream: (job: Job, given: Answers, version?: string) => Promise<Located>;
  askEssentials: (job: Job, given: Answers, located: Located) => Promise<Answers>;
  askDetails: (job: Job, given: Answers, manifest: Manifest) => Promise<Answers>;
  askForFolder: (job: Job, repository: string, check: (root: string) => Promise<unknown>) => Promise<string>;
  confirmCreation: (job: Job, root: string) => Promise<void>;
  approveModules: (
    job: Job,
    modules: NonNullable<Manifest["modules"]>,
    contents: ProviderContents,
  ) => Promise<string[]>;
}

/** All that is needed to write a new repository. */
export interface Gathered {
  root: string;
  answers: Answers;
  outline: Outline;
  resolved: ResolvedModule;
  notes: string[];
}

/** What is known before the upstream is. */
export interface Given {
  answers: Answers;
  file: ManifestFile;
  root?: string;
  /** Refuses a folder that cannot take the repository. */
  checkFolder: (root: string, answers: Answers) => Promise<unknown>;
}

function withDefaults(given: Answers, located: Located): Answers {
  let name = given.name;
  try {
    name ??= QUESTIONS.name.read(defaultName(located));
  } catch (error) {
    throw new InputError(`The provider's name ${messageOf(error)} Choose one with --name.`);
  }
  const repository = given.repository ?? defaultRepository(given, name);
  return { ...given, name, repository, languages: given.languages ?? [...LANGUAGES] };
}

/** In a subfolder of its own repository's clone, the provider's paths take that folder. Returns what to tell. */
async function placeInGit(job: Job, file: ManifestFile, root: string, makesRepository: boolean): Promise<string[]> {
  const { repository } = file.manifest();
  const enclosing = await findEnclosing(job, root, repository);
  if (!enclosing) return [];
  const { top, subdirectory } = enclosing;
  if (subdirectory === undefined) {
    const nested = `This is a git repository of its own inside ${top}, which is not a clone of ${repository}. Move it, or ignore it there.`;
    return makesRepository ? [nested] : [];
  }
  const problem = manifestSchema.shape.subdirectory.safeParse(subdirectory).error?.issues[0]?.message;
  if (problem)
    throw new InputError(`${subdirectory}, the provider's place in its repository, ${problem}. Choose another folder.`);
  file.set(["subdirectory"], subdirectory);
  const note = hostOf(file.manifest()).fromSubfolder?.(subdirectory, top);
  return note ? [note] : [];
}

/** Completes the answers, by asking or by default, while the upstream is compiled and run. Fills in `file`. */
export async function gather(
  job: Job,
  request: CreateRequest,
  known: Given,
  interview?: Interviewer,
): Promise<Gathered> {
  const { file, checkFolder } = known;
  const bridge = await findBridge(job, known.answers.bridgeVersion);
  const located = await (interview?.askForUpstream(job, known.answers, request.upstreamVersion) ??
    locate(job, known.answers.address as Address, known.answers.hints, request.decide));
  const probing: Promise<Probed> = probeUpstream(job, located, bridge);
  // Its failure is reported below, when it is waited for.
  probing.catch(() => {});

  const given = {
    ...known.answers,
    address: { ...(known.answers.address ?? located.address), version: located.version },
    hints: { ...located.hints, patches: known.answers.hints.patches },
  };
  let answers = interview ? await interview.askEssentials(job, given, located) : withDefaults(given, located);
  for (const key of ["name", "repository"] as const) file.set([key], answers[key]);
  file.set(["upstream", "source"], located.address.path);
  file.set(["bridgeVersion"], bridge.facts.version);
  recordAnswers(file, answers);
  const hostNotes = recordHost(file);
  recordPackageNames(file);
  if (interview && request.manifest === undefined) {
    answers = await interview.askDetails(job, answers, file.manifest());
    recordAnswers(file, answers);
  }
  recordMavenGroup(file);

  const { repository, modules: savedModules } = file.manifest();
  const check = (root: string): Promise<unknown> => checkFolder(root, answers);
  const root = known.root ?? (await interview?.askForFolder(job, repository, check)) ?? resolve(basename(repository));
  await check(root);
  const placeNotes = await placeInGit(job, file, root, request.git !== false);
  await interview?.confirmCreation(job, root);

  const probed = await job.step("Compiling and running the upstream", () => probing);
  const outline = recordUpstream(probed, root, dirname(request.manifest ?? "."));
  recordChoice(file, outline.madeFrom);
  if (answers.modules ?? !savedModules) {
    const inferred = answers.modules ? undefined : chooseModules(["auto"], outline);
    if (interview && inferred)
      answers = { ...answers, modules: await interview.approveModules(job, inferred, outline) };
    file.set(["modules"], answers.modules ? chooseModules(answers.modules, outline) : inferred);
  }
  return {
    root,
    answers,
    outline,
    resolved: probed.resolved,
    notes: [...probed.located.notes, ...hostNotes, ...placeNotes],
  };
}
