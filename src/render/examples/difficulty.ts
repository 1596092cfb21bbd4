import { setOf } from "../../languages/spelling.js";
import type { Entity } from "../../manifest/outline.js";
import { isVersion, singular, wordsOf } from "../../support/words.js";
import type { Leaf } from "./inputs.js";

/** Creating one of these changes something that exists, such as the whole account, or makes something happen. */
const AFFECTS_OTHERS = setOf(`account acl action admin allowlist assignment association attachment auth authentication
  billing binding command config configuration default enterprise exec global grant install installation integration
  invitation invite job license member membership mfa org organization override permission preference reboot request
  restore run script security setting sleep sso system task upgrade`);
/** These tend to be billed, to be slow, or to be a credential. */
const COSTLY = setOf(`address balancer certificate cluster credential database domain droplet gateway instance ip key
  machine node registry server snapshot subscription token user vm volume`);
/** These only group or mark other things. */
const HARMLESS = setOf("category folder group label namespace role tag team");

const REFERENCE_NAME = /(^|_)(id|arn|urn|uuid|guid|ref|parent|owner)s?$/;
const LOCAL_FILE_NAME = /(^|_)(file|filename|dir|directory)$/;
const PLACEHOLDER = /<[^>]*>|\.\.\.|xxx|your[-_ ]|changeme|^[0-9a-f]{8}-[0-9a-f]{4}-/i;

/** The words of an entity's name, less the provider's prefix and any version. */
export function subjectOf({ name }: Entity): string[] {
  return wordsOf(name)
    .slice(1)
    .filter((word) => !isVersion(word))
    .map(singular);
}

function leafDifficulty({ attribute, value, isMadeUp }: Leaf, isOtherResource: (noun: string) => boolean): number {
  const noun = singular(attribute.name.replace(/_(name|key|slug)s?$/, ""));
  const isReference = typeof value !== "boolean" && (REFERENCE_NAME.test(attribute.name) || isOtherResource(noun));
  return sum([
    [true, 1],
    [isMadeUp, 3],
    [isMadeUp && !attribute.values && (attribute.constrained || attribute.holds !== undefined), 30],
    [isReference, 40],
    [!isMadeUp && PLACEHOLDER.test(String(value)), 30],
    [LOCAL_FILE_NAME.test(attribute.name), 10],
    [attribute.sensitive || attribute.writeOnly, 10],
  ]);
}

/**
 * How likely an example is to fail, or to do harm, in an account that we know nothing about. Lower is better.
 * `nouns` holds what each of the provider's resources is called, to spot inputs that name one.
 */
export function difficultyOf(entity: Entity, leaves: Leaf[], isGiven: boolean, nouns: ReadonlySet<string>): number {
  const words = subjectOf(entity);
  const isOtherResource = (noun: string): boolean =>
    nouns.has(noun) && noun !== "name" && !words.join("_").endsWith(noun);
  const optionals = entity.attributes.filter(({ optional }) => optional);
  const hasRequired = entity.attributes.some(({ required }) => required);
  const ofEntity = sum([
    [entity.deprecated, 1000],
    [!isGiven, 12],
    // With no example to go by, one of the optional inputs may be needed all the same.
    [!isGiven && optionals.some(({ constrained }) => constrained), 8],
    [!isGiven && !hasRequired, Math.min(optionals.length, 8)],
    [words.some((word) => AFFECTS_OTHERS.has(word)), 25],
    [words.some((word) => COSTLY.has(word)), 10],
    [!HARMLESS.has(words.at(-1) ?? ""), 6],
    // What can be made with no input at all is often the account's only one.
    [!hasRequired, 3],
  ]);
  // A long name is usually that of a part of something else.
  return leaves.reduce((total, leaf) => total + leafDifficulty(leaf, isOtherResource), ofEntity + 2 * words.length);
}

function sum(terms: [applies: boolean | undefined, points: number][]): number {
  return terms.reduce((total, [applies, points]) => total + (applies ? points : 0), 0);
}
