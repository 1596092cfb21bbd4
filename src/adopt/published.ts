import { existsSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { z } from "zod";
import { schemaPath, type Manifest } from "../manifest/manifest.js";
import { MAX_SCHEMA_BYTES } from "../schema/package-schema.js";
import { licenseIdentifiers } from "../support/assets.js";
import { InputError } from "../support/errors.js";
import { readText } from "../support/read-text.js";

const PLUGIN_FOLDER = "pulumi-resource-";

const text = z.string().optional();
const table = z.record(z.string(), z.string()).nullish();
const tokens = z.record(z.string(), z.unknown()).default({});
const publishedSchema = z.object({
  name: z.string(),
  displayName: text,
  description: text,
  publisher: text,
  license: text,
  resources: tokens,
  functions: tokens,
  language: z
    .object({
      nodejs: z.object({ packageName: text }).optional(),
      python: z.object({ packageName: text }).optional(),
      csharp: z.object({ rootNamespace: text, namespaces: table }).optional(),
      java: z.object({ basePackage: text, packages: table }).optional(),
    })
    .default({}),
});
const history = z.record(z.string(), z.object({ current: z.string(), majorVersion: z.number().optional() })).optional();
const metadataSchema = z.object({ "auto-aliasing": z.object({ resources: history, datasources: history }).optional() });

/** What a hand-bridged provider has told its users: its schema, and the bridge's record of its tokens. */
export type Published = z.infer<typeof publishedSchema> & { history: z.infer<typeof metadataSchema>["auto-aliasing"] };

function readJson<T>(root: string, path: string, schema: z.ZodType<T>): T {
  const content = readText(join(root, path), MAX_SCHEMA_BYTES);
  try {
    return schema.parse(JSON.parse(content.trim() || "{}"));
  } catch {
    throw new InputError(`${path} is not what tfgen writes. Run the repository's make tfgen, then adopt again.`);
  }
}

export function readPublished(root: string): Published {
  const commands = join(root, "provider/cmd");
  const names = (existsSync(commands) ? readdirSync(commands) : [])
    .filter((folder) => folder.startsWith(PLUGIN_FOLDER))
    .map((folder) => folder.slice(PLUGIN_FOLDER.length));
  const name = names.find((candidate) => existsSync(join(commands, `pulumi-tfgen-${candidate}`)));
  if (name === undefined) {
    throw new InputError(
      `${root} is not a bridged provider: it lacks provider/cmd/pulumi-resource-NAME and pulumi-tfgen-NAME. ` +
        "Run this in the provider's repository, or name that with -C.",
    );
  }
  if (!existsSync(join(root, schemaPath(name)))) {
    throw new InputError(
      `${schemaPath(name)} is missing, and holds the published names. Run make tfgen, then adopt again.`,
    );
  }
  const metadata = `${dirname(schemaPath(name))}/bridge-metadata.json`;
  const known = existsSync(join(root, metadata)) ? readJson(root, metadata, metadataSchema) : {};
  return { ...readJson(root, schemaPath(name), publishedSchema), name, history: known["auto-aliasing"] };
}

/** The fields of bridge.yaml that the schema gives. Where it is silent, Pulumi's generators have their own defaults. */
export function settingsOf(
  published: Published,
): Pick<Manifest, "displayName" | "description" | "publisher" | "license" | "packages"> {
  const { name, language, license = "" } = published;
  const titled = name.replace(/(?:^|-)(.)/g, (_, letter: string) => letter.toUpperCase());
  const javaBase = language.java?.basePackage?.replace(/\.$/, "") || "com.pulumi";
  return {
    displayName: published.displayName || undefined,
    description: published.description || undefined,
    publisher: published.publisher || undefined,
    license: licenseIdentifiers().has(license) ? license : undefined,
    packages: {
      nodejs: language.nodejs?.packageName || `@pulumi/${name}`,
      python: language.python?.packageName || `pulumi_${name.replaceAll("-", "_")}`,
      dotnet: `${language.csharp?.rootNamespace || "Pulumi"}.${language.csharp?.namespaces?.[name] ?? titled}`,
      java: `${javaBase}.${language.java?.packages?.[name] ?? name.replaceAll("-", "")}`,
    },
  };
}
