import { InputError } from "../../support/errors.js";
import { own } from "../../support/records.js";
import { pascalCase } from "../../support/words.js";

export type Keywords = Record<string, unknown>;

/** A schema, and where in its file it is. */
export interface Place {
  schema: unknown;
  pointer: string;
}

/** One way to be valid: all of `parts` hold, and none of them leaves a choice or refers to another. */
export interface Alternative {
  parts: Place[];
  /** What to call a type that is made of it. */
  name: string;
}

/** Says why a part of a schema has no Pulumi type. */
export class Untypable extends Error {}

const MOST_ALTERNATIVES = 100;
const MOST_STEPS = 100_000;
export const LONGEST_CHAIN = 100;
const SHAPING = [
  "type",
  "properties",
  "additionalProperties",
  "patternProperties",
  "items",
  "prefixItems",
  "enum",
  "const",
];
const COMBINING = ["$ref", "$dynamicRef", "$recursiveRef", "allOf", "oneOf", "anyOf"];

export function keywordsOf(schema: unknown): Keywords {
  return typeof schema === "object" && schema !== null && !Array.isArray(schema) ? (schema as Keywords) : {};
}

export function listOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

export function below({ schema, pointer }: Place, key: string): Place {
  const child = typeof schema === "object" && schema !== null ? own(schema as Keywords, key) : undefined;
  return { schema: child, pointer: `${pointer}/${key.replaceAll("~", "~0").replaceAll("/", "~1")}` };
}

/** The value of a keyword in each of the places that have it. */
export function allBelow(places: Place[], keyword: string): Place[] {
  return places
    .filter(({ schema }) => Object.hasOwn(keywordsOf(schema), keyword))
    .map((place) => below(place, keyword));
}

function membersOf(place: Place, keyword: string): Place[] {
  const list = below(place, keyword);
  return listOf(list.schema).map((_, index) => below(list, String(index)));
}

function hasAny({ schema }: Place, keywords: string[]): boolean {
  return keywords.some((keyword) => keywordsOf(schema)[keyword] !== undefined);
}

function needsName({ parts }: Alternative): boolean {
  return parts.some((part) => hasAny(part, ["properties", "enum", "const"]));
}

/** The word that tells a branch from the others: its title, its tag, or the first key that it requires. */
function labelOf({ schema }: Place): string {
  const { title, properties, required } = keywordsOf(schema);
  if (properties === undefined) return "";
  const tags = Object.values(keywordsOf(properties)).map((property) => keywordsOf(property).const);
  return pascalCase([title, ...tags, ...listOf(required)].find((word) => typeof word === "string") ?? "");
}

/** Resolves the references and the combinations in one JSON Schema file. */
export class JsonSchema {
  readonly root: Place;
  #steps = 0;

  constructor(
    content: unknown,
    readonly path: string,
    readonly rootName: string,
  ) {
    this.root = { schema: content, pointer: "#" };
  }

  /** The ways to satisfy all of `places` at once. */
  alternatives(places: Place[], name: string, chain: string[] = []): Alternative[] {
    return places.reduce<Alternative[]>(
      (found, place) => this.#combine(found, this.#expand(place, name, chain), name),
      [{ parts: [], name }],
    );
  }

  #expand(place: Place, name: string, outer: string[]): Alternative[] {
    if (++this.#steps > MOST_STEPS) {
      throw new InputError(`${this.path} expands to more than the limit of ${MOST_STEPS} schemas. Simplify it.`);
    }
    if (place.schema === false) return [];
    if (outer.includes(place.pointer)) throw new Untypable("it is defined by itself");
    if (outer.length > LONGEST_CHAIN) throw new Untypable(`it leads through over ${LONGEST_CHAIN} references`);
    if (hasAny(place, ["$dynamicRef", "$recursiveRef"])) throw new Untypable("dynamic references are not followed");

    const chain = [...outer, place.pointer];
    let found: Alternative[] = [{ parts: [place], name }];
    const { $ref: reference } = keywordsOf(place.schema);
    if (typeof reference === "string") {
      const target = this.#resolve(reference, place);
      found = this.#combine(found, this.#expand(target, this.#nameOf(target), chain), name);
    }
    found = this.#combine(found, this.alternatives(membersOf(place, "allOf"), name, chain), name);
    for (const keyword of ["oneOf", "anyOf"]) {
      const branches = membersOf(place, keyword);
      // A choice between lists of required keys, say, changes no type.
      if (!branches.some((branch) => hasAny(branch, [...SHAPING, ...COMBINING]))) continue;
      const hasRivals = branches.filter((branch) => hasAny(branch, ["properties", "$ref"])).length > 1;
      const choices = branches.flatMap((branch) =>
        this.#expand(branch, name + (hasRivals ? labelOf(branch) : ""), chain),
      );
      found = this.#combine(found, choices);
    }
    return found;
  }

  /** Each of `first` with each of `second`. Two that both have a name give `jointName`, or else the second's. */
  #combine(first: Alternative[], second: Alternative[], jointName?: string): Alternative[] {
    // A long list of constants is one enum, so only a product is limited.
    if (Math.min(first.length, second.length) > 1 && first.length * second.length > MOST_ALTERNATIVES) {
      throw new Untypable(`it combines into over ${MOST_ALTERNATIVES} alternatives`);
    }
    return first.flatMap((left) =>
      second.map((right) => ({
        parts: [...left.parts, ...right.parts],
        name: !needsName(right) ? left.name : needsName(left) ? (jointName ?? right.name) : right.name,
      })),
    );
  }

  #resolve(reference: string, from: Place): Place {
    const { $id: id } = keywordsOf(this.root.schema);
    const isOwn = typeof id === "string" && reference.startsWith(`${id.replace(/#$/, "")}#`);
    const fragment = isOwn ? reference.slice(reference.indexOf("#")) : reference;
    if (!/^#(\/|$)/.test(fragment)) throw new Untypable(`${JSON.stringify(reference)} is no path in this file`);
    const target = decoded(fragment)
      .split("/")
      .slice(1)
      .reduce((place, key) => below(place, key.replaceAll("~1", "/").replaceAll("~0", "~")), this.root);
    if (target.schema !== undefined) return target;
    throw new InputError(
      `${this.path}: ${JSON.stringify(from.pointer)} refers to ${JSON.stringify(reference)}, which does not exist. Correct the $ref.`,
    );
  }

  #nameOf({ pointer }: Place): string {
    const last = pointer === "#" ? "" : pascalCase(pointer.slice(pointer.lastIndexOf("/")).replace(/~[01]/g, " "));
    return last.startsWith(this.rootName) ? last : this.rootName + last;
  }
}

function decoded(fragment: string): string {
  try {
    return decodeURIComponent(fragment);
  } catch {
    return fragment;
  }
}
