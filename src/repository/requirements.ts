import semver from "semver";
import { editGoMod, parseGoMod } from "../build/go.js";
import type { Job } from "../support/job.js";
import type { ResolvedModule } from "../upstream/probe.js";
import { GO_MOD, GO_SUM } from "./built-files.js";
import type { Draft } from "./changes.js";

/** Pulumi's modules move with the bridge, and some have changed their path between its versions. */
const MOVES_WITH_BRIDGE = /^github\.com\/pulumi\/pulumi(-java|-dotnet|-yaml|-terraform-bridge)?(\/|$)/;

/**
 * Brings go.mod to the versions that the upstream was just compiled with. The user's own requirements stay, and
 * so do versions that they raised, unless the bridge changes: an older bridge may not compile with them.
 */
export async function takeRequirements(
  job: Job,
  draft: Draft,
  resolved: ResolvedModule,
  isNewBridge: boolean,
): Promise<void> {
  const read = (path: string): string => draft.readText(path) ?? "";
  const existing = await parseGoMod(job, read(GO_MOD));
  const edits = (existing.Require ?? []).flatMap(({ Path, Version, Indirect }) => {
    if (Path in resolved.decisions.require) return [];
    const wanted = resolved.requirements.get(Path);
    if (wanted === undefined) {
      const isBridges = Indirect || MOVES_WITH_BRIDGE.test(Path);
      return isNewBridge && isBridges ? [`-droprequire=${Path}`] : [];
    }
    return isNewBridge || semver.gt(wanted, Version) ? [`-require=${Path}@${wanted}`] : [];
  });
  const [current, needed] = [existing.Go, resolved.goVersion].map((version) => semver.coerce(version) ?? "0.0.0");
  if (needed && current && semver.gt(needed, current)) edits.push(`-go=${resolved.goVersion}`, "-toolchain=none");

  if (edits.length === 0) return;

  draft.writeText(GO_MOD, await editGoMod(job, read(GO_MOD), edits));
  // go mod tidy sorts these and drops what is not needed.
  const sums = new Set(`${read(GO_SUM)}${resolved.sum}`.split("\n").filter(Boolean));
  draft.writeText(GO_SUM, `${[...sums].join("\n")}\n`);
}
