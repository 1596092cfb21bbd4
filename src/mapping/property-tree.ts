import type { GivenEntity, GivenProperty } from "../manifest/given-names.js";
import type { Manifest } from "../manifest/manifest.js";
import type { Attribute, Entity, Shape } from "../manifest/outline.js";
import { own } from "../support/records.js";
import { RepeatedBlocks } from "./repeated-blocks.js";
import type { PropertyMapping } from "./types.js";
import { compareText } from "../support/words.js";

export type EntityOverride = NonNullable<Manifest["resources"]>[string];
export type PropertyOverride = NonNullable<EntityOverride["properties"]>[string] &
  NonNullable<Manifest["config"]>[string];

/** An attribute while the rules work on it. */
export interface Property {
  attribute: Attribute;
  /** Its dotted Terraform path. */
  path: string;
  /** Those of its nested type, if it has one of its own. */
  children?: Property[];
  /** The property whose nested type it has instead. */
  sharesWith?: Property;
  /** Others have its nested type too. */
  isShared?: boolean;
  /** No program can know the name of its nested type yet. */
  isNewType: boolean;
  override?: PropertyOverride;
  /** The name that the bridge had for it when it was first seen. A new attribute has none. */
  earlierName?: string;
  /** The renames that were given out before or that a rule has made. They are stored. */
  renames: GivenProperty;
  /** Everything else, which is decided anew each time. */
  settings: PropertyMapping;
  /** The name of its nested type, whether tfgen derives that or is told. */
  typeName?: string;
}

/** The provider's config, a resource, a data source or a function: whatever has properties. */
export interface Holder {
  kind: "config" | "resource" | "dataSource" | "function";
  /** What messages call it. */
  label: string;
  /** Where bridge.yaml overrides its properties. */
  field: string;
  /** The words of its Terraform name, less the prefix. */
  stem: string[];
  module: string;
  /** Empty until it is named. */
  name: string;
  properties: Property[];
}

export interface EntityDraft extends Holder {
  kind: "resource" | "dataSource" | "function";
  entity: Entity;
  override?: EntityOverride;
  given?: GivenEntity;
  reason?: string;
}

export interface PropertySources {
  overrides?: Record<string, PropertyOverride>;
  renames?: Record<string, GivenProperty>;
  plainNames?: Record<string, string>;
  /** It was released by hand, so all of its attributes count as given out. */
  isPublished?: boolean;
}

function hadOwnType({ plainNames, renames, isPublished }: PropertySources, path: string): boolean {
  return isPublished === true || (own(plainNames, path) !== undefined && own(renames, path)?.sameAs === undefined);
}

export function draftProperties(attributes: Attribute[], sources: PropertySources): Property[] {
  const blocks = new RepeatedBlocks(attributes);
  const shares = blocks.explodes() || Object.values(sources.renames ?? {}).some(({ sameAs }) => sameAs !== undefined);
  if (shares) blocks.chooseOwners((path) => hadOwnType(sources, path));
  const [owners, inherited] = [new Map<string, Property>(), new Set<string>()];

  /** What was stored of an attribute is under `storedParent`, which differs below a type that has changed hands. */
  const draft = (attribute: Attribute, parent: string, storedParent: string): Property => {
    const [path, stored, nested] = [
      parent + attribute.name,
      storedParent + attribute.name,
      blocks.attributesOf(attribute),
    ];
    const { sameAs: former, ...renames } = own(sources.renames, stored) ?? {};
    const earlierName = own(sources.plainNames, stored);
    const isNewType = !sources.isPublished && (earlierName === undefined || former !== undefined);
    const property: Property = {
      attribute,
      path,
      override: own(sources.overrides, path),
      earlierName,
      isNewType,
      renames,
      settings: {},
    };
    if (!nested) return property;

    const sameAs = shares ? blocks.ownerFor(attribute, path, former) : undefined;
    if (sameAs !== undefined) {
      delete renames.typeName;
      return { ...property, renames: { ...renames, sameAs } };
    }
    // When the place that a shared type was named at has left the upstream, the next one takes over.
    const isHeir = former !== undefined && !blocks.owns(former) && !inherited.has(former);
    if (isHeir) renames.typeName = own(sources.renames, former)?.typeName;
    if (isHeir) inherited.add(former);
    if (shares) owners.set(path, property);
    return Object.assign(property, { children: draftAll(nested, `${path}.`, `${isHeir ? former : stored}.`) });
  };
  const draftAll = (siblings: Attribute[], parent: string, storedParent: string): Property[] =>
    siblings
      .toSorted((left, right) => compareText(left.name, right.name))
      .map((attribute) => draft(attribute, parent, storedParent));

  const properties = draftAll(attributes, "", "");
  for (const property of shares ? allProperties(properties) : []) {
    property.sharesWith = owners.get(property.renames.sameAs ?? "");
    if (property.sharesWith) property.sharesWith.isShared = true;
  }
  return properties;
}

/** The properties at every depth, each before its children. */
export function allProperties(properties: Property[], found: Property[] = []): Property[] {
  for (const property of properties) {
    found.push(property);
    if (property.children) allProperties(property.children, found);
  }
  return found;
}

/** An entity's place in bridge.yaml. */
export function fieldOf({ kind, entity }: EntityDraft): string {
  return `${kind}s.${entity.name}`;
}

export function propertyNamed(holder: Holder, terraformName: string): Property | undefined {
  return holder.properties.find(({ path }) => path === terraformName);
}

export function plainNameOf({ attribute }: Property): string {
  return attribute.pulumiName ?? attribute.name;
}

export function nameOf(property: Property): string {
  return property.override?.name ?? property.renames.name ?? plainNameOf(property);
}

export function isInput({ attribute }: Property): boolean {
  return Boolean(attribute.required || attribute.optional);
}

export function isSecret({ attribute, override }: Property): boolean {
  return Boolean(attribute.writeOnly || (override?.secret ?? attribute.sensitive));
}

/** The shape as Pulumi shows it, without the lists of one item around it. */
export function visibleShapeOf(shape: Shape): Shape {
  return (shape.maxItemsOne || shape.kind === "single") && shape.element ? visibleShapeOf(shape.element) : shape;
}

export function isList({ attribute }: Property): boolean {
  return ["list", "set"].includes(visibleShapeOf(attribute).kind);
}

export function rename(property: Property, renames: GivenProperty, reason: string): void {
  const earlier = property.renames.reason;
  Object.assign(property.renames, renames, { reason: earlier === undefined ? reason : `${earlier}\n${reason}` });
}

export function adjust(property: Property, settings: PropertyMapping, reason: string): void {
  Object.assign(property.settings, settings, { reasons: [...(property.settings.reasons ?? []), reason] });
}
