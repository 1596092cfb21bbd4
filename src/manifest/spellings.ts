import { type Language, LANGUAGES, SDK_LANGUAGES } from "../languages/index.js";
import { licenseIdentifiers } from "../support/assets.js";
import { InputError } from "../support/errors.js";
import { didYouMean } from "../support/nearest.js";
import { parseRemote, quoteUnread, TWO_PART_HOSTS } from "../support/remote.js";

const LANGUAGE_ALIASES = new Map(
  LANGUAGES.flatMap((language) => [language, ...SDK_LANGUAGES[language].aliases].map((alias) => [alias, language])),
);

export function readLanguages(names: string[]): Language[] {
  const chosen = names.map((name) => {
    const language = LANGUAGE_ALIASES.get(name.trim().toLowerCase());
    if (language) return language;
    throw new InputError(`${JSON.stringify(name)} is not an SDK language. Choose from ${LANGUAGES.join(", ")}.`);
  });
  return LANGUAGES.filter((language) => chosen.includes(language));
}

/** A repository as host/owner/name, from any form in which git or a browser shows it. */
export function readRepository(text: string): string {
  const remote = parseRemote(text);
  const parts = remote?.path.split("/") ?? [];
  if (!remote || parts.length < 2 || !parts.every((part) => /^\w([\w.-]*[\w-])?$/.test(part))) {
    throw new InputError(
      `${quoteUnread(text)} is not a repository. Give host/owner/name, such as github.com/acme/pulumi-time.`,
    );
  }
  return [remote.host, ...(TWO_PART_HOSTS.includes(remote.host) ? parts.slice(0, 2) : parts)].join("/");
}

export function readLicense(text: string): string {
  const fold = (name: string): string => name.trim().toLowerCase().replaceAll(" ", "-");
  const known = [...licenseIdentifiers()];
  const license = known.find((identifier) => fold(identifier) === fold(text));
  if (license) return license;
  throw new InputError(`${JSON.stringify(text)} is not an SPDX licence identifier.${didYouMean(text, known)}`);
}

export function readBridgeVersion(text: string): string {
  return text.trim().replace(/^[vV]?(?=\d)/, "v");
}

/** Words separated by commas or spaces. */
export function readList(text: string): string[] {
  return text.split(/[\s,]+/).filter(Boolean);
}

export function readLanguageList(text: string): Language[] {
  const names = readList(text);
  return readLanguages(names.length > 0 ? names : [text]);
}
