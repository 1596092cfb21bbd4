import { MANIFEST_FILE, type ManifestFile } from "../../manifest/manifest-file.js";
import { boilerplateFiles, isBoilerplate } from "../../repository/boilerplate.js";
import { GO_MOD, GO_SUM } from "../../repository/built-files.js";
import { Draft } from "../../repository/changes.js";
import { readBytes } from "../../repository/disk.js";
import { completePlan, generate, type Plan } from "../../repository/plan.js";
import { checkTarget } from "../../repository/target.js";
import type { Job } from "../../support/job.js";
import { toolSource } from "../tool-source.js";
import { upstreamPaths } from "./answers.js";
import type { Gathered } from "./gather.js";
import { moveExtends, recordPrivateUpstream } from "./place-defaults.js";

/** What a new repository gets. Without these keys, one has what it had before there were any. */
const BETTER_DEFAULTS = {
  deleteBeforeReplace: true,
  replaceHalfCreated: true,
  enums: true,
  layout: "internal",
} as const;

/** The new repository, in place of the boilerplate's sample or beside a fresh clone's README. Nothing is written. */
export async function planCreation(
  job: Job,
  file: ManifestFile,
  { root, answers, outline, resolved }: Gathered,
  manifestFolder: string,
): Promise<Plan> {
  const draft = new Draft(root);
  if (isBoilerplate(root)) {
    for (const path of await boilerplateFiles(job, root)) draft.write(path, undefined);
  } else {
    const kept = checkTarget(root, upstreamPaths(answers));
    if (kept.length > 0) file.set(["unmanaged"], [...new Set([...(file.manifest().unmanaged ?? []), ...kept])]);
  }
  const given = file.manifest();
  for (const [key, value] of Object.entries(BETTER_DEFAULTS)) if (!(key in given)) file.set([key], value);
  if (!given.tool) file.set(["tool"], await toolSource(job));
  await recordPrivateUpstream(job, file);
  moveExtends(file, manifestFolder, root);
  if (given.example?.deploy === undefined) file.set(["example", "deploy"], false);
  for (const patch of outline.madeFrom.patches ?? []) draft.write(patch, readBytes(manifestFolder, patch));
  draft.writeText(MANIFEST_FILE, file.toString());
  draft.writeText(GO_MOD, resolved.mod);
  draft.writeText(GO_SUM, resolved.sum);
  return completePlan(
    job,
    await generate(job, draft, file.manifest(), outline, { goModule: resolved.decisions }, manifestFolder),
  );
}
