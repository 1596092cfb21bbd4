import type { NameStyle } from "../../manifest/manifest.js";

export interface DocumentedRule extends Pick<NameStyle, "maxLength" | "case"> {
  /** Those of the hyphen and the underscore that a name may hold, if the text tells. */
  separators?: string[];
}

const SEPARATORS = [
  { separator: "-", mention: /hyphen|dash|[`'"(]-[`'")]/ },
  { separator: "_", mention: /underscore|[`'"(]_[`'")]/ },
];
const LIMITS = [
  /(?:up to|at most|max(?:imum)?\b[a-z :]{0,20}?|(?:more|longer) than|exceed|limited to) ?(\d+) (?:[a-z-]+ ){0,2}char/,
  /\d+ ?(?:-|to|and) ?(\d+) (?:[a-z-]+ ){0,2}char/,
  /(\d+) (?:characters or (?:less|fewer)|or (?:less|fewer) characters)/,
  /max(?:imum)? length(?: is| of|:)? (\d+)/,
];
const UNDER_LIMIT = /(?:less|fewer|shorter) than (\d+) char/;
/** Where a sentence turns from what is allowed to what is not. */
const NEGATION = /\b(?:no|not|cannot|can't|without|except)\b/;
const ABOUT_THE_ENDS = /\b(?:start|begin|end|first|last|consecutive|leading|trailing)/;
const LISTS_CHARACTERS = /\b(?:only|must|consists?|allowed|valid|(?:can|may) (?:contain|include))\b/;

/** Reads the rule for a name from its description, where that is put in one of the usual ways. */
export function documentedRule(description: string): DocumentedRule {
  const text = description.toLowerCase().replace(/`(\d+)`/g, "$1");
  // What is said of the first or last character says nothing of the others.
  const clauses = text
    .split(/[.;](?:\s|$)|,? (?:and|but) (?=must|can|may|should|start|begin|end|contain|consist|not?\b)/)
    .map((clause) => clause.split(ABOUT_THE_ENDS)[0] ?? "");
  const allowed = clauses
    .filter((clause) => LISTS_CHARACTERS.test(clause) || /^\s*contain/.test(clause))
    .map((clause) => (/\bnot (?:allowed|permitted|supported)/.test(clause) ? "" : (clause.split(NEGATION)[0] ?? "")))
    .join(" ");
  const refused = clauses
    .map((clause) =>
      /\bnot (?:allowed|permitted|supported)/.test(clause) ? clause : clause.split(NEGATION).slice(1).join(),
    )
    .join(" ");
  return { maxLength: limitIn(text), case: caseIn(allowed, refused), separators: separatorsIn(allowed, refused) };
}

function limitIn(text: string): number | undefined {
  const [limit] = LIMITS.flatMap((pattern) => pattern.exec(text)?.[1] ?? []);
  if (limit !== undefined) return Number(limit);
  const under = /\bno(?:t be|t)? (?:less|fewer|shorter)/.test(text) ? undefined : UNDER_LIMIT.exec(text)?.[1];
  return under === undefined ? undefined : Number(under) - 1;
}

function caseIn(allowed: string, refused: string): NameStyle["case"] {
  const [lower, upper] = [/\blower/, /\b(?:upper|capital)/];
  if (upper.test(refused)) return "lower";
  if (lower.test(allowed) === upper.test(allowed)) return undefined;
  return lower.test(allowed) ? "lower" : "upper";
}

function separatorsIn(allowed: string, refused: string): string[] | undefined {
  const listsAll = /letters|alphanumeric|alpha-numeric/.test(allowed);
  const kept = SEPARATORS.filter(({ mention }) => !mention.test(refused) && (!listsAll || mention.test(allowed)));
  return listsAll || kept.length < SEPARATORS.length ? kept.map(({ separator }) => separator) : undefined;
}
