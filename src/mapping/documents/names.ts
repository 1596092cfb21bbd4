import { GO_SUFFIXES } from "../../languages/go.js";
import { firstFree, lowerFirst, pascalCase, spellLeadingDigit, upperFirst, wordsOf } from "../../support/words.js";

/** Java and C# name a file after each type. */
const LONGEST_NAME = 100;
const TYPE_SUFFIXES = [...GO_SUFFIXES.type, "Args", "ArgsDict", "GetArgs", "InputArgs"];
/** What the generated classes declare or inherit in one language or another. */
const RESERVED_MEMBERS =
  /^(pulumi|empty|builder|elem|elementType|outputState|applyT(WithContext)?|to.*Output(WithContext)?|constructor|toString|toLocaleString|valueOf|hasOwnProperty|getClass|hashCode|equals|clone|finalize|notify(All)?|wait)$/i;
const RESERVED_CONSTANTS = /^(equals|toString|getHashCode|value|array|map|ptr|input|output|args)$/i;

/** Any text as a capitalised identifier. `MAX_AGE` becomes `MaxAge`. */
export function identifierOf(text: string, fallback: string): string {
  const words = wordsOf(text.normalize("NFKD").replace(/\p{M}/gu, ""));
  const spelt = words.map((word) => (/[a-z]/.test(word) ? word : word.toLowerCase())).join(" ");
  return upperFirst(spellLeadingDigit(pascalCase(spelt))).slice(0, LONGEST_NAME) || fallback;
}

/** Names that differ in more than their case, since languages and file systems each change or ignore it. */
class Names {
  readonly #taken = new Set<string>();

  /** Takes the first free name, together with those that the suffixes make of it. */
  take(preferred: string[], suffixes = [""]): string {
    const spellings = (name: string): string[] => suffixes.map((suffix) => (name + suffix).toLowerCase());
    const name = firstFree(preferred, (candidate) => !spellings(candidate).some((one) => this.#taken.has(one)));
    for (const spelling of spellings(name)) this.#taken.add(spelling);
    return name;
  }
}

/** The names of the types in one module. */
export class TypeNames {
  readonly #names = new Names();

  /** Go declares an enum's constants beside the types, each after the name of its own. */
  take(wanted: string, constants: string[] = []): string {
    const name = wanted.slice(0, LONGEST_NAME);
    return this.#names.take([name, `${name}Type`], [...TYPE_SUFFIXES, ...constants]);
  }
}

export interface MemberName {
  key: string;
  name: string;
  csharpName?: string;
}

/** The Pulumi names of an object's keys. A key that is a good name already has the first right to it. */
export function nameMembers(keys: string[], typeName: string): MemberName[] {
  const names = new Names();
  const wanted = (key: string): string => {
    const name = /^[a-z][A-Za-z0-9]*$/.test(key) ? key : lowerFirst(identifierOf(key, "Key"));
    return RESERVED_MEMBERS.test(name) ? `${name}Value` : name;
  };
  const classes = ["", "Args", "GetArgs", "InputArgs"].map((suffix) => typeName + suffix);
  return keys
    .toSorted()
    .sort((left, right) => Number(wanted(left) !== left) - Number(wanted(right) !== right))
    .map((key) => ({ key, name: names.take([wanted(key)]) }))
    .map((member) => {
      const plain = upperFirst(member.name);
      return classes.includes(plain) ? { ...member, csharpName: names.take([`${plain}Value`]) } : member;
    });
}

/** The names of an enum's constants. C# forbids one named like its type. */
export function nameConstants(values: (string | number)[], typeName: string): string[] {
  const names = new Names();
  names.take([typeName]);
  return values.map((value) => {
    const name =
      typeof value === "number" ? `Value${String(value).replace("-", "Minus")}` : identifierOf(value, "Symbol");
    const isReserved = RESERVED_CONSTANTS.test(name) || TYPE_SUFFIXES.includes(name);
    return names.take([isReserved ? `${name}Value` : name]);
  });
}
