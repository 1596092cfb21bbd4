import { existsSync, realpathSync } from "node:fs";
import { join, posix, sep } from "node:path";
import { FieldError, InputError, messageOf } from "../support/errors.js";
import { MEGABYTE, readText } from "../support/read-text.js";
import type { Manifest } from "./manifest.js";

export const MAX_SCHEMA_FILE_BYTES = 4 * MEGABYTE;
export const MAX_SCHEMA_FILE_DEPTH = 100;

export interface DocumentSchema {
  /** In the repository, with forward slashes. */
  path: string;
  text: string;
  content: unknown;
}

/** By the path as bridge.yaml spells it. */
export type DocumentSchemas = Map<string, DocumentSchema>;

/** Reads the JSON Schema files that the manifest names. All must lie in `folder`, which holds the manifest. */
export function readDocumentSchemas(
  manifest: Partial<Pick<Manifest, "resources" | "dataSources">>,
  folder: string,
): DocumentSchemas {
  const schemas: DocumentSchemas = new Map();
  for (const group of ["resources", "dataSources"] as const) {
    for (const [name, { properties = {}, ignore }] of Object.entries(manifest[group] ?? {})) {
      for (const [path, { document }] of Object.entries(ignore ? {} : properties)) {
        if (document?.schema === undefined || schemas.has(document.schema)) continue;
        try {
          schemas.set(document.schema, readSchema(folder, document.schema));
        } catch (error) {
          throw new FieldError(`${group}.${name}.properties.${path}.document.schema`, messageOf(error));
        }
      }
    }
  }
  return schemas;
}

function readSchema(folder: string, written: string): DocumentSchema {
  const path = posix.normalize(written.replaceAll("\\", "/"));
  const file = join(folder, path);
  const leadsOut = /^(\/|\.\.(\/|$))|[:\0]/.test(path);
  if (leadsOut || (existsSync(file) && !realpathSync(file).startsWith(realpathSync(folder) + sep))) {
    throw new InputError(
      `${JSON.stringify(written)} is outside the folder of bridge.yaml. Copy the file there, and give its relative path.`,
    );
  }
  if (/^(sdk|bin|\.make|\.bridge|\.git)\//i.test(path)) {
    throw new InputError(`${path} is in a folder that tools write to. Move it, to schemas/ for example.`);
  }
  const text = readText(file, MAX_SCHEMA_FILE_BYTES);
  return { path, text, content: parseSchema(text, path) };
}

function parseSchema(text: string, path: string): unknown {
  let content: unknown;
  try {
    content = JSON.parse(text);
  } catch (error) {
    throw new InputError(`${path} is not JSON: ${messageOf(error)}`);
  }
  if (typeof content !== "object" || content === null || Array.isArray(content)) {
    throw new InputError(`${path} is not a JSON Schema, which is a JSON object.`);
  }
  if (isDeeperThan(content, MAX_SCHEMA_FILE_DEPTH)) {
    throw new InputError(`${path} is nested deeper than the limit of ${MAX_SCHEMA_FILE_DEPTH} levels. Use $ref.`);
  }
  return content;
}

function isDeeperThan(value: unknown, levels: number): boolean {
  if (typeof value !== "object" || value === null) return false;
  return levels === 0 || Object.values(value).some((child) => isDeeperThan(child, levels - 1));
}
