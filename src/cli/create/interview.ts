import { basename, resolve } from "node:path";
import { LANGUAGES, type Manifest } from "../../manifest/manifest.js";
import type { ProviderContents } from "../../manifest/outline.js";
import { readList } from "../../manifest/spellings.js";
import { moduleSizes } from "../../mapping/modules/suggest-modules.js";
import { publishedNamesOf } from "../../mapping/names/package-names.js";
import { describeFrameworks } from "../../render/frameworks.js";
import { projectOf } from "../../render/project.js";
import { InputError, Interrupted } from "../../support/errors.js";
import { normalizeVersion, parseAddress, type Address } from "../../upstream/address.js";
import type { Located } from "../../upstream/describe.js";
import { newestVersion } from "../../upstream/pin.js";
import { RemoteSource } from "../../upstream/remote-source.js";
import { ask, askSeveral, askYesNo, tell } from "../prompts.js";
import { formatError, type Context } from "../run-command.js";
import { locate } from "../upstream-choice.js";
import { QUESTIONS, type Answers, type Question } from "./answers.js";
import { chooseModules, defaultName, defaultRepository } from "./defaults.js";
import { shownFolder } from "./repeat.js";

function askQuestion(context: Context, key: Question, suggestion?: string): Promise<string> {
  return ask(context, QUESTIONS[key].title, suggestion, QUESTIONS[key].read);
}

async function askVersion(context: Context, address: Address): Promise<string | undefined> {
  if (address.kind === "folder" || address.version) return address.version;
  const { job } = context;
  const newest = await job.step("Looking for releases", () => newestVersion(job, new RemoteSource(job, address)));
  return ask(context, "Upstream version (tag, branch or commit)", newest, normalizeVersion);
}

/** Asks for the upstream until one is found that is a provider, and shows what was detected. */
export async function askForUpstream(context: Context, answers: Answers, version?: string): Promise<Located> {
  for (let suggestion: string | undefined; ;) {
    const address =
      answers.address ??
      (await ask(context, "Terraform provider (owner/name, URL or folder)", suggestion, (text) =>
        parseAddress(text, "."),
      ));
    try {
      const chosen = normalizeVersion(version ?? "") ?? (await askVersion(context, address));
      const located = await locate(context, { ...address, version: chosen }, answers.hints);
      tell(detectedLines(located));
      return located;
    } catch (error) {
      if (!(error instanceof InputError) || answers.address) throw error;
      process.stderr.write(formatError(error.message));
      [suggestion, version] = [address.path, undefined];
    }
  }
}

function detectedLines({ pin, inspection: { wiring } }: Located): string[] {
  return [
    "",
    `  Module       ${pin.goMod.Module.Path} ${pin.version ?? ""}`,
    `  Framework    ${describeFrameworks(wiring)}`,
    ...wiring.servers.map(({ expression }) => `  Constructor  ${expression.replace(/\s+/g, " ")}`),
    "",
  ];
}

/** Asks for the name, the repository and the languages, unless they were given. */
export async function askEssentials(context: Context, given: Answers, located: Located): Promise<Answers> {
  const name = given.name ?? (await askQuestion(context, "name", defaultName(located)));
  const repository = given.repository ?? defaultRepository(given, name) ?? (await askQuestion(context, "repository"));
  const languages = given.languages ?? (await askSeveral(context, "SDKs", LANGUAGES, true));
  return { ...given, name, repository, languages };
}

/** Offers to change what has a good default. */
export async function askDetails(context: Context, given: Answers, manifest: Manifest): Promise<Answers> {
  const { displayName, description, publisher, license } = projectOf(manifest);
  const packages = publishedNamesOf(manifest);
  const suggestions: Partial<Record<Question, string>> = {
    displayName,
    description,
    publisher,
    license,
    nodejsPackage: packages.nodejs,
    pythonPackage: packages.python,
    dotnetPackage: packages.dotnet,
    javaPackage: packages.java,
  };
  const open = (Object.entries(suggestions) as [Question, string][]).filter(([key, value]) => value && !given[key]);
  if (open.length === 0) return given;
  tell(["", ...open.map(([key, value]) => `  ${QUESTIONS[key].title.padEnd(15)} ${value}`), ""]);
  if (await askYesNo(context, "Keep these?", true)) return given;

  const answers = { ...given };
  for (const [key, suggestion] of open) {
    const answer = await askQuestion(context, key, suggestion);
    if (answer !== suggestion) answers[key] = answer;
  }
  return answers;
}

export function askForFolder(context: Context, repository: string, check: (root: string) => void): Promise<string> {
  return ask(context, "Folder", basename(repository), (text) => {
    const root = resolve(text.trim());
    check(root);
    return root;
  });
}

export async function confirmCreation(context: Context, root: string): Promise<void> {
  if (await askYesNo(context, `Create the provider in ${shownFolder(root)}?`, true)) return;
  throw new Interrupted("Cancelled. Nothing was written.");
}

/** Shows the modules that were inferred. Returns another choice if they are not approved. */
export async function approveModules(
  context: Context,
  modules: NonNullable<Manifest["modules"]>,
  contents: ProviderContents,
): Promise<string[]> {
  const sizes = Object.entries(moduleSizes(modules, contents));
  tell(["", "This provider is large. Its modules, with the resources and data sources in each:"]);
  tell([...sizes.map(([module, size]) => `  ${module.padEnd(24)} ${size}`), ""]);
  if (await askYesNo(context, "Use these modules?", true)) return ["auto"];
  return ask(context, "Modules (single, or a list such as compute,network)", "single", (text) => {
    chooseModules(readList(text), contents);
    return readList(text);
  });
}
