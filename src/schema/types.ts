export type Primitive = "string" | "integer" | "number" | "boolean";

export type Type =
  | { kind: Primitive | "any" | "asset" | "archive" }
  | { kind: "list" | "map"; element: Type }
  | { kind: "union"; branches: Type[] }
  /** An object or an enum in the schema's `types`. */
  | { kind: "named"; token: string }
  /** A resource, or a type of another package. */
  | { kind: "foreign"; reference: string };

export interface Property {
  type: Type;
  secret: boolean;
  /** A value is filled in when the program gives none. */
  hasDefault: boolean;
  /** A string here is the text of a document, which the rest of the type describes. */
  holdsDocument?: boolean;
  /** What a document's text calls the property, where that differs. */
  documentKey?: string;
}

export interface Shape {
  properties: Map<string, Property>;
  required: Set<string>;
  /** A document's text may have no other keys here. */
  isClosed?: boolean;
}

export type EnumValue = string | number | boolean;

export type NamedType =
  | ({ kind: "object" } & Shape)
  | {
      kind: "enum";
      base: Primitive;
      values: EnumValue[];
      /** Set when the upstream takes no other value, though the SDKs let any string pass. */
      validator?: { anyCase: boolean };
    };

/** A resource, a function or the provider. */
export interface Member {
  inputs: Shape;
  outputs: Shape;
}

export interface SchemaFunction extends Member {
  /** The names of its inputs, when the SDKs take them by position. */
  positions?: string[];
  /** What it returns, when that is no object of `outputs`. */
  returns?: Type;
}

export interface Resource extends Member {
  /** What `get` may be given to find an existing resource. */
  state?: Shape;
  /** The tokens that this resource had before. */
  aliases: string[];
}

export function typeText(type: Type): string {
  switch (type.kind) {
    case "list":
    case "map":
      return `${type.kind}<${typeText(type.element)}>`;
    case "union":
      return type.branches.map(typeText).join(" | ");
    case "named":
      return type.token;
    case "foreign":
      return type.reference;
    default:
      return type.kind;
  }
}

export function mustBeGiven({ properties, required }: Shape, name: string): boolean {
  return required.has(name) && properties.get(name)?.hasDefault === false;
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
