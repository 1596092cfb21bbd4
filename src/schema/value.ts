export const MAX_DEPTH = 100;

export type Scalar = string | number | boolean;

export interface Entry {
  key: string;
  line?: number;
  value: Value;
}

/** A value from a program, a config file or a stack, in the one form that the checker reads. */
export type Value = { line?: number; secret?: boolean } & (
  | { kind: "unknown" | "null" | "asset" | "archive" }
  | { kind: "scalar"; scalar: Scalar }
  | { kind: "list"; items: Value[] }
  | { kind: "object"; entries: Entry[]; hasUnknownKeys?: boolean }
);

export function entriesOf(value: Value | undefined): Entry[] {
  return value?.kind === "object" ? value.entries : [];
}

/** Pulumi YAML matches its own keywords in any letter case. */
export function field(value: Value | undefined, keyword: string): Value | undefined {
  return entriesOf(value).findLast(({ key }) => key.toLowerCase() === keyword.toLowerCase())?.value;
}

export function textOf(value: Value | undefined): string | undefined {
  return value?.kind === "scalar" && typeof value.scalar === "string" ? value.scalar : undefined;
}

/** Marks the properties that a resource's `additionalSecretOutputs` names. */
export function withSecrets(value: Value, names: unknown[]): Value {
  if (value.kind !== "object" || names.length === 0) return value;
  const secrets = new Set(names);
  const mark = (entry: Entry): Entry => ({ ...entry, value: { ...entry.value, secret: true } });
  return { ...value, entries: value.entries.map((entry) => (secrets.has(entry.key) ? mark(entry) : entry)) };
}
