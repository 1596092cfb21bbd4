export type Scalar =
  { kind: "string"; value: string } | { kind: "int" | "float"; value: number } | { kind: "bool"; value: boolean };

export interface ObjectValue {
  kind: "object";
  typeName: string;
  fields: Field[];
}

export type Item = Scalar | ObjectValue;

/** A collection is never empty, so its first item tells its type. */
export type Value = Item | { kind: "list"; items: Item[] } | { kind: "map"; entries: [key: string, item: Item][] };

export interface PropertyName {
  name: string;
  csharpName: string;
}

export interface Field extends PropertyName {
  value: Value;
}

/** What every language's example does, in Pulumi's names. */
export interface Example {
  kind: "resource" | "dataSource" | "provider";
  module: string;
  /** `Static`, `getZone` or `Provider`. */
  name: string;
  inputs: Field[];
  /** The property that the program exports. A data source may have none that suits. */
  exported?: PropertyName;
  /** Whether a data source has any inputs, given or not. */
  takesArguments: boolean;
  /** Whether Go calls a data source `LookupX` instead of `GetX`. */
  isLookup: boolean;
}

export function itemsOf(value: Value): Item[] {
  if (value.kind === "list") return value.items;
  return value.kind === "map" ? value.entries.map(([, item]) => item) : [value];
}

/** The nested types that these fields use, at every depth. */
export function typeNamesIn(fields: Field[]): string[] {
  return fields
    .flatMap(({ value }) => itemsOf(value))
    .flatMap((item) => (item.kind === "object" ? [item.typeName, ...typeNamesIn(item.fields)] : []));
}
