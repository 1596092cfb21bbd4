import { join } from "node:path";
import { buildRepository, type BuildResult } from "../build/build-repository.js";
import { tidy } from "../build/go.js";
import { schemaPath, type Manifest } from "../manifest/manifest.js";
import type { Job } from "../support/job.js";
import { inside } from "../workspace/disk.js";
import { unmanagedMatcher } from "../workspace/plan.js";
import { GO_MOD, GO_SUM } from "./generation.js";

export interface BuildingOptions {
  dryRun?: boolean;
  skipBuild?: boolean;
  skipCompile?: boolean;
}

/** A note that files were written and not built yet. */
export const BUILD_PENDING = "build-pending";

/** Builds as far as the options allow. Even with --skip-build, go.mod is left ready for make. */
export async function build(
  job: Job,
  root: string,
  manifest: Manifest,
  { skipBuild, skipCompile }: BuildingOptions,
): Promise<BuildResult | undefined> {
  // make would follow a symbolic link out of the repository.
  const written = ["bin", ".make", "sdk/go.mod", GO_MOD, GO_SUM, schemaPath(manifest.name)];
  for (const path of [...written, ...manifest.languages.map((language) => `sdk/${language}`)]) inside(root, path);

  if (!unmanagedMatcher(manifest.unmanaged)(GO_MOD))
    await job.step("Tidying go.mod", () => tidy(job, join(root, "provider")));
  return skipBuild ? undefined : buildRepository(job, root, manifest, { compileSdks: !skipCompile });
}

export function buildLines(result: BuildResult | undefined): string[] {
  if (!result) return ["Nothing was built, because of --skip-build. Run make to build."];
  return [
    `  Schema  ${result.schema}`,
    `  Plugin  ${result.plugin}`,
    ...result.sdks.map(
      ({ language, reason }) =>
        `  SDK     sdk/${language}, ${reason ? `generated but not compiled: ${reason}` : "compiled"}`,
    ),
  ];
}
