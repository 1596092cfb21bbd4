import * as z from "zod";
import { isSpecialGoFolder } from "../languages/go.js";
import { type Language, LANGUAGES, PACKAGE_RULES, type PackagedLanguage } from "../languages/index.js";
import { longText, matching, text, variableName } from "./fields.js";
import { releaseSettings } from "./release-settings.js";

export const FORMAT_VERSION = 1;
export { LANGUAGES, type Language };
export const MODES = ["linked", "process"] as const;

const identifier = matching(/^[A-Za-z][A-Za-z0-9]*$/, "letters and digits, starting with a letter");
const moduleName = matching(/^[a-z][A-Za-z0-9]*$/, "letters and digits, starting with a lower-case letter");

export const providerName = matching(
  /^[a-z][a-z0-9]*(-[a-z0-9]+)*$/,
  "lower-case letters, digits and single hyphens, starting with a letter",
)
  .max(64, "must be at most 64 characters")
  .refine((name) => !["pulumi", "index", "input"].includes(name), "is reserved by Pulumi");

/** It becomes part of Go module paths and of git tags, so it keeps to what both allow. */
const subdirectory = matching(
  /^\w+([.-]+\w+)*(\/\w+([.-]+\w+)*)*$/,
  "a folder below the repository's root, such as providers/pulumi, in letters, digits, dots, hyphens and underscores",
)
  .max(200, "must be at most 200 characters")
  .refine((path) => !/\.\.|\.(lock|git)(\/|$)/.test(path), "must not hold .., nor a name that ends in .lock or .git")
  .refine(
    (path) => !path.split("/").some(isSpecialGoFolder),
    "must not lead through a folder that Go treats specially, such as internal or vendor",
  );

const patchPath = text.refine(
  (path) => !/^[/\\]|^\w:|(^|[/\\])\.\.([/\\]|$)/.test(path),
  "must be a path inside the repository, such as patches/0001-retry.patch",
);

const naming = {
  name: matching(/^[a-z][A-Za-z0-9_]*$/, "letters and digits, starting with a lower-case letter")
    .optional()
    .describe("The property's name in Pulumi."),
  csharpName: matching(/^[A-Za-z_][A-Za-z0-9_]*$/, "a C# identifier")
    .optional()
    .describe("The property's name in C#."),
  secret: z.boolean().optional().describe("Whether Pulumi keeps the value secret."),
};

const defaults = {
  default: z.union([z.string(), z.number(), z.boolean()]).optional().describe("The value when none is set."),
  env: z.array(variableName).optional().describe("Environment variables to read when no value is set, in order."),
};

const property = z.strictObject({
  ...naming,
  asString: z.boolean().optional().describe("Show a number as a string. An SDK resource then gets every digit."),
  enum: z
    .union([z.boolean(), z.array(z.string().max(1000)).min(1, "must not be empty").max(1000)])
    .optional()
    .describe("Whether the values that the upstream allows are offered as an enum, or the values to offer."),
  typeName: matching(/^[A-Z][A-Za-z0-9]{0,99}$/, "at most 100 letters and digits, starting with a capital")
    .optional()
    .describe("The name of its nested type."),
  document: z
    .strictObject({
      format: z.enum(["json", "yaml"]),
      schema: text.optional().describe("A JSON Schema file, relative to the repository."),
    })
    .optional()
    .describe("Marks a string as holding a document, so that SDKs accept an object too."),
});

const pageName = matching(/^[\w*?.-]+$/, "the name of a file in the upstream's docs, such as role.html.markdown");

const ownDocs = z.strictObject({
  source: pageName.optional().describe("Its page in the upstream's docs, when that is not named after it."),
  markdown: longText.optional().describe("A whole page, in place of the upstream's."),
});

const dataSource = z.strictObject({
  name: identifier.optional().describe("The last part of its token, such as Static or getZone."),
  module: moduleName.optional(),
  ignore: z.boolean().optional().describe("Leave it out of the Pulumi provider."),
  docs: ownDocs.optional(),
  properties: z.record(z.string(), property).optional().describe("By dotted Terraform path, such as rule.ports."),
});

const providerFunction = dataSource.extend({
  properties: z
    .record(
      z.string(),
      z.strictObject({
        name: matching(/^[a-z][A-Za-z0-9]*$/, "letters and digits, starting with a lower-case letter"),
      }),
    )
    .optional()
    .describe("Other names for its parameters, by their Terraform names."),
});

