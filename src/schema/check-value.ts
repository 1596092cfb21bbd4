import { nearest } from "../support/nearest.js";
import { describeType, describeValue } from "./describe.js";
import { asWritten, documentIn } from "./document-text.js";
import type { Problem } from "./finding.js";
import { allowedValuesOf, type PackageSchema } from "./package-schema.js";
import { mustBeGiven, type Primitive, type Shape, type Type } from "./types.js";
import { textOf, type Scalar, type Value } from "./value.js";

/**
 * Who judges the value first. Both turn a number or a boolean into a string. The bridge also reads "3" and "true" as a
 * number and a boolean, which Pulumi YAML refuses in a resource's properties.
 */
export type Judge = "yaml" | "bridge";

interface Position {
  path: string;
  secret: boolean;
}

const HIDDEN_KEY = "[secret]";

function childPath(path: string, key: string): string {
  if (!/^[\p{L}_$][\p{L}\d_$-]*$/u.test(key)) return `${path}[${JSON.stringify(key)}]`;
  return path === "" ? key : `${path}.${key}`;
}

/** The keys of a secret are part of its value. */
function writtenPath({ path, secret }: Position, key: string): string {
  return secret ? `${path}${HIDDEN_KEY}` : childPath(path, key);
}

function likelyMeant(written: string, candidates: Iterable<string>): string | undefined {
  return nearest(written, candidates, Math.max(2, Math.floor(written.length / 3)));
}

function fitsPrimitive(scalar: Scalar, primitive: Primitive, judge: Judge): boolean {
  if (primitive === "string") return true;
  if (typeof scalar === "string" && judge === "yaml") return false;
  if (primitive === "boolean") return ["true", "false"].includes(String(scalar));
  if (typeof scalar === "boolean" || String(scalar).trim() === "") return false;
  return primitive === "integer" ? Number.isInteger(Number(scalar)) : !Number.isNaN(Number(scalar));
}

class ValueChecker {
  /** Without this, unions inside recursive types would take exponential time. */
  readonly #unionResults = new Map<Value, { type: Type; secret: boolean; problems: Problem[] }[]>();

  constructor(
    private readonly schema: PackageSchema,
    private readonly judge: Judge,
    private readonly isInText = false,
  ) {}

