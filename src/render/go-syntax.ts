import { goString, oneLine } from "./escape.js";

export interface GoEntry {
  key: string;
  value: string | GoComposite;
  comments?: string[];
}

export interface GoComposite {
  /** Empty where Go infers the type. */
  type: string;
  entries: GoEntry[];
}

export interface GoImport {
  path: string;
  name?: string;
}

/** gofmt lines up the values of neighbouring one-line entries. A comment or a longer entry starts a new group. */
function keyWidths(entries: GoEntry[]): number[] {
  const widths = entries.map(({ key }) => key.length);
  let start = 0;
  for (let end = 1; end <= entries.length; end++) {
    const [previous, next] = [entries[end - 1], entries[end]];
    if (typeof previous?.value === "string" && typeof next?.value === "string" && !next.comments?.length) continue;
    widths.fill(Math.max(...widths.slice(start, end)), start, end);
    start = end;
  }
  return widths;
}

/** The entries of a composite literal, as gofmt prints them at this depth. */
export function goEntries(entries: GoEntry[], depth: number): string {
  const indent = "\t".repeat(depth);
  const widths = keyWidths(entries);
  const lines = entries.map(({ key, value, comments = [] }, index) => {
    const comment = comments.map((text) => `${indent}// ${oneLine(text)}\n`).join("");
    const printed =
      typeof value === "string" ? value : `${value.type}{\n${goEntries(value.entries, depth + 1)}\n${indent}}`;
    return `${comment}${indent}${`${key}:`.padEnd((widths[index] ?? 0) + 1)} ${printed},`;
  });
  return lines.join("\n");
}

/** The entries that have a value, in the order given. */
export function presentEntries(values: Record<string, GoEntry["value"] | false | undefined>): GoEntry[] {
  return Object.entries(values).flatMap(([key, value]) => (value ? [{ key, value }] : []));
}

export function goStrings(texts: string[]): string {
  return texts.map(goString).join(", ");
}

/** An import declaration: the standard library, then other modules, then `own`. */
export function goImports(imports: GoImport[], own: GoImport[] = []): string {
  const isStandard = ({ path }: GoImport): boolean => !/^[^/]*[.-]/.test(path) && !path.includes("/internal/");
  const group = (members: GoImport[]): string => {
    const lines = members
      .toSorted((a, b) => (a.path < b.path ? -1 : a.path > b.path ? 1 : (a.name ?? "") < (b.name ?? "") ? -1 : 1))
      .map(({ path, name }) => `\t${name ? `${name} ` : ""}${goString(path)}\n`);
    return [...new Set(lines)].join("");
  };
  const groups = [imports.filter(isStandard), imports.filter((entry) => !isStandard(entry)), own].map(group);
  return `import (\n${groups.filter(Boolean).join("\n")})`;
}

/** Lines of Go for the body of a top-level function. */
export function goBody(statements: string[]): string {
  return statements.join("\n").replace(/^(?=.)/gm, "\t");
}
