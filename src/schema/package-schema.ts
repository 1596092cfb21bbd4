import { parse } from "yaml";
import * as z from "zod";
import { InputError, messageOf } from "../support/errors.js";
import { MEGABYTE, readText } from "../support/read-text.js";
import { isRecord, type NamedType, type Resource, type SchemaFunction, type Shape, type Type } from "./types.js";

export const MAX_SCHEMA_BYTES = 256 * MEGABYTE;

/** The parts of a Pulumi Package Schema that say which values fit. */
export interface PackageSchema {
  name: string;
  version?: string;
  config: Shape;
  provider: Resource;
  resources: Map<string, Resource>;
  functions: Map<string, SchemaFunction>;
  types: Map<string, NamedType>;
}

/** A Map, because "constructor" and "__proto__" are possible names. */
function table<T>(value: z.ZodType<T>): z.ZodType<Map<string, T>> {
  const toMap = (written: unknown): unknown => (isRecord(written) ? new Map(Object.entries(written)) : written);
  return z.preprocess((written) => toMap(written ?? {}), z.map(z.string(), value, "expected an object"));
}

const BUILT_IN_TYPES = new Map<string, Type>([
  ["pulumi.json#/Any", { kind: "any" }],
  ["pulumi.json#/Json", { kind: "any" }],
  ["pulumi.json#/Asset", { kind: "asset" }],
  ["pulumi.json#/Archive", { kind: "archive" }],
]);
const LOCAL_TYPES = "#/types/";

function referenced(reference: string): Type {
  if (!reference.startsWith(LOCAL_TYPES)) return BUILT_IN_TYPES.get(reference) ?? { kind: "foreign", reference };
  return { kind: "named", token: reference.slice(LOCAL_TYPES.length).replace(/(%[\da-f]{2})+/gi, decodeURIComponent) };
}

const primitive = z.enum(["string", "integer", "number", "boolean"]);
const names = z.array(z.string()).nullish();
const nestedType: z.ZodType<Type> = z.lazy(() => typeSpec.transform(toType));
const typeSpec = z.object({
  type: z.string().optional(),
  $ref: z.string().optional(),
  items: nestedType.optional(),
  additionalProperties: nestedType.optional(),
  oneOf: z.array(nestedType).optional(),
});

function toType({ type, $ref, items, additionalProperties, oneOf }: z.infer<typeof typeSpec>): Type {
  if ($ref) return referenced($ref);
  if (oneOf?.length) return { kind: "union", branches: oneOf };
  if (type === "array") return { kind: "list", element: items ?? { kind: "any" } };
  // Pulumi reads a map without an element type as a map of strings.
  if (type === "object") return { kind: "map", element: additionalProperties ?? { kind: "string" } };
  return { kind: primitive.safeParse(type).data ?? "any" };
}

/** What is recorded of typed documents and enums. Another tool's use of the name is ignored. */
const language = z
  .object({
    document: z.object({ format: z.string(), key: z.string(), closed: z.boolean() }).partial().optional(),
    validator: z.object({ anyCase: z.boolean() }).optional(),
  })
  .optional()
  .catch(undefined);

const properties = table(
  typeSpec
    .extend({
      secret: z.boolean().default(false),
      default: z.unknown().optional(),
      defaultInfo: z.unknown().optional(),
      const: z.unknown().optional(),
      language,
    })
    .transform((spec) => ({
      type: toType(spec),
      secret: spec.secret,
      hasDefault: (spec.default ?? spec.defaultInfo ?? spec.const) !== undefined,
      ...(spec.language?.document && {
        holdsDocument: spec.language.document.format !== undefined,
        documentKey: spec.language.document.key,
      }),
    })),
);

function toShape(spec: { properties: Shape["properties"]; required?: string[] | null }): Shape {
  return { properties: spec.properties, required: new Set(spec.required) };
}

const objectSpec = z.object({ properties, required: names });
const shape = objectSpec.transform(toShape);
const NO_PROPERTIES: Shape = { properties: new Map(), required: new Set() };

