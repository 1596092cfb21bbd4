import * as z from "zod";
import type { Manifest } from "./manifest.js";
import type { Outline } from "./outline.js";

export const BRIDGE_MODULE = "github.com/pulumi/pulumi-terraform-bridge/v3";

/** The lines of provider/go.mod that we decide. Go and the user own the rest. */
export const goModuleSchema = z.object({
  module: z.string(),
  require: z.record(z.string(), z.string()),
  /** The target is a folder, or `module@version`. */
  replace: z.record(z.string(), z.string()),
});

export type GoModule = z.infer<typeof goModuleSchema>;
export type Linkage = Pick<Outline, "module" | "moduleVersion" | "bridge" | "replacements" | "shims" | "wiring">;

/** A path in the provider's folder, as seen from the root of the git repository. */
export function pathFromRoot({ subdirectory }: Manifest, path: string): string {
  return subdirectory === undefined ? path : `${subdirectory}/${path}`;
}

/** The path of the Go module in a folder of the provider. From major version 2 on, it ends in that version. */
export function modulePathOf(manifest: Manifest, folder: string): string {
  const major = manifest.majorVersion ?? 0;
  return `${manifest.repository}/${pathFromRoot(manifest, folder)}${major >= 2 ? `/v${major}` : ""}`;
}

/** The folder of a shim module, relative to provider/. */
export function shimFolder(index: number): string {
  return `shim${"/inner".repeat(index)}`;
}

export function goModuleOf(module: string, linkage: Linkage): GoModule {
  const replace: Record<string, string> = {};
  for (const { module, target, version } of linkage.replacements) {
    replace[module] = version ? `${target}@${version}` : target;
  }
  const require: Record<string, string> = { [BRIDGE_MODULE]: linkage.bridge.version };
  if (linkage.wiring) require[linkage.module] = linkage.moduleVersion;
  for (const [index, shim] of linkage.shims.entries()) {
    require[shim] = "v0.0.0";
    replace[shim] = `./${shimFolder(index)}`;
  }
  return { module, require, replace };
}

/** The flags of `go mod edit` that turn one set of decisions into another, and touch nothing else. */
export function goModEdits(before: GoModule | undefined, after: GoModule): string[] {
  const edits = before?.module === after.module ? [] : [`-module=${after.module}`];
  for (const [verb, separator] of [
    ["require", "@"],
    ["replace", "="],
  ] as const) {
    for (const path of Object.keys(before?.[verb] ?? {})) {
      if (!(path in after[verb])) edits.push(`-drop${verb}=${path}`);
    }
    for (const [path, value] of Object.entries(after[verb])) {
      if (before?.[verb][path] !== value) edits.push(`-${verb}=${path}${separator}${value}`);
    }
  }
  return edits;
}

/** Our decisions as go.mod would spell them, to show a change without running Go. */
export function describeGoModule({ module, require, replace }: GoModule): string {
  return [
    `module ${module}`,
    ...Object.entries(require).map(([path, version]) => `require ${path} ${version}`),
    ...Object.entries(replace).map(([path, target]) => `replace ${path} => ${target.replace(/@(?=v\d)/, " ")}`),
    "",
  ].join("\n");
}
