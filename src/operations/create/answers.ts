import { dirname, resolve } from "node:path";
import type { z } from "zod";
import { PACKAGE_RULES, type PackagedLanguage } from "../../languages/index.js";
import { ManifestFile } from "../../manifest/manifest-file.js";
import { manifestSchema, packageNames, providerName, type Language } from "../../manifest/manifest.js";
import { readLanguageList, readLicense, readList, readRepository } from "../../manifest/spellings.js";
import { InputError, messageOf } from "../../support/errors.js";
import { didYouMean } from "../../support/nearest.js";
import { isLocal, type Address } from "../../upstream/address.js";
import type { Hints } from "../../upstream/located.js";
import type { BuildRequest } from "../../repository/apply.js";
import type { JobRequest } from "../../support/job.js";
import { addressOf, bridgeVersionOf, defined, hintsOf, type UpstreamRequest } from "../../upstream/choice.js";

function checked(
  schema: z.ZodType<string | undefined>,
  tidy = (text: string): string => text.trim(),
): (text: string) => string {
  return (text) => {
    const result = schema.safeParse(tidy(text));
    if (result.success) return tidy(text);
    throw new InputError(`${JSON.stringify(text.slice(0, 80))} ${result.error.issues[0]?.message}.`);
  };
}

const PACKAGE_QUESTIONS = Object.fromEntries(
  PACKAGE_RULES.map(({ language, title, respell = (text) => text }) => {
    const read = checked(packageNames.shape[language], (text) => respell(text.trim()));
    return [`${language}Package`, { flag: `--${language}-package`, path: ["packages", language], title, read }];
  }),
) as Record<
  `${PackagedLanguage}Package`,
  { flag: string; path: string[]; title: string; read: (text: string) => string }
>;

/** The questions whose answer is one piece of text: its flag, its place in bridge.yaml, and how it is checked. */
export const QUESTIONS = {
  name: {
    flag: "--name",
    path: ["name"],
    title: "Pulumi package name",
    read: checked(providerName, (text) => text.trim().toLowerCase()),
  },
  repository: { flag: "--repository", path: ["repository"], title: "Repository", read: readRepository },
  host: {
    flag: "--host",
    path: ["host"],
    title: "Kind of host",
    read: checked(manifestSchema.shape.host, (text) => text.trim().toLowerCase()),
  },
  displayName: {
    flag: "--display-name",
    path: ["displayName"],
    title: "Display name",
    read: checked(manifestSchema.shape.displayName),
  },
  description: {
    flag: "--description",
    path: ["description"],
    title: "Description",
    read: checked(manifestSchema.shape.description),
  },
  publisher: {
    flag: "--publisher",
    path: ["publisher"],
    title: "Publisher",
    read: checked(manifestSchema.shape.publisher),
  },
  license: { flag: "--license", path: ["license"], title: "Licence", read: readLicense },
  ...PACKAGE_QUESTIONS,
};

export type Question = keyof typeof QUESTIONS;
export const QUESTION_KEYS = Object.keys(QUESTIONS) as Question[];

export interface CreateRequest extends JobRequest, UpstreamRequest, BuildRequest, Partial<Record<Question, string>> {
  /** Where to make it. The default is a new folder, named like the repository. */
  directory?: string;
  organization?: string;
  languages?: string | string[];
  /** `single`, `auto`, or the names of modules. */
  modules?: string | string[];
  /** A bridge.yaml to take the answers from. */
  manifest?: string;
  autonaming?: boolean;
  /** With false, no git repository and no commit is made. */
  git?: boolean;
}

/** What was asked for, checked and in one spelling. */
export interface Answers extends Partial<Record<Question, string>> {
  address?: Address;
  hints: Hints;
  bridgeVersion?: string;
  /** Set when the repository is named after the provider, whose name may not be known yet. */
  organization?: string;
  languages?: Language[];
  /** `single`, `auto`, or the names of modules. */
  modules?: string[];
  autonaming?: false;
  /** All that --manifest says, so that a resumed run notices a change in it. */
  manifest?: string;
}

