import { readFileSync, statSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import * as z from "zod";
import { errorCode, InputError, messageOf } from "../support/errors.js";
import { MEGABYTE, readText } from "../support/read-text.js";
import { isRecord } from "./types.js";

/** Just under the longest string that Node.js can hold. */
export const MAX_STACK_BYTES = 500 * MEGABYTE;
const VERSIONS: unknown[] = [1, 2, 3, 4];
const EXPORT_ADVICE = 'Write one with "pulumi stack export --file stack.json".';

const properties = z.custom<Record<string, unknown>>(isRecord, "expected an object").nullish();
const storedResource = z.object({
  urn: z.string(),
  type: z.string(),
  custom: z.boolean().optional(),
  external: z.boolean().optional(),
  inputs: properties,
  /** Version 1 kept the inputs that the provider filled in apart from the others. */
  defaults: properties,
  additionalSecretOutputs: z.array(z.string()).nullish(),
});
const deployment = z.object({ resources: z.array(storedResource).nullish() }).nullish();
const stackDocument = z.object({
  deployment,
  checkpoint: z.object({ latest: deployment }).nullish(),
  /** A checkpoint from before they had versions. */
  latest: deployment,
});

export type StoredResource = z.infer<typeof storedResource>;

function readGzip(path: string): string {
  const tooLarge = new InputError(`${path} holds more than the limit of ${MAX_STACK_BYTES / MEGABYTE} MB.`);
  try {
    if (statSync(path).size > MAX_STACK_BYTES) throw tooLarge;
    return new TextDecoder().decode(gunzipSync(readFileSync(path), { maxOutputLength: MAX_STACK_BYTES }));
  } catch (error) {
    if (error === tooLarge || errorCode(error) === "ERR_BUFFER_TOO_LARGE") throw tooLarge;
    throw new InputError(`Cannot read ${path} as gzip: ${messageOf(error)}`);
  }
}

/** A local backend names its compressed files dev.json.gz, and their backups dev.json.gz.bak. */
export function readStackText(path: string): string {
  if (/\.zst(\.bak)?$/.test(path)) {
    throw new InputError(`${path} is compressed with zstd. Give an uncompressed stack. ${EXPORT_ADVICE}`);
  }
  return /\.gz(\.bak)?$/.test(path) ? readGzip(path) : readText(path, MAX_STACK_BYTES);
}

export function parseJson(text: string, label: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    // The parser's own message may quote the file, and so a secret.
    const position = /at position \d+/.exec(messageOf(error))?.[0];
    throw new InputError(`${label} is not valid JSON${position ? ` ${position}` : ""}. Was it cut short or edited?`);
  }
}

export function isStackDocument(json: unknown): json is Record<string, unknown> {
  return isRecord(json) && Object.keys(stackDocument.shape).some((key) => key in json);
}

export function resourcesOf(json: unknown, label: string): StoredResource[] {
  if (!isStackDocument(json))
    throw new InputError(`${label} is not an exported stack or a checkpoint. ${EXPORT_ADVICE}`);
  const version = json.version ?? ("latest" in json ? 1 : undefined);
  if (!VERSIONS.includes(version)) {
    const has = version === undefined ? "no format version" : `format version ${JSON.stringify(version)}`;
    const advice = typeof version === "number" && version > VERSIONS.length ? "Update this tool." : EXPORT_ADVICE;
    throw new InputError(
      `${label} has ${has}, and only stacks of versions 1 to ${VERSIONS.length} can be read. ${advice}`,
    );
  }
  const { data, error } = stackDocument.safeParse(json);
  if (data) return (data.deployment ?? data.checkpoint?.latest ?? data.latest)?.resources ?? [];
  const [issue] = error.issues;
  throw new InputError(`${label} is not a valid stack: ${issue?.path.join(".")}: ${issue?.message}. ${EXPORT_ADVICE}`);
}
