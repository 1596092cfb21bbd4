import { FieldError } from "../../support/errors.js";
import { type Holder, isList, nameOf, plainNameOf, type Property, rename } from "../property-tree.js";
import type { Scope } from "../../languages/language.js";
import { whyPropertyIsReserved } from "./reserved-properties.js";
import { spellingsOf } from "./spellings.js";
import { camelCase, firstFree, singular, spellLeadingDigit } from "../../support/words.js";

/** TypeScript takes a name as it is, and Go does not export one that starts with an underscore. */
const VALID_NAME = /^[A-Za-z][A-Za-z0-9_]*$/;

/** Gives each property, at every depth, a name that is valid and unlike its siblings' in every language. */
export function nameProperties(holder: Holder, terraformName: string): void {
  const visit = (siblings: Property[], scope: Scope): void => {
    nameSiblings(siblings, scope, holder, terraformName);
    for (const { children } of siblings) if (children) visit(children, "nested");
  };
  visit(holder.properties, holder.kind);
}

function nameSiblings(siblings: Property[], scope: Scope, holder: Holder, terraformName: string): void {
  const owners = new Map<string, Property>();
  const rivalOf = (name: string): Property | undefined => {
    const [capitalised, python] = spellingsOf(name);
    return owners.get(capitalised) ?? owners.get(python);
  };
  const take = (property: Property): void => {
    for (const spelling of spellingsOf(nameOf(property))) owners.set(spelling, property);
  };
  const problemWith = (name: string, property: Property): string | undefined => {
    if (!VALID_NAME.test(name)) return `${JSON.stringify(name)} is not a valid name in every language.`;
    const rival = rivalOf(name);
    if (rival) return `"${name}" would clash with the name of ${rival.path}.`;
    return whyPropertyIsReserved(name, scope, property, siblings);
  };

  const blocked: [Property, string][] = [];
  for (const property of [...siblings].sort((left, right) => seniority(left) - seniority(right))) {
    if (property.override?.name !== undefined) continue;
    const wanted = property.renames.name ?? property.earlierName ?? plainNameOf(property);
    const isRenamed = property.renames.name !== undefined && !rivalOf(wanted);
    const problem = isRenamed ? undefined : problemWith(wanted, property);
    if (problem !== undefined) {
      blocked.push([property, problem]);
      continue;
    }
    if (wanted !== nameOf(property)) rename(property, { name: wanted }, "Keeps the name that it was released with.");
    take(property);
  }

  for (const property of siblings) {
    const chosen = property.override?.name;
    if (chosen === undefined) continue;
    // A newcomer gives way to a name that bridge.yaml has already put to use.
    const rival = rivalOf(chosen);
    if (rival && seniority(rival) === NEW && property.earlierName !== undefined && !rival.override?.name) {
      for (const spelling of spellingsOf(nameOf(rival))) owners.delete(spelling);
      blocked.push([rival, `"${nameOf(rival)}" would clash with the name of ${property.path}.`]);
    }
    const problem = problemWith(chosen, property);
    if (problem !== undefined)
      throw new FieldError(`${holder.field}.${property.path}`, `${problem} Choose another name.`);
    take(property);
  }

  for (const [property, problem] of blocked) {
    const candidates = alternativesFor(property, scope, holder, terraformName);
    rename(property, { name: firstFree(candidates, (name) => problemWith(name, property) === undefined) }, problem);
    take(property);
  }
  keepListsSingular(siblings);
}

const NEW = 2;

function seniority({ renames, earlierName }: Property): number {
  if (renames.name !== undefined) return 0;
  return earlierName === undefined ? NEW : 1;
}

/** For `id`, `urn` and `pulumi`, these start with the names that the bridge's own fix-ups give. */
function alternativesFor(property: Property, scope: Scope, holder: Holder, terraformName: string): string[] {
  const valid = (...words: string[]): string => spellLeadingDigit(camelCase(words.join("_")));
  const name = valid(plainNameOf(property)) || "value";
  if (name === "pulumi") return ["pulumiInfo"];
  if (name === "urn" || (scope === "config" && ["id", "version"].includes(name))) return [valid(terraformName, name)];
  if (name === "id" && scope === "resource") {
    const nouns = [holder.stem, [terraformName, ...holder.stem], ["resource"], [terraformName]];
    return nouns.map((noun) => valid(...noun, "id"));
  }
  return [name, `${name}Value`];
}

/** The bridge leaves a list `rule` singular beside `rules` only for as long as `rules` has no name of its own. */
function keepListsSingular(siblings: Property[]): void {
  const isNamed = ({ override, renames }: Property): boolean => (override?.name ?? renames.name) !== undefined;
  const freed = new Set(siblings.filter(isNamed).map(({ attribute }) => singular(attribute.name)));
  if (freed.size === 0) return;
  for (const property of siblings) {
    if (freed.has(property.attribute.name) && isList(property) && !isNamed(property)) {
      rename(property, { name: plainNameOf(property) }, "The bridge would otherwise make it plural.");
    }
  }
}
