import { existsSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { TOOL_NAME, toolVersion } from "../support/assets.js";
import { InputError } from "../support/errors.js";
import { MEGABYTE, readText } from "../support/read-text.js";
import { adoptionSchema, type Adoption } from "./adoption.js";
import { givenNamesSchema, type GivenNames } from "./given-names.js";
import { goModuleSchema, type GoModule } from "./go-module.js";
import { MANIFEST_SCHEMA_FILE, manifestJsonSchema, refuseNewerFormat } from "./manifest-file.js";
import { FORMAT_VERSION, LANGUAGES, providerName, type Language } from "./manifest.js";
import { outlineSchema, type Outline } from "./outline.js";

const MAX_BYTES = 256 * MEGABYTE;
const FILES = {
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
const baseSchema = z.record(z.string(), z.array(z.string()).nullable());

export function hasState(root: string): boolean {
  return existsSync(join(root, FILES.state));
}

function readJson<T>(root: string, file: string, schema: z.ZodType<T>): T {
  const damaged = (why: string): InputError =>
    new InputError(`${file} ${why}. It is written by ${TOOL_NAME} alone: restore it from git.`);
  if (!existsSync(join(root, file))) throw damaged("is missing");
  const text = readText(join(root, file), MAX_BYTES);
  try {
    const data = JSON.parse(text) as { formatVersion?: unknown } | null;
    refuseNewerFormat(file, data?.formatVersion);
    return schema.parse(data);
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw damaged(error instanceof z.ZodError ? `is damaged at ${error.issues[0]?.path.join(".")}` : "is damaged");
  }
}

export function readState(root: string): State {
  const state = readJson(root, FILES.state, stateSchema);
  const base = Object.entries(readJson(root, FILES.base, baseSchema));
  return {
    ...state,
    makefile: state.makefile ?? (base.some(([path]) => path === "bridge.mk") ? "bridge.mk" : "Makefile"),
    outline: readJson(root, FILES.outline, outlineSchema),
    names: readJson(root, FILES.names, givenNamesSchema),
    base: new Map(base.map(([path, lines]) => [path, lines?.join("\n") ?? null])),
  };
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
    // Parsing puts the keys in the schema's order, whether the outline is new or was read back.
    [FILES.outline, `${lined(outlineSchema.parse(outline), 2)}\n`],
    [FILES.names, `${lined(givenNamesSchema.parse(names), 2)}\n`],
    [FILES.base, `${lined(baseLines, 2)}\n`],
    [FILES.state, `${lined(state, 3)}\n`],
  ]);
}
