import { FieldError } from "../../support/errors.js";
import { didYouMean } from "../../support/nearest.js";
import { isVersion, singular } from "../../support/words.js";
import { type EntityDraft, fieldOf, isInput, isSecret, type Property, propertyNamed } from "../property-tree.js";
import { hasRoom, inferNameStyle, USUAL_STYLE } from "./name-style.js";
import type { Decisions } from "./names-to-store.js";

/** Anything to do with these has a name that the outside world looks up. */
const PUBLIC_SUBJECTS = new Set([
  "dns",
  "rdns",
  "domain",
  "subdomain",
  "hostname",
  "record",
  "recordset",
  "rrset",
  "zone",
]);

/** The name of one of these picks something that exists, or is read by other software. */
const NAMED_FROM_OUTSIDE = new Set(
  `account alias annotation assignment association attachment attribute binding branch claim config configuration
  email entry env extension feature field file flag grant header host label license locale mapping member membership
  metadata option override package param parameter path permission plugin preference property ref release scope
  secret setting tag user var variable version`.split(/\s+/),
);

export interface Autonaming {
  isOn: boolean;
  /** The names in the examples of all the upstream's resources. */
  examples: string[];
}

/** Lets Pulumi make up a resource's name where any name will do, or bridge.yaml asks. Returns what must stay. */
export function autoname(draft: EntityDraft, { isOn, examples }: Autonaming): Decisions {
  const { entity, given, override } = draft;
  const name = propertyNamed(draft, "name");
  const inferred = inferNameStyle(entity.naming, examples);
  const isPossible = isOn && name !== undefined && isTextInput(name);
  // Programs that leave the name out must keep working, and get the same kind of name, whatever the upstream does later.
  const isNew = isPossible && given?.autonamed === undefined && anyNameWillDo(draft, name) && hasRoom(inferred);
  const decisions = isNew
    ? { autonamed: true, nameStyle: inferred }
    : { autonamed: given?.autonamed, nameStyle: given?.nameStyle };

  const chosen = override?.autonaming;
  if (chosen) {
    const { field = "name", ...style } = chosen === true ? {} : chosen;
    const property = chosenProperty(draft, field);
    const nameStyle = { ...(property === name && (decisions.nameStyle ?? inferred)), ...style };
    if (!hasRoom(nameStyle)) {
      const { separator, randomLength, maxLength } = { ...USUAL_STYLE, ...nameStyle };
      throw new FieldError(
        `${fieldOf(draft)}.autonaming`,
        `${maxLength} characters leave no room for a name before "${separator}" and ` +
          `${randomLength} random ones. Raise maxLength, or lower randomLength.`,
      );
    }
    Object.assign(property.settings, { autonamed: true, nameStyle });
  } else if (chosen === undefined && isPossible && decisions.autonamed) {
    Object.assign(name.settings, { autonamed: true }, decisions.nameStyle && { nameStyle: decisions.nameStyle });
  }
  return decisions;
}

function isTextInput(property: Property): boolean {
  return property.attribute.kind === "string" && isInput(property);
}

function chosenProperty(draft: EntityDraft, field: string): Property {
  const candidates = draft.properties.filter((property) => isTextInput(property) && !property.attribute.writeOnly);
  const property = candidates.find(({ path }) => path === field);
  if (property) return property;
  const hint = didYouMean(
    field,
    candidates.map(({ path }) => path),
  );
  throw new FieldError(
    `${fieldOf(draft)}.autonaming`,
    `"${field}" is not a top-level string input that the upstream stores.` + (hint || " Name one in field."),
  );
}

function anyNameWillDo({ entity, given, stem }: EntityDraft, name: Property): boolean {
  const { required, constrained, hasDefault, hasDefaultFunc } = name.attribute;
  // A name that was given out as required stays so, even once its validator is understood.
  const isAccepted = !constrained || (entity.naming?.accepted !== undefined && !given);
  return (
    Boolean(required) && isAccepted && !hasDefault && !hasDefaultFunc && !isSecret(name) && !hasOutsideMeaning(stem)
  );
}

function hasOutsideMeaning(stem: string[]): boolean {
  const words = stem.filter((word) => !isVersion(word)).map(singular);
  const adoptsWhatExists = words.includes("default");
  return (
    adoptsWhatExists || words.some((word) => PUBLIC_SUBJECTS.has(word)) || NAMED_FROM_OUTSIDE.has(words.at(-1) ?? "")
  );
}