/** How a made-up name is put together. */
export const nameStyleSchema = z.strictObject({
  separator: matching(/^[ -~]{0,3}$/, "at most three ASCII characters")
    .optional()
    .describe("Stands between words, and before the random part."),
  maxLength: z.int().min(1, "must be at least 1").optional(),
  randomLength: z.int().min(1, "must be at least 1").max(64, "must be at most 64").optional(),
  case: z.enum(["lower", "upper"], "must be lower or upper").optional(),
});

const resource = dataSource.extend({
  docs: ownDocs.extend({ import: longText.optional().describe("The text of its Import section.") }).optional(),
  aliases: z
    .array(matching(/^[\w-]+:[\w/-]*:\w+$/, "a whole token such as time:index/static:Static"))
    .optional()
    .describe("Other tokens that stacks may hold it under."),
  autonaming: z
    .union([z.boolean(), nameStyleSchema.extend({ field: text.optional().describe("The attribute, if not name.") })])
    .optional()
    .describe("Whether its name is made up when it is left out, and how."),
  deleteBeforeReplace: z.boolean().optional().describe("Whether the old one goes first, whatever its name."),
  id: z
    .union([text, z.array(text).min(1)])
    .optional()
    .describe("The attribute that identifies it, or several to join with slashes."),
});

export const packageNames = z.strictObject(
  Object.fromEntries(
    PACKAGE_RULES.map(({ language, pattern, expected, example, maxLength }) => {
      const name = matching(pattern, `${expected} such as ${example}`);
      return [language, (maxLength === undefined ? name : name.max(maxLength)).optional()];
    }),
  ) as Record<PackagedLanguage, z.ZodOptional<z.ZodString>>,
);

export const CATEGORIES = ["cloud", "database", "infrastructure", "monitoring", "network", "utility", "vcs"] as const;

const version = matching(/^[\w\s.*^~<>=!,|+()[\]-]*$/, "a version or a range of them, in quotes").max(200);
const dependencies = (name: RegExp, example: string): z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodString>> =>
  z
    .record(matching(name, `a package such as ${example}`), version)
    .optional()
    .describe("More packages that the SDK needs, with their versions.");
const overlays = (extension: string): z.ZodOptional<z.ZodArray<z.ZodString>> =>
  z
    .array(
      matching(
        new RegExp(`^(\\w[\\w-]*/)*\\w[\\w-]*\\.${extension}$`),
        `a file in the SDK's package, such as helpers.${extension}`,
      ),
    )
    .optional()
    .describe("Hand-written files that the SDK's index exports.");

export const sdksSchema = z
  .strictObject({
    nodejs: z.strictObject({
      dependencies: dependencies(/^(@[\w.-]+\/)?[\w.-]+$/, "semver"),
      overlays: overlays("ts"),
    }),
    python: z.strictObject({ dependencies: dependencies(/^[\w.[\],-]+$/, "requests"), overlays: overlays("py") }),
    dotnet: z.strictObject({
      dependencies: dependencies(/^[\w.-]+$/, "YamlDotNet"),
      namespaces: z
        .record(z.string(), matching(/^[A-Za-z]\w*(\.[A-Za-z]\w*)*$/, "a C# namespace such as LoadBalancer"))
        .optional()
        .describe("The namespace of each module."),
    }),
    java: z.strictObject({
      dependencies: dependencies(/^[\w.-]+:[\w.-]+$/, "org.yaml:snakeyaml"),
      group: matching(/^[a-z][\w-]*(\.[\w-]+)+$/, "a Maven group such as io.github.acme-corp")
        .optional()
        .describe("Its Maven group, if that is not the start of its package."),
    }),
  })
  .partial();

