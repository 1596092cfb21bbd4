import { type EntityDraft, isSecret, type Property } from "../property-tree.js";
import { isVersion } from "../../support/words.js";

const UNIQUE_NAMES = ["uuid", "guid", "uid", "arn", "self_link", "identifier", "resource_id"];
/** These are unique only within their parent. */
const LOCAL_NAMES = ["name", "slug", "key", "username", "email", "path", "filename"];

/** The attributes that best identify a resource of the Plugin Framework, or none. */
export function findIdParts({ entity, properties, stem }: EntityDraft): Property[] {
  const usable = properties.filter(canIdentify);
  const byName = new Map(usable.map((property) => [property.path, property]));
  const first = (names: string[]): Property[] => names.flatMap((name) => byName.get(name) ?? []).slice(0, 1);
  const required = usable.filter(({ attribute }) => attribute.required);
  const parents = required.filter(({ path }) => path.endsWith("_id"));

  const identity = (entity.identity ?? []).flatMap((name) => byName.get(name) ?? []);
  const nouns = nounsOf(stem);
  const localName = first([...LOCAL_NAMES, ...nouns.map((noun) => `${noun}_name`)]);
  const ownId = first(nouns.map((noun) => `${noun}_id`));
  const choices = [
    first(["id"]),
    identity.length === entity.identity?.length ? identity : [],
    ownId.filter(({ attribute }) => attribute.computed),
    first(UNIQUE_NAMES),
    ownId.length > 0 ? parents : [],
    localName.length > 0 ? [...parents, ...localName] : [],
    required.filter(({ attribute }) => attribute.forceNew),
    parents,
  ];
  return choices.find((parts) => parts.length > 0) ?? [];
}

/** It always has a value, and that value may be shown. */
function canIdentify(property: Property): boolean {
  const { kind, required, computed } = property.attribute;
  const isScalar = kind === "string" || kind === "int" || (kind === "float" && /(^|_)id$/.test(property.path));
  return isScalar && Boolean(required || computed) && !isSecret(property);
}

/** `dns_zone` and then `zone`, for dns_zone_v2. */
function nounsOf(stem: string[]): string[] {
  const words = stem.filter((word) => !isVersion(word));
  return words.map((_, index) => words.slice(index).join("_"));
}
