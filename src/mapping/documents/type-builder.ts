import { InputError } from "../../support/errors.js";
import { emptyRecord, sortedRecord } from "../../support/records.js";
import { singular } from "../../support/words.js";
import { allowsNull, type Form, formOf, formsOf, listedValues } from "./forms.js";
import type { Alternative, JsonSchema, Place } from "./json-schema.js";
import { allBelow, keywordsOf, listOf, LONGEST_CHAIN, Untypable } from "./json-schema.js";
import { identifierOf, nameConstants, nameMembers, TypeNames } from "./names.js";
import { ANY, LOCAL_TYPES, type NamedSpec, type PropertySpec, type TypeSpec } from "./specs.js";

export const MOST_TYPES = 2000;
const LARGEST_CONSTANT = 2 ** 31 - 1;

/** Where the types of all files go. */
export interface FoundTypes {
  /** By module. */
  names: Map<string, TypeNames>;
  types: Record<string, NamedSpec>;
  notices: Set<string>;
}

interface Typed {
  spec: TypeSpec;
  isNullable?: boolean;
}

/** Makes the Pulumi types of one JSON Schema file. */
export class TypeBuilder {
  /** By the places in the file that they are made of. */
  readonly #made = new Map<string, TypeSpec>();
  /** Objects get their properties later, so that they can refer to each other. */
  readonly #unfinished: (() => void)[] = [];
  readonly #names: TypeNames;

  constructor(
    private readonly schema: JsonSchema,
    /** The start of a token: its package and its module. */
    private readonly module: string,
    private readonly found: FoundTypes,
  ) {
    this.#names = found.names.get(module) ?? new TypeNames();
    found.names.set(module, this.#names);
  }

  /** The type of the whole document. */
  build(): TypeSpec {
    const { root, rootName } = this.schema;
    const { spec } = this.#typeOf([[root]], rootName);
    for (const finish of this.#unfinished) finish();
    return spec;
  }

  /** The type of a value that satisfies all the places of any one of `choices`. */
  #typeOf(choices: Place[][], name: string, outer: string[] = []): Typed {
    const pointers = pointersOf(choices.flat());
    try {
      if (outer.includes(pointers)) throw new Untypable("it holds itself with no object in between");
      if (outer.length > LONGEST_CHAIN) throw new Untypable(`it is over ${LONGEST_CHAIN} lists or maps deep`);
      const alternatives = choices.flatMap((places) => this.schema.alternatives(places, name));
      const spec = this.#unionOf(alternatives, name, [...outer, pointers]);
      return { spec, isNullable: alternatives.some(({ parts }) => allowsNull(parts)) };
    } catch (error) {
      if (!(error instanceof Untypable)) throw error;
      this.#notice(choices.flat(), "any", error.message);
      return { spec: ANY, isNullable: true };
    }
  }

  #unionOf(alternatives: Alternative[], name: string, outer: string[]): TypeSpec {
    const forms = alternatives.map(({ parts }) => formsOf(parts));
    const open = alternatives.find((_, index) => forms[index] === undefined);
    if (open && ["not", "if"].some((keyword) => allBelow(open.parts, keyword).length > 0)) {
      throw new Untypable("it has conditions and no type");
    }
    if (open) return ANY;

    const having = (form: Form): Alternative[] => alternatives.filter((_, index) => forms[index]?.includes(form));
    const present = (["string", "integer", "number", "boolean"] as const).filter((form) => having(form).length > 0);
    const scalars = present.filter((form) => form !== "integer" || !present.includes("number"));
    const branches = [
      ...scalars.map((type): TypeSpec => ({ type })),
      ...this.#listOf(having("array"), name, outer),
      ...this.#objectsOf(having("object"), name, outer),
    ];
    const [first] = branches;
    if (!first) throw new Untypable("it allows no value that Pulumi has a type for");
    // Go would narrow a union with an enum in it to that enum's base, so only a lone scalar becomes one.
    if (branches.length > 1) return { oneOf: branches };
    return (scalars[0] && this.#enumOf(having(scalars[0]), scalars[0], name)) ?? first;
  }

  /** One list for all alternatives, since nothing tells two lists apart but their items. */
  #listOf(lists: Alternative[], name: string, outer: string[]): TypeSpec[] {
    if (lists.length === 0) return [];
    const parts = lists.flatMap((list) => list.parts);
    const isTuple = allBelow(parts, "items").some(({ schema }) => Array.isArray(schema));
    if (isTuple || allBelow(parts, "prefixItems").length > 0) {
      this.#notice(parts, "a list of any", "Pulumi has no tuples");
      return [{ type: "array", items: ANY }];
    }
    const items = lists.map((list) => allBelow(list.parts, "items"));
    return [{ type: "array", items: this.#typeOf(items, itemNameOf(name), outer).spec }];
  }

  #objectsOf(objects: Alternative[], name: string, outer: string[]): TypeSpec[] {
    const maps = objects.filter(({ parts }) => keysOf(parts).length === 0 || otherValuesOf(parts).length > 0);
    if (maps.length === 0) return [...new Set(objects.map((object) => this.#objectOf(object)))];

    // Fixed keys are renamed and free ones must not be, so one type cannot have both.
    const parts = objects.flatMap((object) => object.parts);
    if (keysOf(parts).length > 0) {
      this.#notice(parts, "a map of any", "it has both fixed and free keys");
      return [{ type: "object", additionalProperties: ANY }];
    }
    const values = maps.map((map) => otherValuesOf(map.parts));
    const choices = values.flatMap((places) => (places.length > 0 ? places.map((place) => [place]) : [[]]));
    return [{ type: "object", additionalProperties: this.#typeOf(choices, itemNameOf(name), outer).spec }];
  }

  #objectOf({ parts, name }: Alternative): TypeSpec {
    const identity = pointersOf([...allBelow(parts, "properties"), ...allBelow(parts, "required")]);
    return this.#once(identity, () => {
      const typeName = this.#names.take(name);
      const isClosed = allBelow(parts, "additionalProperties").some(({ schema }) => schema === false);
      const named: NamedSpec = { type: "object", ...describe(parts.toReversed()) };
      if (isClosed) named.language = { document: { closed: true } };
      this.#unfinished.push(() => Object.assign(named, this.#membersOf(parts, typeName)));
      return this.#declare(typeName, named);
    });
  }

  #membersOf(parts: Place[], typeName: string): Pick<NamedSpec, "properties" | "required"> {
    const requiredKeys = new Set(allBelow(parts, "required").flatMap(({ schema }) => listOf(schema)));
    const properties = emptyRecord<PropertySpec>();
    const required: string[] = [];
    for (const { key, name, csharpName } of nameMembers(keysOf(parts), typeName)) {
      const places = allBelow(allBelow(parts, "properties"), key);
      if (places.some(({ schema }) => schema === false)) continue;
      const { spec, isNullable } = this.#typeOf([places], typeName + identifierOf(key, "Key"));
      const language = {
        ...(csharpName && { csharp: { name: csharpName } }),
        ...(key !== name && { document: { key } }),
      };
      properties[name] = { ...spec, ...describe(places), ...(Object.keys(language).length > 0 && { language }) };
      if (requiredKeys.has(key) && !isNullable) required.push(name);
    }
    return { properties: sortedRecord(properties), ...(required.length > 0 && { required: required.sort() }) };
  }

  #enumOf(alternatives: Alternative[], base: Form, name: string): TypeSpec | undefined {
    const lists = alternatives.map(({ parts }) => listedValues(parts));
    const values = [...new Set(lists.flat())].filter((value) => formOf(value) === base);
    if (lists.includes(undefined) || !values.every(isPortableConstant)) return undefined;

    const parts = alternatives.flatMap((alternative) => alternative.parts);
    return this.#once(pointersOf([...allBelow(parts, "enum"), ...allBelow(parts, "const")]), () => {
      const wanted = alternatives.length === 1 ? (alternatives[0]?.name ?? name) : name;
      const constants = nameConstants(values, wanted);
      const members = values.map((value, index) => ({ name: constants[index] ?? "", value }));
      return this.#declare(this.#names.take(wanted, constants), { type: base, enum: members });
    });
  }

  #once(identity: string, make: () => TypeSpec): TypeSpec {
    if (this.#made.size > MOST_TYPES) {
      throw new InputError(`${this.schema.path} needs more than the limit of ${MOST_TYPES} types. Simplify it.`);
    }
    const spec = this.#made.get(identity) ?? make();
    this.#made.set(identity, spec);
    return spec;
  }

  #declare(name: string, named: NamedSpec): TypeSpec {
    const token = `${this.module}/${name}:${name}`;
    this.found.types[token] = named;
    return { $ref: LOCAL_TYPES + token };
  }

  #notice([place]: Place[], outcome: string, reason: string): void {
    const where = `${this.schema.path}${place?.pointer ?? ""}`.replace(/\p{Cc}/gu, "?");
    this.found.notices.add(`${where} is ${outcome}: ${reason}.`);
  }
}

