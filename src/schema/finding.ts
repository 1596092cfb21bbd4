/** One way in which a value does not fit the schema. It never holds any part of a secret. */
export interface Problem {
  kind: "type" | "enum" | "missing" | "unknown-property" | "unknown-token" | "alias";
  line?: number;
  /** In Pulumi's names, such as `rules[2].ports`. Empty for the subject as a whole. */
  path: string;
  expected: string;
  found: string;
  suggestion?: string;
}

export interface Finding extends Problem {
  file: string;
  /** A resource's name or URN, a function's token, "config" or "program". */
  subject: string;
}

export type Severity = "warning" | "error";

/** Pulumi's enums are not exhaustive, so a value outside one may well work. */
export function severityOf({ kind }: Finding, strict: boolean): Severity {
  return strict && kind !== "enum" ? "error" : "warning";
}

export function formatFindings(findings: Finding[], strict = false): string[] {
  return findings.map((finding) => {
    const { file, line, subject, path, expected, found, suggestion } = finding;
    const where = [line ? `${file}:${line}` : file, severityOf(finding, strict), subject, path].filter(Boolean);
    const advice = suggestion === undefined ? "" : ` Did you mean "${suggestion}"?`;
    return `${where.join(": ")}: expected ${expected}, found ${found}.${advice}`;
  });
}
