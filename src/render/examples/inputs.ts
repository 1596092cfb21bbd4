import type { Attribute, Entity, Shape } from "../../manifest/outline.js";
import { isRecord } from "../../schema/types.js";
import { own } from "../../support/records.js";
import { givenScalar, madeUpScalar, type Scalar } from "./scalars.js";

/** How the SDK spells a value that comes from another resource. go/probe has the same. */
export const NOT_YET_KNOWN = "74D93920-ED28-11E3-BAC9-0800200C9A66";

/** One value in an example, and where it came from. */
export interface Leaf {
  attribute: Attribute;
  value: Scalar;
  isMadeUp: boolean;
}

/** The inputs that an example could have, in Terraform's names and shapes. */
export interface Proposal {
  /** What the outline calls it, once the upstream has taken it. */
  label: string;
  inputs: Record<string, unknown>;
  leaves: Leaf[];
}

export const DOCUMENTED = "documented";
/** Other keys mean something in some language: `fn::` in Pulumi YAML, `__proto__` in TypeScript. */
const PLAIN_KEY = /^[A-Za-z0-9][\w./-]{0,35}$/;
const MOST_ENTRIES = 10;
const MOST_OPTIONALS = 12;

/**
 * The inputs that are given, and made-up ones for the required that they lack and for `more`. Undefined when one
 * does not fit its attribute, or has no plain spelling in every language, as a list of lists has not.
 */
export function propose(
  label: string,
  attributes: Attribute[],
  given: Record<string, unknown> = {},
  more?: Attribute,
): Proposal | undefined {
  const leaves: Leaf[] = [];
  let fits = true;
  const misfit = (): undefined => void (fits = false);

  const objectOf = (members: Attribute[], literals: Record<string, unknown>): Record<string, unknown> =>
    Object.fromEntries(
      members.flatMap((attribute) => {
        const literal = presentValue(own(literals, attribute.name), attribute);
        if (literal === NOT_YET_KNOWN) return [[attribute.name, literal]];
        const isUseful = attribute === more || (literal !== undefined && attribute.optional && !attribute.deprecated);
        return attribute.required || isUseful ? [[attribute.name, valueOf(attribute, literal, attribute)]] : [];
      }),
    );

  const valueOf = (shape: Shape, literal: unknown, attribute: Attribute, isItem = false): unknown => {
    const { kind, element = { kind: "string" } } = shape;
    const item = (member: unknown): unknown =>
      element.kind === "dynamic" ? misfit() : valueOf(element, member, attribute, kind !== "single");
    // The docs' blocks come as lists.
    if (kind === "single") return item(Array.isArray(literal) && literal.length === 1 ? literal[0] : literal);
    if (kind === "object") {
      const isUsable = shape.sameAs === undefined && (literal === undefined || isRecord(literal));
      return isUsable ? objectOf(shape.attributes ?? [], literal ?? {}) : misfit();
    }
    if (kind === "list" || kind === "set") {
      const members: unknown = isRecord(literal) && shape.maxItemsOne ? [literal] : (literal ?? [undefined]);
      return !isItem && Array.isArray(members) && !(shape.maxItemsOne && members.length > 1)
        ? members.map(item)
        : misfit();
    }
    if (kind === "map") {
      const members = literal ?? { example: undefined };
      const keys = isRecord(members) && !isItem ? Object.keys(members) : [""];
      if (keys.length > MOST_ENTRIES || !keys.every((key) => PLAIN_KEY.test(key))) return misfit();
      return Object.fromEntries(Object.entries(members).map(([key, member]) => [key, item(member)]));
    }
    const value = literal === undefined ? madeUpScalar(kind, attribute) : givenScalar(kind, literal);
    if (value === undefined) return misfit();
    leaves.push({ attribute, value, isMadeUp: literal === undefined });
    return value;
  };

  const inputs = objectOf(attributes, given);
  return fits ? { label, inputs, leaves } : undefined;
}

/** Null and an empty collection count as not given. An empty block does not. */
function presentValue(value: unknown, { kind }: Shape): unknown {
  const isEmptyMap = isRecord(value) && kind === "map" && Object.keys(value).length === 0;
  return value === null || isEmptyMap || (Array.isArray(value) && value.length === 0) ? undefined : value;
}

/** Best first: what the docs show, the required inputs alone, and those with one more, for when one of several is needed. */
export function* proposalsFor({ attributes, example, exampleNeeds }: Entity): Generator<Proposal> {
  const references = Object.keys(exampleNeeds?.references ?? {}).map((name) => [name, NOT_YET_KNOWN] as const);
  const documented = example && propose(DOCUMENTED, attributes, { ...example, ...Object.fromEntries(references) });
  if (documented) yield documented;
  const optionals = attributes
    .filter(({ optional, deprecated, name }) => optional && !deprecated && name !== "id" && name !== "timeouts")
    .sort((left, right) => Number(right.constrained ?? false) - Number(left.constrained ?? false))
    .slice(0, MOST_OPTIONALS);
  for (const more of [undefined, ...optionals]) {
    const proposal = propose(more ? `with ${more.name}` : "required", attributes, {}, more);
    if (proposal) yield proposal;
  }
}

/** The proposal that the upstream has taken. An outline from before examples were validated trusts the first. */
export function validProposalFor(entity: Entity): Proposal | undefined {
  if (entity.validExample === false) return undefined;
  for (const proposal of proposalsFor(entity)) {
    if ((entity.validExample ?? proposal.label) === proposal.label) return proposal;
  }
  return undefined;
}