function pointersOf(places: Place[]): string {
  return JSON.stringify([...new Set(places.map(({ pointer }) => pointer))].sort());
}

function itemNameOf(name: string): string {
  return singular(name) === name ? `${name}Item` : singular(name);
}

function keysOf(parts: Place[]): string[] {
  return [...new Set(allBelow(parts, "properties").flatMap(({ schema }) => Object.keys(keywordsOf(schema))))];
}

/** The schemas of the values under keys that an object does not list. */
function otherValuesOf(parts: Place[]): Place[] {
  const byPattern = allBelow(parts, "patternProperties").flatMap((patterns) =>
    Object.keys(keywordsOf(patterns.schema)).flatMap((pattern) => allBelow([patterns], pattern)),
  );
  const places = [...allBelow(parts, "additionalProperties"), ...byPattern];
  return places.filter(({ schema }) => Object.keys(keywordsOf(schema)).length > 0);
}

/** Not every generator escapes a constant's text, and C# and Java keep numbers in 32 bits. */
function isPortableConstant(value: unknown): value is string | number {
  if (typeof value === "string") return /^[ -~]*$/.test(value) && !/["\\]/.test(value);
  return Number.isInteger(value) && Math.abs(value as number) <= LARGEST_CONSTANT;
}

/** The first description, as text that can neither end a comment nor be taken for an example or a template. */
function describe(places: Place[]): { description?: string } {
  const text = allBelow(places, "description").find(({ schema }) => typeof schema === "string")?.schema;
  if (typeof text !== "string") return {};
  const description = text
    .toWellFormed()
    .replace(/[\s\p{Cc}\uFEFF]+/gu, " ")
    .replace(/\*(?=\/)|\\(?=u)|\{(?=\{)|"(?=")|<(?=span|!--|pulumi)/gi, "$& ")
    .replace(/`{3,}/g, "`")
    .trim();
  return description === "" ? {} : { description };
}
