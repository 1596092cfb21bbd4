import { checkProperties } from "./check-value.js";
import type { Problem } from "./finding.js";
import type { PackageSchema } from "./package-schema.js";
import { parseStoredValue } from "./stored-value.js";
import type { Shape, Type } from "./types.js";
import { entriesOf, field, textOf, type Entry, type Value } from "./value.js";

/** Settings that the engine reads for every provider. */
const ENGINE_SETTINGS = new Set(["version", "pluginDownloadURL"]);

/** A provider receives each setting as a string, and reads it as JSON unless a string is what it wants. */
function asReceived(schema: PackageSchema, value: Value, type: Type | undefined, label: string): Value {
  if (type?.kind === "string") return { kind: "unknown" };
  const text = textOf(value);
  const named = type?.kind === "named" ? schema.types.get(type.token) : undefined;
  if (text === undefined || type?.kind === "union" || named?.kind === "enum") return value;
  if (text === "") return { kind: "null" };
  const parsed = parseStoredValue(text, label);
  return parsed ? { ...parsed, line: value.line, secret: value.secret || parsed.secret } : value;
}

/** None is required, since a setting may also come from the environment or from another file. */
export function checkSettings(schema: PackageSchema, settings: Entry[], label: string): Problem[] {
  const properties = new Map([...schema.provider.inputs.properties, ...schema.config.properties]);
  const shape: Shape = { properties, required: new Set() };
  return settings
    .filter(({ key }) => !ENGINE_SETTINGS.has(key))
    .flatMap((entry) => {
      const value = asReceived(schema, entry.value, properties.get(entry.key)?.type, label);
      const problems = checkProperties(schema, { kind: "object", entries: [{ ...entry, value }] }, shape, "bridge");
      return problems.map((problem) => ({ ...problem, line: problem.line ?? entry.line }));
    });
}

function withoutCiphertext(value: Value): Value {
  if (value.kind === "list") return { ...value, items: value.items.map(withoutCiphertext) };
  if (value.kind !== "object") return value;
  if (value.entries.length === 1 && value.entries[0]?.key === "secure") return { kind: "unknown" };
  return { ...value, entries: value.entries.map((entry) => ({ ...entry, value: withoutCiphertext(entry.value) })) };
}

/** In a project file, an object declares a setting and holds its value. */
function declaredValue(declaration: Value): Value {
  if (declaration.kind !== "object") return declaration;
  const value = field(declaration, "value") ?? field(declaration, "default") ?? { kind: "unknown" };
  const secret = field(declaration, "secret");
  return { ...value, secret: secret?.kind === "scalar" && secret.scalar !== false };
}

/** The settings of this provider under a file's `config`, written `name:key` or `name:config:key`. */
export function settingsIn(config: Value | undefined, { name }: PackageSchema, isProject: boolean): Entry[] {
  return entriesOf(config).flatMap(({ key, line, value }) => {
    if (!key.startsWith(`${name}:`)) return [];
    const setting = key.slice(name.length + 1).replace(/^config:/, "");
    return { key: setting, line, value: withoutCiphertext(isProject ? declaredValue(value) : value) };
  });
}
