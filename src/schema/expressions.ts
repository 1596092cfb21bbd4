import { entriesOf, field, textOf, type Entry, type Value } from "./value.js";

/** The built-in function that an object calls, in lower case, and its argument. */
function callIn(value: Value): { name: string; entry: Entry } | undefined {
  const [entry, another] = entriesOf(value);
  const name = entry?.key.toLowerCase();
  return entry && !another && name?.startsWith("fn::") ? { name, entry } : undefined;
}

/** Nothing, when the text holds an interpolation. `$$` is one dollar sign. */
function literalText(text: string): string | undefined {
  return text.replaceAll("$$", "").includes("${") ? undefined : text.replaceAll("$$", "$");
}

/** What is known of a Pulumi YAML expression before the program runs. */
export function evaluate(written: Value): Value {
  const { line, secret } = written;
  const call = callIn(written);
  if (call?.name === "fn::secret") return { ...evaluate(call.entry.value), secret: true };
  if (call && /^fn::(string|file|remote)asset$/.test(call.name)) return { kind: "asset", line };
  if (call && /^fn::(asset|file|remote)archive$/.test(call.name)) return { kind: "archive", line };
  if (call) return { kind: "unknown" };

  if (written.kind === "list") return { ...written, items: written.items.map(evaluate) };
  if (written.kind === "object") {
    const entries = written.entries.flatMap((entry) => {
      const key = literalText(entry.key);
      return key === undefined ? [] : { ...entry, key, value: evaluate(entry.value) };
    });
    return { ...written, entries, hasUnknownKeys: entries.length < written.entries.length };
  }
  const text = textOf(written);
  if (text === undefined) return { ...written };
  const scalar = literalText(text);
  return scalar === undefined ? { kind: "unknown" } : { kind: "scalar", scalar, line, secret };
}

export interface Invocation {
  token: string;
  line?: number;
  arguments: Value;
}

function invocationAt(value: Value, secret: boolean): Invocation | undefined {
  const call = callIn(value);
  if (!call) return undefined;
  const { key, line, value: body } = call.entry;
  const isLong = call.name === "fn::invoke";
  const token = isLong ? textOf(field(body, "function")) : /^fn::([^:]+:.+)/i.exec(key)?.[1];
  if (token === undefined || literalText(token) === undefined) return undefined;
  // The short form ignores anything but an object.
  const written = isLong ? field(body, "arguments") : body.kind === "object" ? body : undefined;
  const known = evaluate(written ?? { kind: "null" });
  return { token, line, arguments: { ...known, line, secret: secret || known.secret } };
}

/** Every call of a provider's function, however deep, as `fn::invoke` or as `fn::package:module:name`. */
export function invocationsIn(value: Value, secret = false): Invocation[] {
  const isSecret = secret || callIn(value)?.name === "fn::secret";
  const children = value.kind === "list" ? value.items : entriesOf(value).map((entry) => entry.value);
  const inner = children.flatMap((child) => invocationsIn(child, isSecret));
  const own = invocationAt(value, secret);
  return own ? [own, ...inner] : inner;
}
