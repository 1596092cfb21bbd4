import { Composer, isAlias, isMap, isScalar, isSeq, Lexer, LineCounter, Parser } from "yaml";
import type { CST, ParsedNode, Scalar as ScalarNode, YAMLMap } from "yaml";
import { InputError } from "../support/errors.js";
import { MEGABYTE } from "../support/read-text.js";
import { entriesOf, MAX_DEPTH, type Entry, type Scalar, type Value } from "./value.js";

export const MAX_YAML_BYTES = 8 * MEGABYTE;
/** How many values a file's aliases may stand for, all together. */
export const MAX_ALIASED_VALUES = 100_000;

/** Pulumi's YAML parser also reads 1_000 and 0b101 as numbers. */
function scalarOf({ value, type, tag, source }: ScalarNode.Parsed): Scalar {
  if (typeof value === "number" || typeof value === "boolean") return value;
  const mayBeNumber = type === "PLAIN" && tag === undefined && /^[-+]?\d/.test(source);
  const number = mayBeNumber ? Number(source.replaceAll("_", "")) : NaN;
  return Number.isNaN(number) ? source : number;
}

class YamlReader {
  readonly #lines = new LineCounter();
  readonly #anchors = new Map<string, Value>();
  #aliasedValues = 0;

  constructor(
    private readonly label: string,
    private readonly aliasLines: number[],
  ) {}

  read(text: string): Value {
    // Checking for repeated keys takes quadratic time in this library. Pulumi reads only the first document.
    const [document] = new Composer({ uniqueKeys: false }).compose(this.#tokens(text), true, text.length);
    const error = document?.errors[0];
    // The library's own message may quote the file, and so a secret.
    if (error) this.#refuse(error.pos[0], `this is not valid YAML (${error.code.toLowerCase().replaceAll("_", " ")}).`);
    return this.#value(document?.contents ?? null, 0);
  }

  /** Feeds the parser by hand, to stop at the first level that is too deep. */
  *#tokens(text: string): Generator<CST.Token> {
    const parser = new Parser(this.#lines.addNewLine);
    this.#lines.addNewLine(0);
    for (const lexeme of new Lexer().lex(text)) {
      yield* parser.next(lexeme);
      // The stack also holds the document and the scalar being read.
      this.#checkDepth(parser.stack.length - 2, parser.offset);
    }
    yield* parser.end();
  }

  #value(node: ParsedNode | null, depth: number): Value {
    if (node === null) return { kind: "null" };
    const [offset] = node.range;
    if (isAlias(node)) {
      const target = this.#anchors.get(node.source);
      if (!target) this.#refuse(offset, "this alias names no anchor that ends before it. If it is text, quote it.");
      this.#countAliased(target, depth, offset);
      this.aliasLines.push(this.#lines.linePos(offset).line);
      return target;
    }
    const { line } = this.#lines.linePos(offset);
    let value: Value;
    if (isMap(node)) value = { kind: "object", line, entries: this.#entries(node, depth + 1) };
    else if (isSeq(node)) value = { kind: "list", line, items: node.items.map((item) => this.#value(item, depth + 1)) };
    else if (isScalar(node) && node.value !== null) value = { kind: "scalar", line, scalar: scalarOf(node) };
    else value = { kind: "null", line };
    if (node.anchor) this.#anchors.set(node.anchor, value);
    return value;
  }

  #entries(map: YAMLMap.Parsed, depth: number): Entry[] {
    const own: Entry[] = [];
    const merged: Value[] = [];
    for (const pair of map.items) {
      const [name, value] = [this.#value(pair.key, depth), this.#value(pair.value, depth)];
      const key = name.kind === "scalar" ? String(name.scalar) : "";
      if (key === "<<") merged.push(value);
      else own.push({ key, line: name.line, value });
    }
    const inherited = merged.flatMap((value) => (value.kind === "list" ? value.items : value)).flatMap(entriesOf);
    const keys = new Set(own.map(({ key }) => key));
    return [...own, ...inherited.filter(({ key }) => !keys.has(key) && keys.add(key))];
  }

  #countAliased(value: Value, depth: number, offset: number): void {
    this.#checkDepth(depth, offset);
    if (++this.#aliasedValues > MAX_ALIASED_VALUES) {
      this.#refuse(offset, `the aliases stand for more than the limit of ${MAX_ALIASED_VALUES} values.`);
    }
    const children = value.kind === "list" ? value.items : entriesOf(value).map((entry) => entry.value);
    for (const child of children) this.#countAliased(child, depth + 1, offset);
  }

  #checkDepth(depth: number, offset: number): void {
    if (depth > MAX_DEPTH) this.#refuse(offset, `values are nested deeper than the limit of ${MAX_DEPTH} levels.`);
  }

  #refuse(offset: number, reason: string): never {
    throw new InputError(`${this.label}:${this.#lines.linePos(offset).line}: ${reason}`);
  }
}

/** Reads YAML or JSON as it is written, with lines, and with aliases and merge keys resolved. Notes where each alias is. */
export function parseYamlValue(text: string, label: string, aliasLines: number[] = []): Value {
  if (text.length > MAX_YAML_BYTES) {
    throw new InputError(`${label} is larger than the limit of ${MAX_YAML_BYTES / MEGABYTE} MB. Is it the right file?`);
  }
  return new YamlReader(label, aliasLines).read(text);
}