export const manifestSchema = z.strictObject({
  formatVersion: z.literal(FORMAT_VERSION),
  name: providerName.describe("The Pulumi package's name."),
  repository: matching(
    /^[a-z0-9-]+(\.[a-z0-9-]+)+(\/\w([\w.-]*[\w-])?){2,}$/,
    "host/owner/name, such as github.com/acme/pulumi-time",
  ).describe("Where this repository lives. Go module paths and the plugin's download address follow from it."),
  subdirectory: subdirectory.optional().describe("This provider's folder in the repository, unless it is the root."),
  upstream: z.strictObject({
    source: text.describe(
      "The Terraform provider's repository or Go module, or a folder or file relative to this one.",
    ),
    version: text.optional().describe("A tag, branch or commit."),
    mode: z.enum(MODES).optional().describe("Whether the plugin links the upstream's code, or runs its executable."),
    subdirectory: text.optional().describe("The folder of the provider's go.mod, when the source holds several."),
    main: text.optional().describe("The folder of the main package, when the module holds several."),
    constructors: z.array(text).optional().describe("<import path>.<call>, one for each half of a mux."),
    docs: text.optional().describe("A folder with the upstream's docs, relative to this file."),
    patches: z.array(patchPath).optional().describe("Patch files in this repository, to apply to the source in order."),
  }),
  bridgeVersion: matching(/^v3\.\d+\.\d+(-[\w.-]+)?$/, "a version of the bridge such as v3.137.0").optional(),
  extends: text
    .refine((path) => !/^\w+:\/\//.test(path), "must be a file, since regenerate works offline")
    .optional()
    .describe("A file with settings that several providers share, relative to this one."),
  ...releaseSettings,
  displayName: text.optional(),
  description: text.optional(),
  publisher: text.optional(),
  license: matching(/^[A-Za-z0-9][A-Za-z0-9.+-]*$/, "an SPDX identifier such as Apache-2.0").optional(),
  keywords: z.array(text).optional().describe("More words to find the package by."),
  category: z.enum(CATEGORIES).optional().describe("Its place in the Pulumi Registry."),
  logo: matching(/^https:\/\/[^\s"<>]+$/, "an https:// address")
    .optional()
    .describe("In place of docs/logo.svg."),
  majorVersion: z.int().min(0).optional().describe("The major version that you release. From 2, Go paths carry it."),
  languages: z.array(z.enum(LANGUAGES)).default([...LANGUAGES]),
  packages: packageNames.optional(),
  sdks: sdksSchema.optional(),
  layout: z
    .enum(["flat", "internal"])
    .optional()
    .describe("With internal, the generated Go helpers are in provider/internal."),
  enums: z.boolean().optional().describe("Whether an input that allows a fixed set of strings also takes an enum."),
  example: z
    .strictObject({
      resource: text.optional().describe("The Terraform name of the resource that the example makes."),
      deploy: z
        .boolean()
        .optional()
        .describe("Whether tests deploy an example that needs credentials, or only preview it."),
    })
    .optional(),
  docs: z
    .strictObject({
      edits: z.array(
        z.strictObject({
          find: longText.min(1, "must not be empty"),
          replace: longText,
          pages: pageName.optional().describe("The file names to edit, with * for any text."),
        }),
      ),
    })
    .optional()
    .describe("Changes to the upstream's docs."),
  autonaming: z.boolean().optional().describe("Whether a required, free-form name is made up when it is left out."),
  deleteBeforeReplace: z
    .boolean()
    .optional()
    .describe("Whether a replaced resource is deleted first, as in Terraform, unless its name was made up."),
  replaceHalfCreated: z
    .boolean()
    .optional()
    .describe("Whether a resource whose creation failed half way is replaced by the next update, as in Terraform."),
  modules: z
    .record(moduleName, z.array(text))
    .optional()
    .describe("Each module with the starts of the names in it, less the provider's prefix. The longest match wins."),
  config: z.record(z.string(), z.strictObject({ ...naming, ...defaults })).optional(),
  extraConfig: z
    .record(
      identifier,
      z.strictObject({
        type: z.enum(["string", "boolean", "integer", "number"]).default("string"),
        description: text.optional(),
        secret: naming.secret,
        ...defaults,
      }),
    )
    .optional()
    .describe("Config keys that the upstream does not have."),
  resources: z.record(z.string(), resource).optional(),
  dataSources: z.record(z.string(), dataSource).optional(),
  functions: z.record(z.string(), providerFunction).optional(),
  unmanaged: z.array(text).optional().describe("Paths, folders or globs that regenerate leaves alone."),
});

/** What a file that is extended may hold. */
export const sharedSchema = manifestSchema.pick({
  formatVersion: true,
  host: true,
  tool: true,
  pluginDownloadUrl: true,
  registries: true,
  ci: true,
  publisher: true,
  license: true,
  keywords: true,
  category: true,
  logo: true,
});

export type Manifest = z.infer<typeof manifestSchema>;
export type NameStyle = z.infer<typeof nameStyleSchema>;
export type UpstreamChoice = Manifest["upstream"];

export function schemaPath(name: string): string {
  return `provider/cmd/pulumi-resource-${name}/schema.json`;
}
