/** The parts of a Pulumi package schema that describe documents. `language.document` is ours; generators skip it. */

export interface TypeSpec {
  type?: string;
  $ref?: string;
  items?: TypeSpec;
  additionalProperties?: TypeSpec;
  oneOf?: TypeSpec[];
}

export interface PropertySpec extends TypeSpec {
  description?: string;
  /** `key` is what the document calls the property, where that differs. */
  language?: { csharp?: { name: string }; document?: { key: string } };
}

export interface NamedSpec {
  type: string;
  description?: string;
  properties?: Record<string, PropertySpec>;
  required?: string[];
  enum?: { name: string; value: string | number }[];
  /** `closed` when the document allows no other keys. */
  language?: { document: { closed: true } };
}

export interface DocumentAttribute {
  kind: "resource" | "dataSource";
  /** The Terraform name of the resource or data source, and the dotted Terraform path in it. */
  name: string;
  path: string;
  format: "json" | "yaml";
  /** All that the input accepts, the string included. */
  accepts: TypeSpec;
}

export interface Documents {
  attributes: DocumentAttribute[];
  /** By token. */
  types: Record<string, NamedSpec>;
  /** What could not be typed, one line each. */
  notices: string[];
}

export const ANY: TypeSpec = { $ref: "pulumi.json#/Any" };
export const LOCAL_TYPES = "#/types/";