const resource = objectSpec
  .extend({
    inputProperties: properties,
    requiredInputs: names,
    stateInputs: shape.optional(),
    aliases: z.array(z.union([z.string(), z.object({ type: z.string().optional() })])).default([]),
  })
  .transform((spec): Resource => ({
    inputs: toShape({ properties: spec.inputProperties, required: spec.requiredInputs }),
    outputs: toShape(spec),
    state: spec.stateInputs,
    aliases: spec.aliases.flatMap((alias) => (typeof alias === "string" ? alias : (alias.type ?? []))),
  }));

const schemaFunction = z
  .object({
    inputs: shape.default(NO_PROPERTIES),
    multiArgumentInputs: names,
    outputs: objectSpec.extend(typeSpec.shape).optional(),
  })
  .transform(({ inputs, multiArgumentInputs, outputs }): SchemaFunction => {
    const isObject =
      !outputs || (!outputs.$ref && !outputs.additionalProperties && (outputs.type ?? "object") === "object");
    return {
      inputs,
      outputs: outputs ? toShape(outputs) : NO_PROPERTIES,
      ...(multiArgumentInputs && { positions: multiArgumentInputs }),
      ...(!isObject && { returns: toType(outputs) }),
    };
  });

const namedType = objectSpec
  .extend({
    type: z.enum([...primitive.options, "object"]).catch("object"),
    enum: z.array(z.object({ value: z.union([z.string(), z.number(), z.boolean()]) })).default([]),
    language,
  })
  .transform((spec): NamedType =>
    spec.type === "object"
      ? { kind: "object", ...toShape(spec), isClosed: spec.language?.document?.closed }
      : {
          kind: "enum",
          base: spec.type,
          values: spec.enum.map(({ value }) => value),
          ...(spec.language?.validator && { validator: spec.language.validator }),
        },
  );

const packageSpec = z.object({
  name: z.string().min(1),
  version: z.string().optional(),
  config: z
    .object({ variables: properties, defaults: names })
    .transform((spec) => toShape({ properties: spec.variables, required: spec.defaults }))
    .default(NO_PROPERTIES),
  provider: resource.default({ inputs: NO_PROPERTIES, outputs: NO_PROPERTIES, aliases: [] }),
  resources: table(resource),
  functions: table(schemaFunction),
  types: table(namedType),
});

/** Reads YAML when the label ends in .yaml or .yml, and JSON otherwise. */
export function parsePackageSchema(text: string, label: string): PackageSchema {
  let reason: string;
  try {
    const result = packageSpec.safeParse(
      /\.ya?ml$/i.test(label) ? parse(text, { logLevel: "error" }) : JSON.parse(text),
    );
    if (result.success) return result.data;
    const [issue] = result.error.issues;
    reason = [issue?.path.join("."), issue?.message].filter(Boolean).join(": ");
  } catch (error) {
    reason = error instanceof RangeError ? "it is nested too deeply" : messageOf(error).replace(/:?\n.*/s, "");
  }
  throw new InputError(
    `${label} is not a Pulumi package schema: ${reason}.\nGive the schema.json that "make schema" writes.`,
  );
}

export function readPackageSchema(path: string): PackageSchema {
  return parsePackageSchema(readText(path, MAX_SCHEMA_BYTES), path);
}

export function providerToken({ name }: PackageSchema): string {
  return `pulumi:providers:${name}`;
}

/** For each former token, the resource that has taken its place. */
export function successors({ resources }: PackageSchema): Map<string, string> {
  return new Map([...resources].flatMap(([token, { aliases }]) => aliases.map((alias) => [alias, token] as const)));
}

/** The enum, if a type is a plain string or the enum of what the upstream allows for it. */
export function allowedValuesOf({ types }: PackageSchema, type: Type): Type | undefined {
  const [plain, named, more] = type.kind === "union" ? type.branches : [];
  const found = named?.kind === "named" ? types.get(named.token) : undefined;
  return plain?.kind === "string" && !more && found?.kind === "enum" && found.validator ? named : undefined;
}
