import { basename, resolve } from "node:path";
import type { ManifestFile } from "../../manifest/manifest-file.js";
import { LANGUAGES } from "../../manifest/manifest.js";
import type { Outline } from "../../manifest/outline.js";
import { InputError, messageOf } from "../../support/errors.js";
import type { Address } from "../../upstream/address.js";
import { findBridge } from "../../upstream/bridge.js";
import { probeUpstream, recordUpstream, type Located, type Probed } from "../../upstream/describe.js";
import type { ResolvedModule } from "../../upstream/probe.js";
import type { Context } from "../run-command.js";
import { locate, recordChoice } from "../upstream-choice.js";
import { QUESTIONS, recordAnswers, type Answers, type CreateOptions } from "./answers.js";
import { chooseModules, defaultName, defaultRepository } from "./defaults.js";

/** All that is needed to write a new repository. */
export interface Gathered {
  root: string;
  answers: Answers;
  outline: Outline;
  resolved: ResolvedModule;
  notes: string[];
}

export interface Request {
  answers: Answers;
  file: ManifestFile;
  options: CreateOptions;
  root?: string;
  /** Refuses a folder that cannot take the repository. */
  checkFolder: (root: string, answers: Answers) => void;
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

/** Completes the answers, by asking or by default, while the upstream is compiled and run. Fills in `file`. */
export async function gather(context: Context, request: Request): Promise<Gathered> {
  const { job } = context;
  const { file, options, checkFolder } = request;
  const interview = context.interactive ? await import("./interview.js") : undefined;
  const bridge = await findBridge(job, request.answers.bridgeVersion);
  const located = await (interview?.askForUpstream(context, request.answers, options.upstreamVersion) ??
    locate(context, request.answers.address as Address, request.answers.hints));
  const probing: Promise<Probed> = probeUpstream(job, located, bridge);
  // Its failure is reported below, when it is waited for.
  probing.catch(() => {});

  const given = {
    ...request.answers,
    address: { ...located.address, version: located.pin.version },
    hints: located.hints,
  };
  let answers = interview ? await interview.askEssentials(context, given, located) : withDefaults(given, located);
  for (const key of ["name", "repository"] as const) file.set([key], answers[key]);
  file.set(["upstream", "source"], located.address.path);
  file.set(["bridgeVersion"], bridge.facts.version);
  recordAnswers(file, answers);
  if (interview && options.manifest === undefined) {
    answers = await interview.askDetails(context, answers, file.manifest());
    recordAnswers(file, answers);
  }

  const { repository, modules: savedModules } = file.manifest();
  const check = (root: string): void => checkFolder(root, answers);
  const root =
    request.root ?? (await interview?.askForFolder(context, repository, check)) ?? resolve(basename(repository));
  check(root);
  await interview?.confirmCreation(context, root);

  const probed = await job.step("Compiling and running the upstream", () => probing);
  const { choice, outline } = recordUpstream(probed, root);
  recordChoice(file, choice);
  if (answers.modules ?? !savedModules) {
    const inferred = answers.modules ? undefined : chooseModules(["auto"], outline);
    if (interview && inferred)
      answers = { ...answers, modules: await interview.approveModules(context, inferred, outline) };
    file.set(["modules"], answers.modules ? chooseModules(answers.modules, outline) : inferred);
  }
  return { root, answers, outline, resolved: probed.resolved, notes: located.inspection.notes };
}
