import { nearest } from "../support/nearest.js";
import { ChangeList, type Place, type Side } from "./change-list.js";
import { allowedValuesOf, type PackageSchema } from "./package-schema.js";
import { mustBeGiven, typeText, type NamedType, type Shape, type Type } from "./types.js";

/** The edits between a singular and its plural, as in "policy" and "policies". */
const PLURAL_EDITS = 3;

function isListAgainstSingle(before: Type, after: Type): boolean {
  if ((before.kind === "list") === (after.kind === "list")) return false;
  const [one, other] = [before, after].map((type) => (type.kind === "list" ? type.element : type).kind);
  return one === other;
}

function isPluralOf(plural: string, singular: string): boolean {
  return plural.length > singular.length && plural.startsWith(singular.slice(0, -1)) && plural.endsWith("s");
}

function branchesOf(type: Type): Type[] {
  return type.kind === "union" ? type.branches : [type];
}

/** The SDKs show a string that has an enum as a string, where it is an output. */
function asOutput(schema: PackageSchema, type: Type): Type {
  if ("element" in type) return { ...type, element: asOutput(schema, type.element) };
  return allowedValuesOf(schema, type) ? { kind: "string" } : type;
}

/** Compares properties, and follows them into nested types, which so learn whether they are inputs or outputs. */
export class ShapeComparer {
  readonly added = new ChangeList();
  readonly breaking = new ChangeList();
  /** Iterating a Map also visits what is added meanwhile, so this is both the queue and the guard against cycles. */
  readonly #typePairs = new Map<string, [string, string, Side]>();

  constructor(
    private readonly before: PackageSchema,
    private readonly after: PackageSchema,
  ) {}

  shapes(token: string, side: Side, before: Shape, after: Shape): void {
    const at = (property: string): Place => ({ token, property, side });
    const newNames = new Set([...after.properties.keys()].filter((name) => !before.properties.has(name)));

    for (const [name, { type }] of before.properties) {
      const current = after.properties.get(name);
      if (current) {
        this.#types(at(name), type, current.type);
        if (side === "input" && mustBeGiven(after, name) && !mustBeGiven(before, name)) {
          this.breaking.ofProperty("input-required", at(name), "is now required");
        } else if (side === "output" && before.required.has(name) && !after.required.has(name)) {
          this.breaking.ofProperty("output-optional", at(name), "is no longer always set");
        }
      } else if (!this.#changedNumber(at(name), type, after, newNames)) {
        this.breaking.ofProperty("property-removed", at(name), "was removed");
      }
    }
    for (const name of newNames) {
      if (side === "input" && mustBeGiven(after, name)) {
        this.breaking.ofProperty("input-required", at(name), "is new and required");
      } else this.added.ofProperty("property-added", at(name), "was added");
    }
  }

  queueTypes(before: string, after: string, side: Side): void {
    this.#typePairs.set(JSON.stringify([before, after, side]), [before, after, side]);
  }

  compareQueuedTypes(): void {
    for (const [oldToken, newToken, side] of this.#typePairs.values()) {
      const [before, after] = [this.before.types.get(oldToken), this.after.types.get(newToken)];
      if (before && after) this.#namedTypes(newToken, side, before, after);
      else if (before) this.breaking.ofToken("type-removed", oldToken, "was removed");
    }
  }

  /** The bridge gives a list a plural name, so a change between a list and a single value also renames. */
  #changedNumber(place: Place, type: Type, after: Shape, newNames: Set<string>): boolean {
    const candidates = [...after.properties].filter(
      ([name, property]) =>
        newNames.has(name) &&
        isListAgainstSingle(type, property.type) &&
        (type.kind === "list" ? isPluralOf(place.property, name) : isPluralOf(name, place.property)),
    );
    const name = nearest(place.property, new Map(candidates).keys(), PLURAL_EDITS);
    if (name === undefined) return false;
    newNames.delete(name);
    const form = type.kind === "list" ? "a single value instead of a list" : "a list instead of a single value";
    this.breaking.ofProperty("list-changed", place, `is now "${name}", ${form}`);
    return true;
  }

  #types(place: Place, declaredBefore: Type, declaredAfter: Type): void {
    const [before, after] =
      place.side === "input"
        ? [declaredBefore, declaredAfter]
        : [asOutput(this.before, declaredBefore), asOutput(this.after, declaredAfter)];
    const change = `from ${typeText(before)} to ${typeText(after)}`;
    if (isListAgainstSingle(before, after)) {
      const form = before.kind === "list" ? "a single value instead of a list" : "a list instead of a single value";
      this.breaking.ofProperty("list-changed", place, `is now ${form}`);
    } else if (!this.#carriesOver(before, after, place.side)) {
      this.breaking.ofProperty("type-changed", place, `changed ${change}`);
    } else if (branchesOf(after).length > branchesOf(before).length) {
      this.added.ofProperty("type-widened", place, `accepts more: it changed ${change}`);
    }
  }

  /** An input may gain alternatives. An output may neither gain nor lose one, since programs take it apart. */
  #carriesOver(before: Type, after: Type, side: Side): boolean {
    if (before.kind === "union" || after.kind === "union") {
      const [olds, news] = [branchesOf(before), branchesOf(after)];
      if (side === "output" && olds.length !== news.length) return false;
      return olds.every((old) => {
        const same = news.find((branch) => typeText(branch) === typeText(old));
        return (same ? [same] : news).some((branch) => this.#carriesOver(old, branch, side));
      });
    }
    if ("element" in before && "element" in after) {
      return before.kind === after.kind && this.#carriesOver(before.element, after.element, side);
    }
    if (before.kind !== "named" || after.kind !== "named") return typeText(before) === typeText(after);
    if (before.token !== after.token) {
      if (this.after.types.has(before.token) || this.before.types.has(after.token)) return false;
      this.breaking.ofToken("type-renamed", before.token, `is now ${after.token}. Programs that name it must change`);
    }
    this.queueTypes(before.token, after.token, side);
    return true;
  }

  #namedTypes(token: string, side: Side, before: NamedType, after: NamedType): void {
    if (before.kind === "object" && after.kind === "object") return this.shapes(token, side, before, after);
    if (before.kind === "object" || after.kind === "object" || before.base !== after.base) {
      const [from, to] = [before, after].map((type) =>
        type.kind === "enum" ? `an enum of ${type.base}s` : "an object",
      );
      return this.breaking.ofToken("type-changed", token, `changed from ${from} to ${to}`);
    }
    const [olds, news] = [new Set(before.values), new Set(after.values)];
    for (const value of olds) {
      if (!news.has(value))
        this.breaking.ofToken("enum-value-removed", token, `lost the value ${JSON.stringify(value)}`);
    }
    for (const value of news) {
      if (!olds.has(value)) this.added.ofToken("enum-value-added", token, `gained the value ${JSON.stringify(value)}`);
    }
  }
}
