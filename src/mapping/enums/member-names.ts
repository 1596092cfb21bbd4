import { firstFree, upperFirst, wordsOf } from "../../support/words.js";

const LONGEST_NAME = 60;
/** What the generated enums declare or inherit in one language or another. */
const RESERVED = /^(equals|toString|getHashCode|getType|value|values|valueOf|array|map|ptr|input|output|args)$/i;
const SYMBOLS: Partial<Record<string, string>> = {
  "*": "Star",
  "+": "Plus",
  "-": "Dash",
  _: "Underscore",
  ".": "Dot",
  "/": "Slash",
  ":": "Colon",
  " ": "Space",
  "<": "Less",
  ">": "Greater",
  "=": "Equal",
  "!": "Not",
  "~": "Tilde",
  "%": "Percent",
  "#": "Hash",
  "&": "And",
};

function identifier(text: string): string {
  const words = wordsOf(text.normalize("NFKD").replace(/\p{M}/gu, ""));
  const name = words.map((word) => upperFirst(/[a-z]/.test(word) ? word : word.toLowerCase())).join("");
  return (/^\d/.test(name) ? `Value${name}` : RESERVED.test(name) ? `${name}Value` : name).slice(0, LONGEST_NAME);
}

/** Ever more exact names for a value: its words, then its signs spelled out, then the case of its letters. */
function spellingsOf(value: string): string[] {
  const spelled = (signs: RegExp): string =>
    identifier(value.replace(/(?<=\d)\.(?=\d)/g, " Point ").replace(signs, (sign) => ` ${SYMBOLS[sign] ?? ""} `));
  const [plain, exact] = [spelled(/[*+<>=!~%#&]/g), spelled(/[^A-Za-z0-9\p{L}]/gu)];
  const letters = value === value.toLowerCase() ? "Lower" : value === value.toUpperCase() ? "Upper" : "Mixed";
  const names = [plain, exact, exact && exact + letters].filter(Boolean);
  return names.length > 0 ? names : [value === "" ? "Empty" : "Symbol"];
}

/**
 * Names each value that has no name yet. The names differ in more than case, which Python and Java change. The
 * plainest value has the first right to the plain name.
 */
export function nameMembers(
  values: string[],
  given: Map<string, string>,
  isFreeOutside: (name: string) => boolean,
): Map<string, string> {
  const names = new Map(given);
  const taken = new Set([...given.values()].map((name) => name.toLowerCase()));
  const oddness = (value: string): number => Number(/[A-Z]/.test(value)) + 2 * Number(/[^\w]/.test(value));
  for (const value of values.toSorted().sort((left, right) => oddness(left) - oddness(right))) {
    if (names.has(value)) continue;
    const name = firstFree(spellingsOf(value), (one) => !taken.has(one.toLowerCase()) && isFreeOutside(one));
    names.set(value, name);
    taken.add(name.toLowerCase());
  }
  return names;
}
