import { relative } from "node:path";
import { LANGUAGES } from "../../manifest/manifest.js";
import { TOOL_NAME } from "../../support/assets.js";
import { isLocal } from "../../upstream/address.js";
import { QUESTION_KEYS, QUESTIONS, type Answers, type CreateRequest } from "./answers.js";

export function shellWord(text: string): string {
  return /^[\w@%+=:,./-]+$/.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`;
}

/** A folder as a person in the current one would type it. */
export function shownFolder(path: string): string {
  const near = relative(".", path) || ".";
  return near.startsWith("../..") ? path : near.replace(/^-/, "./-");
}

/** A remote as it was given: it may have been the registry that had it. */
function addressText(address: Answers["address"]): string | undefined {
  return (address?.kind === "remote" && address.registry) || address?.path;
}

/** The one line that makes the same repository without a prompt. */
export function repeatCommand(root: string, answers: Answers, request: CreateRequest): string {
  const { address, hints, languages } = answers;
  const values: [string, string | undefined][] = [
    ["--manifest", request.manifest],
    [
      "--upstream",
      address && isLocal(address) ? shownFolder(address.path).replace(/^(?![./])/, "./") : addressText(address),
    ],
    ["--upstream-version", address?.version],
    ["--upstream-mode", hints.mode],
    ["--upstream-docs", hints.docs && shownFolder(hints.docs)],
    ["--upstream-subdirectory", hints.subdirectory],
    ["--upstream-main", hints.main],
    ...(hints.constructors ?? []).map((call): [string, string] => ["--upstream-constructor", call]),
    ["--bridge-version", answers.bridgeVersion],
    ...QUESTION_KEYS.map((key): [string, string | undefined] => [QUESTIONS[key].flag, answers[key]]),
    ["--languages", languages?.length === LANGUAGES.length ? undefined : languages?.join(",")],
    ["--modules", answers.modules?.join(",")],
  ];
  const switches = [
    answers.autonaming === false && "--no-autonaming",
    request.skipBuild && "--skip-build",
    request.skipCompile && "--skip-compile",
    request.git === false && "--no-git",
  ];
  return [
    `npx ${TOOL_NAME} create ${shellWord(shownFolder(root))} --non-interactive`,
    ...values.map(([flag, value]) => value && `${flag} ${shellWord(value)}`),
    ...switches,
  ]
    .filter(Boolean)
    .join(" ");
}
