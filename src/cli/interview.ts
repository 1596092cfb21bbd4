import { basename, resolve } from "node:path";
import { PACKAGE_RULES } from "../languages/index.js";
import { LANGUAGES, type Manifest } from "../manifest/manifest.js";
import type { ProviderContents } from "../manifest/outline.js";
import { readList } from "../manifest/spellings.js";
import { moduleSizes } from "../mapping/modules/suggest-modules.js";
import { publishedNamesOf } from "../mapping/names/package-names.js";
import { describeFrameworks } from "../render/frameworks.js";
import { projectOf } from "../render/project.js";
import { InputError, Interrupted } from "../support/errors.js";
import type { Job } from "../support/job.js";
import { isLocal, normalizeVersion, parseAddress, type Address } from "../upstream/address.js";
import type { Located } from "../upstream/located.js";
import { newestVersion } from "../upstream/describe.js";
import { ask, askSeveral, askToDecide, askYesNo, tell } from "./prompts.js";
import { formatError } from "./run-command.js";
import { locate } from "../upstream/choice.js";
import { QUESTIONS, type Answers, type Question } from "../operations/create/answers.js";
import { chooseModules, defaultName, defaultRepository } from "../operations/create/defaults.js";
import { shownFolder } from "../operations/create/repeat.js";

function askQuestion(job: Job, key: Question, suggestion?: string, example?: string): Promise<string> {
  return ask(job, QUESTIONS[key].title + (example ? ` (such as ${example})` : ""), suggestion, QUESTIONS[key].read);
}

async function askVersion(job: Job, address: Address): Promise<string | undefined> {
  if (isLocal(address) || address.version) return address.version;
  const newest = await job.step("Looking for releases", () => newestVersion(job, address));
  return ask(job, "Upstream version (tag, branch or commit)", newest, normalizeVersion);
}

/** Asks for the upstream until one is found that is a provider, and shows what was detected. */
export async function askForUpstream(job: Job, answers: Answers, version?: string): Promise<Located> {
  for (let suggestion: string | undefined; ;) {
    const address =
      answers.address ??
      (await ask(job, "Terraform provider (owner/name, URL or folder)", suggestion, (text) => parseAddress(text, ".")));
    try {
      const chosen = normalizeVersion(version ?? "") ?? (await askVersion(job, address));
      const located = await locate(job, { ...address, version: chosen }, answers.hints, (question) =>
        askToDecide(job, question),
      );
      tell(detectedLines(located));
      return located;
    } catch (error) {
      if (!(error instanceof InputError) || answers.address) throw error;
      process.stderr.write(formatError(error.message));
      [suggestion, version] = [address.path, undefined];
    }
  }
}

function detectedLines({ facts, version, wiring }: Located): string[] {
  return [
    "",
    `  Module       ${facts.module} ${version ?? ""}`,
    `  Framework    ${describeFrameworks(wiring)}`,
    ...(wiring?.servers ?? []).map(({ expression }) => `  Constructor  ${expression.replace(/\s+/g, " ")}`),
    "",
  ];
}

/** Asks for the name, the repository and the languages, unless they were given. */
export async function askEssentials(job: Job, given: Answers, located: Located): Promise<Answers> {
  const name = given.name ?? (await askQuestion(job, "name", defaultName(located)));
  const repository =
    given.repository ??
    defaultRepository(given, name) ??
    (await askQuestion(job, "repository", undefined, `github.com/acme/pulumi-${name}`));
  const languages = given.languages ?? (await askSeveral(job, "SDKs", LANGUAGES, true));
  return { ...given, name, repository, languages };
}

/** Offers to change what has a good default. */
export async function askDetails(job: Job, given: Answers, manifest: Manifest): Promise<Answers> {
  const { displayName, description, publisher, license } = projectOf(manifest);
  const packages = publishedNamesOf(manifest);
  const suggestions: Partial<Record<Question, string>> = {
    displayName,
    description,
    publisher,
    license,
    ...Object.fromEntries(PACKAGE_RULES.map(({ language }) => [`${language}Package`, packages[language]])),
  };
  const open = (Object.entries(suggestions) as [Question, string][]).filter(([key, value]) => value && !given[key]);
  if (open.length === 0) return given;
  tell(["", ...open.map(([key, value]) => `  ${QUESTIONS[key].title.padEnd(15)} ${value}`), ""]);
  if (await askYesNo(job, "Keep these?", true)) return given;

  const answers = { ...given };
  for (const [key, suggestion] of open) {
    const answer = await askQuestion(job, key, suggestion);
    if (answer !== suggestion) answers[key] = answer;
  }
  return answers;
}

export function askForFolder(job: Job, repository: string, check: (root: string) => Promise<unknown>): Promise<string> {
  return ask(job, "Folder", basename(repository), async (text) => {
    const root = resolve(text.trim());
    await check(root);
    return root;
  });
}

export async function confirmCreation(job: Job, root: string): Promise<void> {
  if (await askYesNo(job, `Create the provider in ${shownFolder(root)}?`, true)) return;
  throw new Interrupted("Cancelled. Nothing was written.");
}

/** Shows the modules that were inferred. Returns another choice if they are not approved. */
export async function approveModules(
  job: Job,
  modules: NonNullable<Manifest["modules"]>,
  contents: ProviderContents,
): Promise<string[]> {
  const sizes = Object.entries(moduleSizes(modules, contents));
  tell(["", "This provider is large. Its modules, with the resources and data sources in each:"]);
  tell([...sizes.map(([module, size]) => `  ${module.padEnd(24)} ${size}`), ""]);
  if (await askYesNo(job, "Use these modules?", true)) return ["auto"];
  return ask(job, "Modules (single, or a list such as compute,network)", "single", (text) => {
    chooseModules(readList(text), contents);
    return readList(text);
  });
}
