import type { Manifest } from "../../manifest/manifest.js";
import type { Outline } from "../../manifest/outline.js";
import { pulumiNameOf } from "../../mapping/names/property-names.js";
import { ROOT_MODULE } from "../../mapping/names/tokens.js";
import type { EntityMapping, Mapping } from "../../mapping/types.js";
import { FieldError } from "../../support/errors.js";
import { didYouMean } from "../../support/nearest.js";
import { own } from "../../support/records.js";
import { difficultyOf, subjectOf } from "./difficulty.js";
import { DOCUMENTED, proposalsFor, propose, validProposalFor, type Proposal } from "./inputs.js";
import { isSingleton } from "./singletons.js";

/** An output's own members hide properties with these names. */
const OUTPUT_MEMBERS = ["apply", "get", "future", "resources", "elementType"];
const OF_A_SECOND_RESOURCE = 10;

/** A resource, a data source or the provider, with its inputs in Terraform's names. */
export interface Use {
  mapped: Pick<EntityMapping, "module" | "name" | "fields"> & { entity: Pick<EntityMapping["entity"], "attributes"> };
  inputs: Record<string, unknown>;
}

/** What the example does. */
export interface Example extends Use {
  kind: "resource" | "dataSource" | "provider";
  /** The resource that it makes first, and the attribute of that which each input takes. */
  needs?: Use & { references: Record<string, string> };
  /** The property that the program exports. A data source may have none that suits. */
  exported?: string;
}

type Candidate = Omit<Example, "kind"> & { mapped: EntityMapping; difficulty: number };

/** A data source of the Plugin Framework need not have an ID. Its first plain result stands in. */
function resultOf({ entity: { attributes, framework }, fields }: EntityMapping): string | undefined {
  const id = attributes.find(({ name }) => name === "id");
  if (!id && framework !== "pf") return "id";
  return [...(id ? [id] : []), ...attributes.filter(({ computed }) => computed)]
    .filter(({ kind, sensitive }) => !sensitive && ["string", "int", "float", "bool"].includes(kind))
    .map((attribute) => pulumiNameOf(attribute, own(fields, attribute.name)))
    .find((name) => !OUTPUT_MEMBERS.includes(name));
}

/** The first wins a tie, and the mapping is sorted by name. */
function easiestOf(candidates: (Candidate | undefined)[]): Candidate | undefined {
  return candidates.reduce(
    (best, next) => (next && (!best || next.difficulty < best.difficulty) ? next : best),
    undefined,
  );
}

/** The valid resource that is simplest to create and harms nothing, or else a data source, or else the provider. */
export function chooseExample(
  outline: Pick<Outline, "config">,
  mapping: Mapping,
  wishes?: Manifest["example"],
): Example {
  const subjects = mapping.resources.map(({ entity }) => subjectOf(entity));
  const nouns = new Set(subjects.flatMap((words) => [words.join("_"), words.slice(1).join("_")]));
  const resources = new Map(mapping.resources.map((mapped) => [mapped.entity.name, mapped]));
  const isHarmless = ({ entity }: EntityMapping): boolean => !isSingleton(entity, outline.config.length > 0);

  const candidateOf = (
    mapped: EntityMapping,
    proposal: Proposal | undefined,
    isFirst = true,
  ): Candidate | undefined => {
    if (!proposal) return undefined;
    const isGiven = proposal.label === DOCUMENTED;
    const leaves = proposal.leaves.filter(({ attribute }) => !own(mapped.fields, attribute.name)?.autonamed);
    const alone = { mapped, inputs: proposal.inputs, difficulty: difficultyOf(mapped.entity, leaves, isGiven, nouns) };
    const needs = isGiven ? mapped.entity.exampleNeeds : undefined;
    if (!needs) return alone;
    const other = isFirst ? resources.get(needs.name) : undefined;
    const needed = other && isHarmless(other) ? candidateOf(other, validProposalFor(other.entity), false) : undefined;
    if (!needed) return undefined;
    const difficulty = alone.difficulty + needed.difficulty + OF_A_SECOND_RESOURCE;
    return { ...alone, needs: { ...needed, references: needs.references }, difficulty };
  };
  const validOf = (mapped: EntityMapping): Candidate | undefined =>
    candidateOf(mapped, validProposalFor(mapped.entity));

  const wishedOf = (name: string): Candidate => {
    const mapped = resources.get(name);
    if (!mapped) {
      const hint = didYouMean(name, [...resources.keys()]) || " Give a resource's Terraform name.";
      throw new FieldError("example.resource", `the provider has no resource "${name}".${hint}`);
    }
    const unchecked = [...proposalsFor(mapped.entity)].find(({ label }) => label !== DOCUMENTED);
    return validOf(mapped) ?? { mapped, inputs: unchecked?.inputs ?? {}, difficulty: 0 };
  };

  const resource = wishes?.resource
    ? wishedOf(wishes.resource)
    : easiestOf(mapping.resources.filter(isHarmless).map(validOf));
  if (resource) return { kind: "resource", ...resource, exported: "id" };
  const dataSource = easiestOf(mapping.dataSources.map(validOf));
  if (dataSource) return { kind: "dataSource", ...dataSource, exported: resultOf(dataSource.mapped) };
  const mapped = {
    module: ROOT_MODULE,
    name: "Provider",
    fields: mapping.config,
    entity: { attributes: outline.config },
  };
  const needed = outline.config.filter(({ name }) => !own(mapping.config, name)?.markOptional);
  return { kind: "provider", mapped, inputs: propose("required", needed)?.inputs ?? {}, exported: "id" };
}