  check(value: Value, type: Type, outer: Position): Problem[] {
    if (value.kind === "unknown" || value.kind === "null") return [];
    const at = { path: outer.path, secret: outer.secret || value.secret === true };
    if (!this.#hasForm(value, type)) return [this.#mismatch("type", value, type, at)];
    const allowed = allowedValuesOf(this.schema, type);
    if (allowed) return this.check(value, allowed, at);
    if (type.kind === "union") return this.#union(value, type, at);
    if (type.kind === "list" && value.kind === "list") {
      return value.items.flatMap((item, index) =>
        this.check(item, type.element, { ...at, path: `${at.path}[${index}]` }),
      );
    }
    if (type.kind === "map" && value.kind === "object") {
      return value.entries.flatMap((entry) =>
        this.check(entry.value, type.element, { ...at, path: writtenPath(at, entry.key) }),
      );
    }
    const named = type.kind === "named" ? this.schema.types.get(type.token) : undefined;
    if (named?.kind === "object") return this.properties(value, this.isInText ? asWritten(named) : named, at);
    if (named?.kind !== "enum" || value.kind !== "scalar") return [];
    const choices = named.values.map(String);
    const fold = (text: string): string => (named.validator?.anyCase ? text.toLowerCase() : text);
    if (choices.map(fold).includes(fold(String(value.scalar)))) return [];
    const suggestion = at.secret || named.base !== "string" ? undefined : likelyMeant(String(value.scalar), choices);
    return [{ ...this.#mismatch("enum", value, type, at), suggestion }];
  }

  properties(value: Value, shape: Shape, at: Position): Problem[] {
    if (value.kind !== "object") return [];
    const given = new Set(value.entries.filter((entry) => entry.value.kind !== "null").map(({ key }) => key));
    const misspelt = new Set<string | undefined>();
    const problems = value.entries.flatMap(({ key, line, value: child }): Problem[] => {
      const property = shape.properties.get(key);
      if (property) {
        const inner = { path: childPath(at.path, key), secret: at.secret || property.secret };
        return property.holdsDocument
          ? this.#document(child, property.type, inner)
          : this.check(child, property.type, inner);
      }
      if (this.isInText && !shape.isClosed) return [];
      const suggestion = at.secret ? undefined : likelyMeant(key, shape.properties.keys());
      misspelt.add(suggestion);
      const [expected, found] = ["a known property", "an unknown one"];
      return [{ kind: "unknown-property", line, path: writtenPath(at, key), expected, found, suggestion }];
    });
    if (value.hasUnknownKeys) return problems;

    // A misspelt required property is one mistake, not two.
    for (const [name, { type }] of shape.properties) {
      if (!mustBeGiven(shape, name) || given.has(name) || misspelt.has(name)) continue;
      const expected = `${describeType(this.schema, type)} (required)`;
      problems.push({ kind: "missing", line: value.line, path: childPath(at.path, name), expected, found: "nothing" });
    }
    return problems;
  }

  #document(value: Value, type: Type, at: Position): Problem[] {
    const text = textOf(value);
    if (text === undefined) return this.check(value, type, at);
    const problems = new ValueChecker(this.schema, "bridge", true).check(
      { ...documentIn(text), secret: value.secret },
      type,
      at,
    );
    return problems.map((problem) => ({ ...problem, line: value.line }));
  }

  /** Whether the value is the right sort of thing, whatever it holds. */
  #hasForm(value: Value, type: Type): boolean {
    switch (type.kind) {
      case "any":
      case "foreign":
        return true;
      case "union":
        return type.branches.some((branch) => this.#hasForm(value, branch));
      case "list":
        return value.kind === "list";
      case "map":
        return value.kind === "object";
      case "asset":
      case "archive":
        // Pulumi takes an archive for an asset, and the bridge takes a path for either.
        return [type.kind, "archive"].includes(value.kind) || (this.judge === "bridge" && value.kind === "scalar");
      case "named": {
        const named = this.schema.types.get(type.token);
        return (
          !named || (named.kind === "object" ? value.kind === "object" : this.#hasForm(value, { kind: named.base }))
        );
      }
      default:
        return value.kind === "scalar" && fitsPrimitive(value.scalar, type.kind, this.judge);
    }
  }

  #union(value: Value, type: Type & { kind: "union" }, at: Position): Problem[] {
    const results = this.#unionResults.get(value) ?? [];
    const known = results.find((result) => result.type === type && result.secret === at.secret);
    if (known) return known.problems;

    // Foreign names and a wrong tag say that another branch was meant. Faults further down do not.
    const ownPaths = new Set(value.kind === "object" ? value.entries.map(({ key }) => writtenPath(at, key)) : []);
    const strangeness = (problems: Problem[]): number =>
      problems.filter(({ kind, path }) => (kind === "unknown-property" || kind === "enum") && ownPaths.has(path))
        .length;
    const [problems = []] = type.branches
      .filter((branch) => this.#hasForm(value, branch))
      .map((branch) => this.check(value, branch, at))
      .sort((a, b) => strangeness(a) - strangeness(b) || a.length - b.length);
    this.#unionResults.set(value, [...results, { type, secret: at.secret, problems }]);
    return problems;
  }

  #mismatch(kind: "type" | "enum", value: Value, type: Type, { path, secret }: Position): Problem {
    // A text in the place of a whole block may be one of that block's secrets.
    const found = describeValue(value, !secret && this.#isSimple(type));
    return { kind, line: value.line, path, expected: describeType(this.schema, type), found };
  }

  #isSimple(type: Type): boolean {
    if (type.kind === "named") return this.schema.types.get(type.token)?.kind === "enum";
    return ["integer", "number", "boolean"].includes(type.kind);
  }
}

/** Every problem of a resource's inputs, a function's arguments or a provider's config. */
export function checkProperties(schema: PackageSchema, value: Value, shape: Shape, judge: Judge): Problem[] {
  if (value.kind === "unknown") return [];
  if (value.kind === "null") return checkProperties(schema, { ...value, kind: "object", entries: [] }, shape, judge);
  if (value.kind !== "object") {
    return [{ kind: "type", line: value.line, path: "", expected: "an object", found: describeValue(value, false) }];
  }
  return new ValueChecker(schema, judge).properties(value, shape, { path: "", secret: value.secret === true });
}
