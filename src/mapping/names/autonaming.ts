import { type EntityDraft, isInput, isSecret, type Property, propertyNamed } from "../property-tree.js";
import { isVersion, singular } from "../../support/words.js";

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

/** Lets Pulumi make up a resource's `name` where any name will do. Returns whether it does. */
export function autoname(draft: EntityDraft): boolean {
  const name = propertyNamed(draft, "name");
  if (name?.attribute.kind !== "string" || !isInput(name)) return false;
  // Programs that leave the name out must keep working, whatever the upstream does later.
  if (!(draft.given?.autonamed ?? (isFreeForm(name) && !hasOutsideMeaning(draft.stem)))) return false;
  name.settings.autonamed = true;
  return true;
}

function isFreeForm(name: Property): boolean {
  const { required, constrained, hasDefault, hasDefaultFunc } = name.attribute;
  return Boolean(required) && !constrained && !hasDefault && !hasDefaultFunc && !isSecret(name);
}

function hasOutsideMeaning(stem: string[]): boolean {
  const words = stem.filter((word) => !isVersion(word)).map(singular);
  const adoptsWhatExists = words.includes("default");
  return (
    adoptsWhatExists || words.some((word) => PUBLIC_SUBJECTS.has(word)) || NAMED_FROM_OUTSIDE.has(words.at(-1) ?? "")
  );
}
