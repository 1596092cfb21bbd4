import { cpSync, readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { make } from "../../build/build-repository.js";
import { go, readGoMod, tidy } from "../../build/go.js";
import { schemaPath, type Manifest } from "../../manifest/manifest.js";
import { readPackageSchema, type PackageSchema } from "../../schema/package-schema.js";
import type { Job } from "../../support/job.js";
import type { Draft } from "../../workspace/plan.js";
import { Workspace } from "../../workspace/workspace.js";
import { GO_MOD } from "../generation.js";

const NOT_NEEDED = [".git", ".make", "bin", "dist", "sdk", "examples", "node_modules"];

/** The schema that a draft would give. It is generated in a copy, so the repository is not touched. */
export async function trialSchema(job: Job, draft: Draft, manifest: Manifest): Promise<PackageSchema> {
  const copy = job.scratch("trial");
  for (const path of readdirSync(draft.root).filter((name) => !NOT_NEEDED.includes(name))) {
    cpSync(join(draft.root, path), join(copy, path), { recursive: true });
  }
  await Workspace.open(job, copy, (workspace) => Promise.resolve(workspace.apply(draft.changes())));

  const provider = join(copy, "provider");
  const outward = ((await readGoMod(job, join(copy, GO_MOD))).Replace ?? []).filter(({ New }) =>
    New.Path.startsWith(".."),
  );
  const relinks = outward.map(({ Old, New }) => `-replace=${Old.Path}=${resolve(draft.root, "provider", New.Path)}`);
  await go(job, ["mod", "edit", "-fmt", ...relinks], { cwd: provider });
  await tidy(job, provider);
  await make(job, copy, "tfgen");
  return readPackageSchema(join(copy, schemaPath(manifest.name)));
}
