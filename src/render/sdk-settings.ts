import { LANGUAGES, PACKAGE_RULES } from "../languages/index.js";
import type { Manifest } from "../manifest/manifest.js";
import type { Mapping } from "../mapping/types.js";
import { FieldError } from "../support/errors.js";
import { didYouMean } from "../support/nearest.js";
import { upperFirst } from "../support/words.js";
import { goString } from "./escape.js";
import { goEntries, goStrings } from "./go-syntax.js";

function checkNamespaces({ sdks }: Manifest, { resources, dataSources, functions }: Mapping): void {
  const modules = new Set([...resources, ...dataSources, ...functions].map(({ module }) => module));
  const unknown = Object.keys(sdks?.dotnet?.namespaces ?? {}).find((module) => !modules.has(module));
  if (unknown === undefined) return;
  const hint = didYouMean(unknown, [...modules]) || " Remove it.";
  throw new FieldError("sdks.dotnet.namespaces", `the provider has no module "${unknown}".${hint}`, unknown);
}

/** The entries that bridge.yaml adds to each language's tables in the bridge. */
export function sdkSettingsOf(manifest: Manifest): object[] {
  const sdks: Partial<Record<string, Partial<Record<"dependencies" | "namespaces", Record<string, string>>>>> =
    manifest.sdks ?? {};
  const settings = PACKAGE_RULES.map(({ language, bridgeField, dependencyTable }) => {
    const tables = { [dependencyTable]: sdks[language]?.dependencies, namespaces: sdks[language]?.namespaces };
    const entries = Object.entries(tables).flatMap(([table, values = {}]) =>
      Object.entries(values).map(([key, value]) => ({ table: upperFirst(table), key, value })),
    );
    return { field: bridgeField, entries };
  });
  return settings.filter(({ entries }) => entries.length > 0);
}

/** What bridge.yaml says under `sdks`, for the generated Go code. */
export function sdkSettingsView(manifest: Manifest, mapping: Mapping, isAdopted: boolean): object {
  if (!isAdopted) checkNamespaces(manifest, mapping);
  const overlays = (["nodejs", "python"] as const satisfies (typeof LANGUAGES)[number][]).flatMap((language) => {
    const files = manifest.sdks?.[language]?.overlays ?? [];
    return files.length > 0 ? [{ key: goString(language), value: `{${goStrings(files)}}`, language, files }] : [];
  });
  return {
    sdkSettings: sdkSettingsOf(manifest),
    mavenGroup: manifest.sdks?.java?.group ?? "",
    overlays: overlays.length > 0 ? `{\n${goEntries(overlays, 1)}\n}` : "{}",
    overlayFiles: overlays
      .flatMap(({ language, files }) =>
        files.map((file) => ` $(wildcard sdk/${language}/${language === "python" ? "*/" : ""}${file})`),
      )
      .join(""),
  };
}
