import * as z from "zod";
import { manifestSchema } from "./manifest.js";

export const FIRST_BRIDGE_WITH_FUNCTIONS = "v3.134.0";

/**
 * The type of a Terraform attribute. Each `element` is one `Elem` step in the bridge's SchemaInfo, and the
 * `attributes` of an object are its `Fields`. A `single` wraps one object, as a single nested block does.
 */
export interface Shape {
  kind: "string" | "int" | "float" | "bool" | "dynamic" | "list" | "set" | "map" | "single" | "object";
  element?: Shape;
  attributes?: Attribute[];
  /** In place of `attributes`: the dotted path of an object with the same ones. Only where there are very many. */
  sameAs?: string;
  /** A list or set of at most one item, which Pulumi shows as that item. */
  maxItemsOne?: boolean;
}

export interface Attribute extends Shape {
  name: string;
  /** The name that the bridge gives it when nothing overrides it, if that differs from `name`. */
  pulumiName?: string;
  /** That name as the bridge's inflector makes it singular, if that differs. Nested types are named after it. */
  singularName?: string;
  required?: boolean;
  optional?: boolean;
  computed?: boolean;
  sensitive?: boolean;
  writeOnly?: boolean;
  forceNew?: boolean;
  deprecated?: boolean;
  /** The upstream has a fixed default for it. */
  hasDefault?: boolean;
  /** The upstream works out a default when it runs, usually from the environment. */
  hasDefaultFunc?: boolean;
  /** The environment variables that the upstream was seen to read for that default. */
  env?: string[];
  /** The upstream restricts its value, or ties it to other attributes, so a made-up value may be refused. */
  constrained?: boolean;
  /** The only strings that its validator takes, or takes as an item. Each was tried on it. */
  values?: string[];
  anyCase?: boolean;
  /** The format of document that its description or name suggests it holds. */
  holds?: "json" | "yaml";
  /** Kept for the provider's config only. */
  description?: string;
}

const flag = z.boolean().optional();

const shapeFields = {
  kind: z.enum(["string", "int", "float", "bool", "dynamic", "list", "set", "map", "single", "object"]),
  element: z.lazy((): z.ZodType<Shape> => shape).optional(),
  attributes: z.lazy((): z.ZodType<Attribute[]> => z.array(attribute)).optional(),
  sameAs: z.string().optional(),
  maxItemsOne: flag,
};
const shape: z.ZodType<Shape> = z.object(shapeFields);
const attribute: z.ZodType<Attribute> = z.object({
  name: z.string(),
  ...shapeFields,
  pulumiName: z.string().optional(),
  singularName: z.string().optional(),
  required: flag,
  optional: flag,
  computed: flag,
  sensitive: flag,
  writeOnly: flag,
  forceNew: flag,
  deprecated: flag,
  hasDefault: flag,
  hasDefaultFunc: flag,
  env: z.array(z.string()).optional(),
  constrained: flag,
  values: z.array(z.string()).optional(),
  anyCase: flag,
  holds: z.enum(["json", "yaml"]).optional(),
  description: z.string().optional(),
});

const framework = z.enum(["sdkv1", "sdkv2", "pf"]);

/** What the upstream shows of the values that a resource's `name` may have. */
const nameEvidence = z.object({
  /** What its validator takes. Absent when it has none, or takes no name that could be made up. */
  accepted: z
    .object({
      /** Absent when the validator does not look at the characters. */
      separators: z.array(z.string()).optional(),
      maxLength: z.number().optional(),
      case: z.enum(["lower", "upper"]).optional(),
    })
    .optional(),
  description: z.string().optional(),
  examples: z.array(z.string()).optional(),
});

const entity = z.object({
  name: z.string(),
  framework,
  deprecated: flag,
  /** The group that the upstream's docs file it under. */
  subcategory: z.string().optional(),
  /** The file name of its page in the upstream's docs. */
  docsFile: z.string().optional(),
  /** The attributes of its Terraform resource identity that an import needs. */
  identity: z.array(z.string()).optional(),
  /** The literal inputs of an example in the upstream's docs that depends on nothing else but `exampleNeeds`. */
  example: z.record(z.string(), z.unknown()).optional(),
  /** The one other resource of that example, and the attribute of it that each further input takes. */
  exampleNeeds: z.object({ name: z.string(), references: z.record(z.string(), z.string()) }).optional(),
  /** The label of the proposed inputs that the upstream's validation took, or false if it took none. */
  validExample: z.union([z.string(), z.literal(false)]).optional(),
  /** Its docs say that an account has only one. */
  singleton: flag,
  naming: nameEvidence.optional(),
  /** Those of a function are its parameters, in order. */
  attributes: z.array(attribute),
  /** What a function returns. */
  returns: shape.optional(),
});

