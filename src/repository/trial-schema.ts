import { join, resolve } from "node:path";
import fs from "fs-extra";
import { make, prepareToTidy } from "../build/build-repository.js";
import { editGoMod, parseGoMod, tidied } from "../build/go.js";
import { schemaPath } from "../manifest/manifest.js";
import { PATCHED_FOLDER, PREPARATION_FILE, withPaths } from "../manifest/outline.js";
import { readPackageSchema, type PackageSchema } from "../schema/package-schema.js";
import type { Job } from "../support/job.js";
import { GO_MOD, GO_SUM } from "./built-files.js";
import { put } from "./disk.js";
import type { Plan } from "./plan.js";

const NOT_NEEDED = [".git", ".bridge", ".make", "bin", "dist", "sdk", "examples", "node_modules"];

/** The schema that a plan would give. It is generated in a copy, so the repository is not touched. */
export function trialSchema(job: Job, { draft, manifest, state }: Plan): Promise<PackageSchema> {
  return job.step("Generating the schema in a copy", async () => {
    const root = job.scratch("trial");
    for (const name of fs.readdirSync(draft.root)) {
      if (!NOT_NEEDED.includes(name)) fs.copySync(join(draft.root, name), join(root, name));
    }
    for (const { path, after } of draft.changes()) put(root, path, after);

    const { preparation } = state.outline;
    if (preparation)
      fs.writeJsonSync(
        join(root, PREPARATION_FILE),
        withPaths(preparation, (path) => resolve(draft.root, path)),
      );
    const repository = { root, makefile: state.makefile };
    await prepareToTidy(job, repository, state.outline);

    const [goMod = "", sum = ""] = [draft.readText(GO_MOD), draft.readText(GO_SUM)];
    const relinks = ((await parseGoMod(job, goMod)).Replace ?? [])
      .filter(({ New }) => New.Path.startsWith("..") && !New.Path.startsWith(`../${PATCHED_FOLDER}`))
      .map(({ Old, New }) => `-replace=${Old.Path}=${resolve(draft.root, "provider", New.Path)}`);
    const tidy = await tidied(job, join(root, "provider"), { mod: await editGoMod(job, goMod, relinks), sum });
    fs.writeFileSync(join(root, GO_MOD), tidy.mod);
    fs.writeFileSync(join(root, GO_SUM), tidy.sum);
    await make(job, repository, "tfgen");
    return readPackageSchema(join(root, schemaPath(manifest.name)));
  });
}
