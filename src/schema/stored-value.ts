import { InputError } from "../support/errors.js";
import { isRecord } from "./types.js";
import { MAX_DEPTH, type Scalar, type Value } from "./value.js";

/** Pulumi marks its special values with this key. */
const SIGNATURE = "4dabf18193072939515e22adb298388d";
const SECRET = "1b47061264138c4ac30d75fd1eb44270";
const ASSET = "c44067f5952c0a294b673a41bacd8c17";
const ARCHIVE = "0def7320c3a5731c473e5ecbe6d01bc7";
const UNKNOWN = "04da6b54-80e4-46f7-96ec-b56ff0331ba9";
/** What the bridge and the engine note among the inputs. */
const BOOKKEEPING = new Set(["__defaults", "__meta", "__pulumi_raw_state_delta", "__internal"]);

function specialValue(json: Record<string, unknown>, label: string, depth: number): Value {
  if (json[SIGNATURE] === ASSET) return { kind: "asset" };
  if (json[SIGNATURE] === ARCHIVE) return { kind: "archive" };
  const isReadable = json[SIGNATURE] === SECRET && typeof json.plaintext === "string";
  const revealed = isReadable ? parseStoredValue(String(json.plaintext), label, depth + 1) : undefined;
  return revealed ? { ...revealed, secret: true } : { kind: "unknown" };
}

/** A value as Pulumi stores it in JSON. */
export function storedValue(json: unknown, label: string, depth = 0): Value {
  if (depth > MAX_DEPTH) {
    throw new InputError(`${label}: values are nested deeper than the limit of ${MAX_DEPTH} levels.`);
  }
  if (json === null || json === undefined) return { kind: "null" };
  if (json === UNKNOWN) return { kind: "unknown" };
  if (Array.isArray(json)) return { kind: "list", items: json.map((item) => storedValue(item, label, depth + 1)) };
  if (!isRecord(json)) return { kind: "scalar", scalar: json as Scalar };
  if (SIGNATURE in json) return specialValue(json, label, depth);
  const entries = Object.entries(json)
    .filter(([key]) => !BOOKKEEPING.has(key))
    .map(([key, value]) => ({ key, value: storedValue(value, label, depth + 1) }));
  return { kind: "object", entries };
}

/** Nothing, when the text is not JSON. */
export function parseStoredValue(text: string, label: string, depth = 0): Value | undefined {
  try {
    return storedValue(JSON.parse(text), label, depth);
  } catch (error) {
    if (error instanceof SyntaxError) return undefined;
    throw error;
  }
}
