import { existsSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import * as z from "zod";
import { PACKAGE_RULES } from "../languages/index.js";
import { CATEGORIES, manifestSchema, schemaPath, sdksSchema, type Manifest } from "../manifest/manifest.js";
import { MAX_SCHEMA_BYTES } from "../schema/package-schema.js";
import { licenseIdentifiers } from "../support/assets.js";
import { InputError } from "../support/errors.js";
import { readText } from "../support/read-text.js";
import { isEmpty, own } from "../support/records.js";
import { findOverlays } from "./overlays.js";

const PLUGIN_FOLDER = "pulumi-resource-";

const text = z.string().optional();
const table = z.record(z.string(), z.string()).nullish();
const languageSettings = PACKAGE_RULES.map(({ schemaKey, setting, lastPartTable, dependencyTable }) => {
  const settings: Record<string, typeof text | typeof table> = { [setting]: text, [dependencyTable]: table };
  if (lastPartTable) settings[lastPartTable] = table;
  return [schemaKey, z.object(settings).optional()] as const;
});
const publishedSchema = z.object({
  name: z.string(),
  displayName: text,
  description: text,
  publisher: text,
  license: text,
  logoUrl: text,
  keywords: z.array(z.string()).default([]),
  resources: z.record(z.string(), z.unknown()).default({}),
  functions: z.record(z.string(), z.object({ multiArgumentInputs: z.array(z.string()).optional() })).default({}),
  language: z.object(Object.fromEntries(languageSettings)).default({}),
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

/** The fields of bridge.yaml that the schema gives. */
export function settingsOf(root: string, published: Published): Partial<Manifest> {
  const { name, language, license = "" } = published;
  const packages = PACKAGE_RULES.map((rules) => {
    const settings = language[rules.schemaKey];
    const start = text.parse(settings?.[rules.setting]);
    const lastParts = table.parse(rules.lastPartTable && settings?.[rules.lastPartTable]) ?? {};
    return [rules.language, rules.publishedName(name, start, own(lastParts, name))] as const;
  });
  const category = CATEGORIES.find((known) => published.keywords.includes(`category/${known}`));
  const keywords = published.keywords.filter((word) => !["", "pulumi", name, `category/${category}`].includes(word));
  return {
    displayName: published.displayName || undefined,
    description: published.description || undefined,
    publisher: published.publisher || undefined,
    license: licenseIdentifiers().has(license) ? license : undefined,
    keywords: keywords.length > 0 ? keywords : undefined,
    category,
    logo: manifestSchema.shape.logo.safeParse(published.logoUrl).data,
    packages: Object.fromEntries(packages),
    sdks: sdksOf(root, published),
  };
}

/** What every SDK needs anyway. */
const OWN_DEPENDENCIES = /^(@pulumi\/pulumi|pulumi|Pulumi|com\.pulumi:pulumi|com\.google\.code\..*)$/;

function sdksOf(root: string, { name, language }: Published): Manifest["sdks"] {
  const entries = PACKAGE_RULES.flatMap((rules) => {
    const settings = language[rules.schemaKey];
    const tableOf = (key: string, keeps: (name: string) => boolean): object | undefined => {
      const kept = Object.entries(table.parse(settings?.[key]) ?? {}).filter(([entry]) => keeps(entry));
      return kept.length > 0 ? Object.fromEntries(kept) : undefined;
    };
    const folder = join(root, "sdk", rules.language);
    const particular = {
      nodejs: () => ({ overlays: findOverlays(folder, ".ts", "index.ts") }),
      python: () => ({
        overlays: findOverlays(
          join(folder, rules.publishedName(name, text.parse(settings?.[rules.setting]))),
          ".py",
          "__init__.py",
        ),
      }),
      dotnet: () => ({ namespaces: tableOf("namespaces", (module) => module !== name && module !== "index") }),
      java: () => ({}),
    }[rules.language]();
    const all = {
      dependencies: tableOf(rules.dependencyTable, (entry) => !OWN_DEPENDENCIES.test(entry)),
      ...particular,
    };
    const found = Object.fromEntries(Object.entries(all).filter(([, value]) => value !== undefined));
    // What bridge.yaml cannot say stays in force in the provider's own code.
    return !isEmpty(found) && sdksSchema.shape[rules.language].safeParse(found).success
      ? [[rules.language, found] as const]
      : [];
  });
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}
