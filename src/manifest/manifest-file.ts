import { dirname } from "node:path";
import { Document, isMap, isNode, isScalar, LineCounter, parseDocument, visit } from "yaml";
import * as z from "zod";
import { TOOL_NAME } from "../support/assets.js";
import { FieldError, InputError, messageOf, NewerFormat } from "../support/errors.js";
import { didYouMean } from "../support/nearest.js";
import { MEGABYTE, readText } from "../support/read-text.js";
import { overShared, readShared } from "./extends.js";
import { FORMAT_VERSION, manifestSchema, sharedSchema, type Manifest } from "./manifest.js";
import { readBridgeVersion, readLanguages, readLicense, readList, readRepository } from "./spellings.js";

export const MANIFEST_FILE = "bridge.yaml";
export const MANIFEST_SCHEMA_FILE = ".bridge/manifest.schema.json";
const MAX_BYTES = 2 * MEGABYTE;
const MAX_DEPTH = 32;
const MAX_ALIASES = 1000;
const MOST_PROBLEMS = 10;
/** The keys whose values are not text. Any other is read as it is written, so that `1.10` stays "1.10". */
const NOT_TEXT = [
  "formatVersion",
  "majorVersion",
  "autonaming",
  "maxLength",
  "randomLength",
  "deleteBeforeReplace",
  "replaceHalfCreated",
  "asString",
  "enums",
  "enum",
  "deploy",
  "ignore",
  "secret",
];

const EXPECTED: Partial<Record<string, string>> = {
  string: "text",
  boolean: "true or false",
  int: "a whole number",
  array: "a list",
  object: "keys with values",
  record: "keys with values",
};

const HEADER = ` yaml-language-server: $schema=${MANIFEST_SCHEMA_FILE}
 What this provider is made from. After a change, run: npx ${TOOL_NAME} regenerate`;

type Path = PropertyKey[];

export function refuseNewerFormat(label: string, formatVersion: unknown): void {
  if (typeof formatVersion === "number" && formatVersion > FORMAT_VERSION) {
    throw new NewerFormat(
      `${label} has format version ${formatVersion}, and this tool reads up to ${FORMAT_VERSION}. ` +
        `Update the tool: npx ${TOOL_NAME}@latest`,
    );
  }
}

export function manifestJsonSchema(): string {
  return `${JSON.stringify(z.toJSONSchema(manifestSchema, { io: "input", target: "draft-7" }), null, 2)}\n`;
}

/** The keys that the schema allows in the object at a path. */
function keysAt(path: Path): string[] {
  let schema: unknown = manifestSchema;
  for (const key of [...path, undefined]) {
    while (schema instanceof z.ZodOptional) schema = schema.unwrap();
    if (schema instanceof z.ZodUnion) schema = schema.options.find((option) => option instanceof z.ZodObject);
    if (key === undefined) break;
    if (schema instanceof z.ZodArray) schema = schema.element;
    else schema = schema instanceof z.ZodRecord ? schema.valueType : (schema as z.ZodObject).shape[String(key)];
  }
  return schema instanceof z.ZodObject ? Object.keys(schema.shape) : [];
}

/** A bridge.yaml with its comments and layout, which survive being changed and written back. */
export class ManifestFile {
  private shared: unknown;

  private constructor(
    private readonly document: Document,
    private readonly label: string,
    private readonly lines = new LineCounter(),
    private readonly newline = "\n",
  ) {}

  static empty(): ManifestFile {
    const document = new Document({ formatVersion: FORMAT_VERSION });
    document.commentBefore = HEADER;
    return new ManifestFile(document, MANIFEST_FILE);
  }

  static read(path: string, label = path): ManifestFile {
    const file = ManifestFile.parse(readText(path, MAX_BYTES), label);
    const extended = file.check(z.object({ extends: manifestSchema.shape.extends })).extends;
    if (extended) file.shared = ManifestFile.parse(readShared(dirname(path), extended), extended).check(sharedSchema);
    return file;
  }

