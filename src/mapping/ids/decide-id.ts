import { FieldError } from "../../support/errors.js";
import { didYouMean } from "../../support/nearest.js";
import { adjust, type EntityDraft, isSecret, nameOf, type Property, propertyNamed } from "../property-tree.js";
import { findIdParts } from "./id-candidates.js";
import type { IdRule } from "../types.js";

export interface IdDecision {
  rule: IdRule;
  /** The Terraform attributes behind the rule, to be stored. A resource of the SDK has no choice to store. */
  attributes?: string[];
}

/** Decides where a resource's ID comes from, and makes its `id` attribute acceptable to tfgen. */
export function decideId(draft: EntityDraft): IdDecision {
  const chosen = draft.override?.id;
  prepareIdAttribute(draft);
  if (draft.entity.framework !== "pf") {
    if (chosen === undefined) return { rule: { kind: "upstream" } };
    throw new FieldError(
      `resources.${draft.entity.name}.id`,
      "the Terraform SDK gives this resource its ID, and the bridge cannot replace that. Remove the field.",
    );
  }
  const parts = chosen === undefined ? (givenParts(draft) ?? findIdParts(draft)) : chosenParts(draft, [chosen].flat());
  return { rule: ruleFor(parts), attributes: parts.map(({ path }) => path) };
}

function ruleFor(parts: Property[]): IdRule {
  const properties = parts.map(nameOf);
  if (parts.length === 0) return { kind: "placeholder", reason: "No attribute that is not secret identifies it." };
  if (properties.join() === "id") return { kind: "upstream" };
  const reason = `It is identified by ${parts.map(({ path }) => path).join(" and ")}.`;
  return { kind: "properties", properties, reason };
}

/** tfgen refuses an `id` that is no string, even a renamed one, and a sensitive one that it is told anything about. */
function prepareIdAttribute(draft: EntityDraft): void {
  const id = propertyNamed(draft, "id");
  if (!id) return;
  const isFramework = draft.entity.framework === "pf";
  if (id.attribute.kind !== "string" && (isFramework || nameOf(id) === "id")) {
    adjust(id, { asString: true }, "Pulumi IDs are strings.");
  }
  const isMapped = id.settings.asString || nameOf(id) !== "id" || id.override !== undefined;
  if (isFramework && id.attribute.sensitive && isMapped && id.override?.secret !== false) {
    adjust(id, { secret: false }, "Sensitive upstream, but the bridge cannot keep this id secret.");
  }
}

/** The rule that was given out stays for as long as its attributes do. */
function givenParts(draft: EntityDraft): Property[] | undefined {
  const { id, overridden } = draft.given ?? {};
  if (id === undefined || overridden?.includes("id")) return undefined;
  const parts = id.flatMap((name) => propertyNamed(draft, name) ?? []).filter((part) => !isSecret(part));
  return parts.length === id.length ? parts : undefined;
}

function chosenParts(draft: EntityDraft, names: string[]): Property[] {
  const refuse = (problem: string): FieldError => new FieldError(`resources.${draft.entity.name}.id`, problem);
  return names.map((name) => {
    const part = propertyNamed(draft, name);
    if (!part) {
      const known = draft.properties.map(({ path }) => path);
      throw refuse(`there is no top-level attribute "${name}".${didYouMean(name, known)}`);
    }
    if (!["string", "int", "float", "bool"].includes(part.attribute.kind)) {
      throw refuse(`${name} is not a single value. Choose a string or a number.`);
    }
    if (isSecret(part)) throw refuse(`${name} is secret, and an ID is shown in plain text. Choose another attribute.`);
    return part;
  });
}