function readFlag<T>(flag: string, text: string | string[] | undefined, read: (text: string) => T): T | undefined {
  try {
    return text === undefined ? undefined : read(String(text));
  } catch (error) {
    throw new InputError(`${flag}: ${messageOf(error)}`);
  }
}

/** An owner as host/owner. */
function readOrganization(text: string): string {
  return dirname(readRepository(`${text.trim().replace(/^@|\/$/g, "")}/repository`));
}

/** Reads the flags and --manifest. A flag wins over the file. */
export function readAnswers(request: CreateRequest): { answers: Answers; file: ManifestFile } {
  const file = request.manifest === undefined ? ManifestFile.empty() : ManifestFile.read(request.manifest);
  const saved = request.manifest === undefined ? {} : file.partial();

  const organization = readFlag("--organization", request.organization, readOrganization);
  const isBareName = request.repository !== undefined && !/[/:]/.test(request.repository.trim());
  if (isBareName && organization === undefined) {
    throw new InputError("--repository is a bare name. Give its owner with --organization, or write owner/name.");
  }
  const flags = {
    ...request,
    repository: isBareName ? `${organization}/${request.repository?.trim()}` : request.repository,
  };
  const texts = QUESTION_KEYS.map((key) => [key, readFlag(QUESTIONS[key].flag, flags[key], QUESTIONS[key].read)]);

  const upstream = request.upstream === undefined ? saved.upstream : undefined;
  const source = request.upstream ?? upstream?.source;
  const base = resolve(upstream ? dirname(request.manifest ?? "") : ".");
  const answers: Answers = {
    ...defined({
      name: saved.name,
      repository: organization ? undefined : saved.repository,
      languages: saved.languages,
    }),
    ...defined({
      ...(Object.fromEntries(texts) as Partial<Record<Question, string>>),
      address: source === undefined ? undefined : addressOf(source, request.upstreamVersion ?? upstream?.version, base),
      bridgeVersion: bridgeVersionOf(request) ?? saved.bridgeVersion,
      organization: request.repository === undefined ? organization : undefined,
      languages: readFlag("--languages", request.languages, readLanguageList),
      modules: readFlag("--modules", request.modules, readList),
      autonaming: request.autonaming === false ? false : undefined,
    }),
    hints: hintsOf(request, saved.upstream, dirname(request.manifest ?? ".")),
    ...(request.manifest !== undefined && { manifest: JSON.stringify(saved) }),
  };
  return { answers, file };
}

/** Stops a run that cannot ask, and names all that it lacks. */
export function requireAnswers({ address, repository, organization }: Answers, directory = ""): void {
  const missing = [
    !address && "--upstream (the Terraform provider, such as hashicorp/terraform-provider-time)",
    !repository &&
      !organization &&
      "--repository (where it will live, such as github.com/acme/pulumi-time) or --organization",
  ].filter(Boolean);
  if (missing.length === 0) return;
  const hint = didYouMean(directory, ["regenerate", "upgrade", "adopt", "validate", "doctor"], 2).trim();
  throw new InputError(
    `Missing values, and no prompts to ask for them:\n  ${missing.join("\n  ")}${hint && `\n${hint}`}`,
  );
}

/** The upstream's files on this machine, which may lie in the folder of the new repository. */
export function upstreamPaths({ address, hints }: Answers): string[] {
  return [address && isLocal(address) ? address.path : undefined, hints.docs].filter((path) => path !== undefined);
}

/** Puts the answers into bridge.yaml, apart from the upstream and the modules, which are known later. */
export function recordAnswers(file: ManifestFile, answers: Answers): void {
  for (const key of QUESTION_KEYS) if (answers[key] !== undefined) file.set(QUESTIONS[key].path, answers[key]);
  // A list that only differs in order or spelling keeps its comments.
  const isListed = file.has("languages") && file.partial().languages?.join() === answers.languages?.join();
  if (answers.languages && !isListed) file.set(["languages"], answers.languages);
  if (answers.autonaming === false) file.set(["autonaming"], false);
}