  static parse(text: string, label: string): ManifestFile {
    const lineCounter = new LineCounter();
    const document = parseDocument(text.replace(/\r\n?/g, "\n"), { lineCounter, prettyErrors: false, merge: true });
    const file = new ManifestFile(document, label, lineCounter, text.includes("\r\n") ? "\r\n" : "\n");
    const marker = text.split(/\r\n?|\n/).findIndex((line) => /^(<{7}|>{7})( |$)/.test(line));
    if (marker >= 0) {
      throw new InputError(
        `${label}:${marker + 1}: git has left conflict markers here. Keep the lines that you want, ` +
          `delete the markers, and run the command again. ${TOOL_NAME} regenerate then mends the other files.`,
      );
    }
    const [error] = document.errors;
    if (error) throw new InputError(`${file.place(error.pos[0])}: ${error.message}. Correct the YAML there.`);
    if (!isMap(document.contents)) throw new InputError(`${label} must hold keys such as name and upstream.`);
    refuseNewerFormat(label, document.get("formatVersion"));
    file.keepTextAsWritten();
    return file;
  }

  has(key: string): boolean {
    return this.document.has(key);
  }

  /** Sets a value, or removes it when it is undefined. */
  set(path: string[], value: unknown): void {
    if (value === undefined) {
      if (this.document.hasIn(path)) this.document.deleteIn(path);
      return;
    }
    const parent = path.slice(0, -1);
    if (parent.length > 0 && isScalar(this.document.getIn(parent, true))) this.document.deleteIn(parent);
    if (typeof value !== "object") return this.document.setIn(path, value);
    if (JSON.stringify(this.document.getIn(path)) === JSON.stringify(value)) return;
    const node = this.document.createNode(value);
    visit(node, { Seq: (_, list) => void (list.flow = path[0] !== "unmanaged" && path[0] !== "upstream") });
    this.document.setIn(path, node);
  }

  toString(): string {
    return this.document.toString({ lineWidth: 0, flowCollectionPadding: false }).replaceAll("\n", this.newline);
  }

  manifest(): Manifest {
    return this.check(manifestSchema);
  }

  /** What the file says, when other answers may still complete it. */
  partial(): Partial<Manifest> {
    return this.check(manifestSchema.partial());
  }