/** Go code that constructs the upstream's providers. */
export const wiringSchema = z.object({
  imports: z.array(z.object({ name: z.string(), path: z.string(), renamed: flag })),
  statements: z.array(z.string()),
  servers: z.array(z.object({ framework, expression: z.string() })).min(1),
  usesVersion: z.boolean(),
  usesMust: z.boolean(),
});

/** One line of go.mod's `replace`. A target with no version is a folder, relative to provider/. */
const replacement = z.object({ module: z.string(), target: z.string(), version: z.string().optional() });

export const providerContentsSchema = z.object({
  config: z.array(attribute),
  /** The environment variables that its source reads, and that belong to no setting. */
  otherVariables: z.array(z.string()).optional(),
  resources: z.array(entity),
  dataSources: z.array(entity),
  /** Provider functions. Absent with a bridge that cannot carry any, and `unsupported` has them then. */
  functions: z.array(entity).optional(),
  /**
   * What Pulumi cannot carry, such as `{ kind: "ephemeral resource", name: "tls_private_key" }`. One has a reason
   * when the bridge carries others of its kind, and so has to be told to leave it out.
   */
  unsupported: z.array(z.object({ kind: z.string(), name: z.string(), reason: z.string().optional() })),
});

export const PREPARATION_FILE = "provider/upstream.json";
/** Where make puts the source with its patches applied. */
export const PATCHED_FOLDER = ".make/upstream";
/** Those that the plugin is released for. */
export const PLATFORMS = ["darwin", "linux", "windows"].flatMap((os) => [`${os}_amd64`, `${os}_arm64`]);

/** How make gets an upstream that Go cannot simply require. The generated prepare-upstream says what each field means. */
const preparation = z
  .object({
    module: z.string(),
    sum: z.string(),
    folder: z.string(),
    subdirectory: z.string(),
    patches: z.array(z.string()),
    docs: z.string(),
    docsRoot: z.string(),
    executable: z.string(),
    main: z.string(),
    ldflags: z.string(),
    replace: z.array(z.string()),
    cgo: z.boolean(),
    registry: z.string(),
    version: z.string(),
    packages: z.record(z.string(), z.object({ file: z.string().optional(), sha256: z.string() })),
  })
  .partial();

export type Preparation = z.infer<typeof preparation>;

/** The same, with each path on this machine changed. */
export function withPaths(given: Preparation, change: (path: string) => string): Preparation {
  const { folder, docs, patches, packages } = given;
  const releases = Object.entries(packages ?? {}).map(
    ([platform, { file, sha256 }]) => [platform, { file: file && change(file), sha256 }] as const,
  );
  return preparation.parse({
    ...given,
    folder: folder && change(folder),
    docs: docs && change(docs),
    patches: patches?.map(change),
    packages: packages && Object.fromEntries(releases),
  });
}

export const outlineSchema = z.object({
  /** The fields of bridge.yaml that this outline was made from. */
  madeFrom: manifestSchema.shape.upstream,
  terraformName: z.string(),
  /** The module path that the upstream's go.mod declares, and the version required of it. */
  module: z.string(),
  moduleVersion: z.string(),
  /** The upstream's release, such as 5.7.0. */
  release: z.string(),
  /** Where people find its source, when that is known. */
  homepage: z.string().optional(),
  license: z.string().optional(),
  goVersion: z.string(),
  bridge: z.object({ version: z.string(), pulumiVersion: z.string(), dotnetGenerator: z.string() }),
  /** The upstream does not compile without cgo. */
  cgo: flag,
  replacements: z.array(replacement),
  /** The modules that reach an internal constructor, outermost first. */
  shims: z.array(z.string()),
  /** The folder that holds the upstream's docs, relative to its module. */
  docsRoot: z.string().optional(),
  /** Absent when the upstream runs as a process. */
  wiring: wiringSchema.optional(),
  preparation: preparation.optional(),
  ...providerContentsSchema.shape,
});

/** An older outline has neither `values` nor `validExample`, and only an upgrade reads the upstream again. */
export function knowsValidators({ resources, dataSources }: ProviderContents): boolean {
  return [...resources, ...dataSources].every(({ validExample }) => validExample !== undefined);
}

export type Framework = z.infer<typeof framework>;
export type Entity = z.infer<typeof entity>;
export type Wiring = z.infer<typeof wiringSchema>;
export type Replacement = z.infer<typeof replacement>;
export type ProviderContents = z.infer<typeof providerContentsSchema>;
export type Outline = z.infer<typeof outlineSchema>;
