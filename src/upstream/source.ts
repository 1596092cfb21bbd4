import { relative, sep } from "node:path";
import semver from "semver";
import type { Preparation } from "../manifest/outline.js";
import { withLines } from "../support/errors.js";
import type { Job } from "../support/job.js";
import { terraformNameOf, type SourceAddress } from "./address.js";
import { findDocs } from "./docs.js";
import { usesTerraform } from "./find-module.js";
import { inspectUpstream, type Inspection } from "./inspect.js";
import { detectLicense } from "./license.js";
import { requiredVersionOf } from "./linked/replacements.js";
import type { Hints, Located } from "./located.js";
import { applyPatches } from "./patches.js";
import type { Pin } from "./pin.js";

export const AS_A_PROCESS = "The upstream runs as a process, and is not linked.";

/** Links when that is sure to give the provider that the upstream's own main serves, or when told to. */
function chooseRoute(
  { wiring, main, notes, problem }: Inspection,
  hints: Hints,
  pin: Pin,
): Pick<Located, "wiring" | "notes"> {
  const canRun = main !== undefined && usesTerraform(pin);
  if (hints.mode === "process" && canRun) return { notes: [] };
  const mayRun = canRun && hints.mode === undefined && !hints.constructors;
  const doubts = problem ? [problem.reason] : notes;
  if (mayRun && doubts.length > 0) return { notes: [`${AS_A_PROCESS} ${doubts.join(" ")}`] };
  if (problem) throw withLines(problem.error, canRun ? ["Or run it as a process, with --upstream-mode process."] : []);
  return { wiring, notes };
}

/** Patches and reads an upstream's source, and chooses its route. None of its code is run. */
export async function locateSource(job: Job, address: SourceAddress, given: Hints, pinned: Pin): Promise<Located> {
  const { download } = pinned;
  const source: Preparation = download
    ? { module: `${download.path}@${download.version}`, sum: download.sum }
    : { folder: pinned.root, subdirectory: relative(pinned.root, pinned.dir).replaceAll(sep, "/") || undefined };
  const { pin, patches, notes } = await applyPatches(job, pinned, source, given.patches);
  const hints = { ...given, patches };
  const inspection = await inspectUpstream(job, pin, hints.mode === "process" ? { main: hints.main } : hints);
  const route = chooseRoute(inspection, hints, pin);
  const docs = await findDocs(job, hints.docs, pin);

  const module = pin.goMod.Module.Path;
  const places = [module, pin.homepage ?? "", address.path];
  const named = places.find((path) => /terraform-provider-[^/]/i.test(path)) ?? (inspection.address || address.path);
  const version = pin.version ?? (pin.lastTag === undefined ? hints.label : undefined);
  return {
    address,
    hints,
    version,
    pin,
    facts: {
      terraformName: terraformNameOf(named),
      module,
      moduleVersion: requiredVersionOf({ ...pin, version }),
      release: semver.clean(version ?? "") ?? semver.clean(download?.version ?? pin.lastTag ?? "") ?? "0.0.0",
      homepage: pin.homepage,
      license: detectLicense([pin.dir, pin.root]),
    },
    preparation: { ...source, patches, ...docs.preparation, main: inspection.main },
    docs: docs.folder,
    wiring: route.wiring,
    notes: [...notes, ...route.notes],
  };
}