  /** Adds the file and the line to an error about one of this file's fields. */
  async placingErrors<T>(work: () => Promise<T>): Promise<T> {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof FieldError)) throw error;
      const path = this.keysAlong(this.document.contents, `${error.field}.${error.key}.`);
      throw path.length > 0 ? new InputError(`${this.placeOf(path)}: ${error.message}`) : error;
    }
  }

  /** The keys that a dotted text leads through. A key may itself hold dots. */
  private keysAlong(node: unknown, dotted: string): string[] {
    const pairs = isMap(node) ? node.items.filter(({ key }) => dotted.startsWith(`${String(key)}.`)) : [];
    const [pair] = pairs.sort((a, b) => String(b.key).length - String(a.key).length);
    return pair ? [String(pair.key), ...this.keysAlong(pair.value, dotted.slice(String(pair.key).length + 1))] : [];
  }

  private check<T>(schema: z.ZodType<T>): T {
    const result = schema.safeParse(overShared(this.shared, this.data()), { reportInput: true });
    if (result.success) return result.data;
    const problems = result.error.issues.flatMap((issue) => this.describe(issue));
    throw new InputError(problems.slice(0, MOST_PROBLEMS).join("\n"));
  }

  private data(): unknown {
    let data: Record<string, unknown>;
    try {
      // A key with nothing after it, as when all below it is commented out, counts as absent.
      const reviver = (_: unknown, value: unknown): unknown => value ?? undefined;
      data = this.document.toJS({ maxAliasCount: MAX_ALIASES, reviver }) as Record<string, unknown>;
    } catch (error) {
      throw new InputError(`${this.label}: ${messageOf(error)}. It may use ${MAX_ALIASES} aliases at most.`);
    }
    const respell = <T>(key: string, fits: (value: unknown) => value is T, read: (value: T) => unknown): void => {
      try {
        if (fits(data[key])) data[key] = read(data[key]);
      } catch (error) {
        throw new InputError(`${this.placeOf([key])}: ${messageOf(error)}`);
      }
    };
    const isText = (value: unknown): value is string => typeof value === "string";
    respell("repository", isText, readRepository);
    respell("host", isText, (name) => name.toLowerCase());
    respell("license", isText, readLicense);
    respell("bridgeVersion", isText, readBridgeVersion);
    respell("languages", isText, readList);
    respell("languages", Array.isArray, (names: unknown[]) => readLanguages(names.map(String)));
    return { formatVersion: FORMAT_VERSION, ...data };
  }

  private keepTextAsWritten(): void {
    const anchors = new Set<string | undefined>();
    visit(this.document, {
      Collection: (_, node, ancestors) => {
        anchors.add(node.anchor);
        // A level is a collection and one of its pairs.
        if (ancestors.length <= 2 * MAX_DEPTH) return;
        throw new InputError(`${this.place(node.range?.[0])}: nested deeper than the limit of ${MAX_DEPTH} levels.`);
      },
      Alias: (_, alias) => {
        if (anchors.has(alias.source)) return;
        throw new InputError(
          `${this.place(alias.range?.[0])}: YAML reads a leading * as an alias. Put quotes around it.`,
        );
      },
      Scalar: (role, scalar, ancestors) => {
        anchors.add(scalar.anchor);
        if (typeof scalar.value !== "number" && typeof scalar.value !== "boolean") return;
        const key = role === "value" ? String((ancestors.at(-1) as { key: unknown }).key) : "";
        const isFaithful = String(scalar.value) === scalar.source?.toLowerCase();
        if (!NOT_TEXT.includes(key) && !(key === "default" && isFaithful)) scalar.value = scalar.source;
      },
    });
  }

  private describe(issue: z.core.$ZodIssue): string[] {
    const name = issue.path.join(".");
    if (issue.code === "unrecognized_keys") {
      const allowed = keysAt(issue.path);
      const hint = (key: string): string =>
        allowed.includes(key)
          ? ` Only these can be shared: ${Object.keys(sharedSchema.shape).join(", ")}.`
          : didYouMean(key, allowed);
      return issue.keys.map((key) => `${this.placeOf([...issue.path, key])}: unknown key "${key}".${hint(key)}`);
    }
    const place = this.placeOf(issue.path);
    if (issue.code === "invalid_union") {
      const kindOf = ([first]: z.core.$ZodIssue[]): string | false =>
        first?.code === "invalid_type" && first.path.length === 0 && first.expected;
      // The form that the value has tells what is wrong inside it.
      const inside = issue.errors.find((issues) => !kindOf(issues));
      if (inside) return inside.flatMap((inner) => this.describe({ ...inner, path: [...issue.path, ...inner.path] }));
      return [
        `${place}: ${name} must be ${issue.errors.map((issues) => EXPECTED[String(kindOf(issues))]).join(", or ")}.`,
      ];
    }
    if (issue.code === "invalid_type") {
      const expected = EXPECTED[issue.expected] ?? "a number";
      return [`${place}: ${name} ${issue.input === undefined ? `is missing. Give it as` : "must be"} ${expected}.`];
    }
    const { message } = (issue.code === "invalid_key" && issue.issues[0]) || issue;
    return [`${place}: ${name}${/^(must|is) /.test(message) ? "" : ":"} ${message}.`];
  }

  /** The file and the line of the deepest key on the path that is there. */
  private placeOf(path: Path): string {
    if (path.length === 0) return this.label;
    const parent = path.length === 1 ? this.document.contents : this.document.getIn(path.slice(0, -1), true);
    const key = isMap(parent) && parent.items.find((pair) => String(pair.key) === path.at(-1))?.key;
    return isNode(key) && key.range ? this.place(key.range[0]) : this.placeOf(path.slice(0, -1));
  }

  private place(offset = 0): string {
    return `${this.label}:${this.lines.linePos(offset).line}`;
  }
}

/** Reads and checks a bridge.yaml. */
export function readManifest(path: string): Manifest {
  return ManifestFile.read(path).manifest();
}
