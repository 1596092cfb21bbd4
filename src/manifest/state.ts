import * as z from "zod";
import { TOOL_NAME, toolVersion } from "../support/assets.js";
import { InputError } from "../support/errors.js";
import { adoptionSchema, type Adoption } from "./adoption.js";
import { givenNamesSchema, type GivenNames } from "./given-names.js";
import { goModuleSchema, type GoModule } from "./go-module.js";
import { MANIFEST_SCHEMA_FILE, manifestJsonSchema, refuseNewerFormat } from "./manifest-file.js";
import { FORMAT_VERSION, LANGUAGES, providerName, type Language } from "./manifest.js";
import { outlineSchema, type Outline } from "./outline.js";

export const STATE_FILES = {
  state: ".bridge/state.json",
  outline: ".bridge/outline.json",
  names: ".bridge/names.json",
  base: ".bridge/base.json",
};

/** How our files stand beside the repository's own. */
export interface Layout {
  adoption?: Adoption;
  /** The file with our make rules. It is bridge.mk beside a Makefile that the repository had before. */
  makefile: "Makefile" | "bridge.mk";
}

/** What .bridge/ remembers of the last generation. */
export interface State extends Layout {
  name: string;
  languages: Language[];
  goModule: GoModule;
  /** The SDKs' package names, by language. */
  packages: Record<string, string>;
  /** Files that are no longer generated, and were kept for their edits. */
  retired: string[];
  outline: Outline;
  names: GivenNames;
  /** What each file held when it was last generated: the base of the next merge. Null for one written once. */
  base: Map<string, string | null>;
}

const stateSchema = z.object({
  formatVersion: z.literal(FORMAT_VERSION),
  name: providerName,
  languages: z.array(z.enum(LANGUAGES)),
  goModule: goModuleSchema,
  packages: z.record(z.string(), z.string()).default({}),
  retired: z.array(z.string()).default([]),
  adoption: adoptionSchema.optional(),
  makefile: z.enum(["Makefile", "bridge.mk"]).optional(),
});
const baseSchema = z
  .record(z.string(), z.array(z.string()).nullable())
  .transform((files) => new Map(Object.entries(files).map(([path, lines]) => [path, lines?.join("\n") ?? null])));

const SCHEMAS = { state: stateSchema, outline: outlineSchema, names: givenNamesSchema, base: baseSchema };

/** What each file in .bridge/ holds. */
export type StateParts = { [Part in keyof typeof SCHEMAS]: z.infer<(typeof SCHEMAS)[Part]> };

/** Reads a JSON file that the tool wrote. The error for one that does not fit ends with `advice`. */
export function parseRecord<T>(file: string, text: string, schema: z.ZodType<T>, advice: string): T {
  const damaged = (why: string): InputError => new InputError(`${file} is damaged: ${why}. ${advice}`);
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    throw damaged(text.trim() === "" ? "it is empty" : "it is not JSON");
  }
  refuseNewerFormat(file, (data as { formatVersion?: unknown } | null)?.formatVersion);
  const result = schema.safeParse(data);
  if (result.success) return result.data;
  const place = result.error.issues[0]?.path.join(".");
  throw damaged(place ? `its ${place} is missing or wrong` : "it holds something else than it should");
}

export const RESTORE_STATE = `It is written by ${TOOL_NAME} alone: restore it from git.`;

export function parseStatePart<Part extends keyof StateParts>(part: Part, text: string): StateParts[Part] {
  return parseRecord(STATE_FILES[part], text, SCHEMAS[part] as z.ZodType as z.ZodType<StateParts[Part]>, RESTORE_STATE);
}

/** JSON with one line for each value at `depth`, so that a change shows as a small diff. */
function lined(value: unknown, depth: number, indent = ""): string {
  if (depth === 0 || typeof value !== "object" || value === null) return JSON.stringify(value);
  const isList = Array.isArray(value);
  const lines = Object.entries(value)
    .filter(([, member]) => member !== undefined)
    .map(
      ([key, member]) =>
        `${indent}  ${isList ? "" : `${JSON.stringify(key)}: `}${lined(member, depth - 1, `${indent}  `)}`,
    );
  const [open, close] = isList ? "[]" : "{}";
  return lines.length === 0 ? `${open}${close}` : `${open}\n${lines.join(",\n")}\n${indent}${close}`;
}

/** The content of .bridge/, by path. */
export function stateFiles({ outline, names, base, ...rest }: State): Map<string, string> {
  const state = { toolVersion: toolVersion(), ...stateSchema.parse({ ...rest, formatVersion: FORMAT_VERSION }) };
  const sorted = [...base].sort(([a], [b]) => (a < b ? -1 : 1));
  const baseLines = Object.fromEntries(sorted.map(([path, content]) => [path, content?.split("\n") ?? null]));
  return new Map([
    [MANIFEST_SCHEMA_FILE, manifestJsonSchema()],
    [STATE_FILES.outline, `${lined(outline, 2)}\n`],
    [STATE_FILES.names, `${lined(givenNamesSchema.parse(names), 2)}\n`],
    [STATE_FILES.base, `${lined(baseLines, 2)}\n`],
    [STATE_FILES.state, `${lined(state, 3)}\n`],
  ]);
}
