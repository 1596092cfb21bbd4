const DIGIT_WORDS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];

export function upperFirst(name: string): string {
  return name.charAt(0).toUpperCase() + name.slice(1);
}

export function lowerFirst(name: string): string {
  return name.charAt(0).toLowerCase() + name.slice(1);
}

/** The runs of letters and digits in a name. */
export function wordsOf(name: string): string[] {
  return name.split(/[^A-Za-z0-9]+/).filter((word) => word !== "");
}

export function pascalCase(name: string): string {
  return wordsOf(name).map(upperFirst).join("");
}

export function camelCase(name: string): string {
  return lowerFirst(pascalCase(name));
}

/** `1fRecord` becomes `oneFRecord`, as the bridge spells it. */
export function spellLeadingDigit(name: string): string {
  return /^\d/.test(name) ? `${DIGIT_WORDS[Number(name.charAt(0))]}${upperFirst(name.slice(1))}` : name;
}

/** The first of the preferred names that is free, or else the last of them with the lowest free number. */
export function firstFree(preferred: string[], isFree: (name: string) => boolean): string {
  const found = preferred.find(isFree);
  if (found !== undefined) return found;
  let number = 2;
  while (!isFree(`${preferred.at(-1)}${number}`)) number++;
  return `${preferred.at(-1)}${number}`;
}

/** Undoes the regular English plurals only, so it suits comparing names better than making them. */
export function singular(name: string): string {
  if (/[^aeiou]ies$/.test(name)) return `${name.slice(0, -3)}y`;
  if (/(ss|x|ch|sh)es$/.test(name)) return name.slice(0, -2);
  return /[^su]s$/.test(name) ? name.slice(0, -1) : name;
}

/** A word such as `v2`, which says nothing about what a name stands for. */
export function isVersion(word: string): boolean {
  return /^v\d+$/i.test(word);
}

export function compareText(left: string, right: string): number {
  return left < right ? -1 : Number(left > right);
}
