import type { GivenNames } from "../manifest/given-names.js";
import type { NameStyle } from "../manifest/manifest.js";
import type { Entity } from "../manifest/outline.js";
import type { EnumMapping } from "./enums/name-enums.js";
import type { Documents } from "./documents/specs.js";

/** What differs from the bridge's defaults for one attribute. It has the shape of the bridge's SchemaInfo. */
export interface PropertyMapping {
  name?: string;
  csharpName?: string;
  /** The name of the nested type at this place. */
  typeName?: string;
  /** Set where several places have that type: the name of its one description, whose `fields` the first place has. */
  sharedAs?: string;
  /** Shows a number as a string. */
  asString?: boolean;
  secret?: boolean;
  markOptional?: boolean;
  autonamed?: boolean;
  /** How the name is made up, unless in the bridge's usual way. */
  nameStyle?: NameStyle;
  default?: string | number | boolean;
  env?: string[];
  /** One line each, for the comments in resources.go. */
  reasons?: string[];
  element?: PropertyMapping;
  fields?: FieldMappings;
}

/** By Terraform name. */
export type FieldMappings = Record<string, PropertyMapping>;

/** Where a resource's ID comes from. `properties` are Pulumi names, whose values are joined with slashes. */
export type IdRule =
  | { kind: "upstream" }
  | { kind: "properties"; properties: string[]; reason: string }
  | { kind: "placeholder"; reason: string };

export interface EntityMapping {
  entity: Entity;
  module: string;
  /** `Static` for a resource, `getZone` for a data source, `parseArn` for a function. */
  name: string;
  token: string;
  /** Why the name is not the plain one. */
  reason?: string;
  /** The tokens that it had before, and those that bridge.yaml adds. */
  aliases: string[];
  /** What bridge.yaml says of its docs. */
  docs?: { source?: string; markdown?: string; import?: string };
  fields: FieldMappings;
}

export interface ResourceMapping extends EntityMapping {
  id: IdRule;
}

export interface Mapping {
  /** The prefix that most Terraform names have, without its underscore. */
  prefix: string;
  /** Sorted by Terraform name, without those that are ignored. */
  resources: ResourceMapping[];
  dataSources: EntityMapping[];
  /** The `fields` of a function are its parameters. */
  functions: EntityMapping[];
  /** The functions include those that the bridge would fail on. */
  ignored: { resources: string[]; dataSources: string[]; functions: string[] };
  config: FieldMappings;
  /** Absent when bridge.yaml marks none. */
  documents?: Documents;
  enums: EnumMapping[];
  /** To be stored, and passed to the next mapping. */
  given: GivenNames;
}
