import { existsSync } from "node:fs";
import { join, relative, sep } from "node:path";
import semver from "semver";
import { causeOf, stepFailure } from "../build/failures.js";
import type { UpstreamChoice } from "../manifest/manifest.js";
import type { Outline, ProviderContents } from "../manifest/outline.js";
import { InputError } from "../support/errors.js";
import type { Job } from "../support/job.js";
import type { RunResult } from "../support/run.js";
import { realPath } from "../support/real-path.js";
import { terraformNameOf, type Address } from "./address.js";
import type { Bridge } from "./bridge.js";
import { inspectUpstream, shimsFor, type Inspection } from "./inspect.js";
import { detectLicense } from "./license.js";
import { majorOf, pinUpstream, type Pin } from "./pin.js";
import { Probe, type ResolvedModule } from "./probe.js";
import { requiredVersionOf, upstreamReplacement, upstreamsOwnReplacements } from "./replacements.js";
import { explainConflict } from "./version-conflict.js";

/** What settles an analysis that cannot decide. */
export type Hints = Pick<UpstreamChoice, "subdirectory" | "main" | "constructors">;

/** An upstream whose source has been found and read, which takes seconds. */
export interface Located {
  address: Address;
  hints: Hints;
  pin: Pin;
  inspection: Inspection;
  terraformName: string;
}

/** An upstream that has been compiled and run. Its folders are still absolute paths. */
export interface Probed {
  located: Located;
  outline: Omit<Outline, "madeFrom">;
  resolved: ResolvedModule;
}

export async function locateUpstream(job: Job, address: Address, hints: Hints): Promise<Located> {
  const pin = await pinUpstream(job, address, hints.subdirectory);
  const inspection = await inspectUpstream(job, pin, hints);
  const places = [pin.goMod.Module.Path, pin.homepage ?? "", address.path];
  const named = places.find((path) => /terraform-provider-[^/]/i.test(path)) ?? (inspection.address || address.path);
  return { address, hints, pin, inspection, terraformName: terraformNameOf(named) };
}

function docsFolder({ dir, root }: Pin): string {
  const hasDocs = (folder: string): boolean =>
    ["docs/resources", "docs/data-sources", "docs/functions", "website/docs"].some((docs) =>
      existsSync(join(folder, docs)),
    );
  return [dir, root].find(hasDocs) ?? dir;
}

async function contentsOf(probe: Probe, pin: Pin): Promise<ProviderContents> {
  const contents = await probe.run(docsFolder(pin));
  if ([contents.resources, contents.dataSources, contents.functions].some((group) => group?.length)) return contents;
  const offered = [...new Set(contents.unsupported.map(({ kind }) => `${kind}s`))].join(" and ");
  const only = offered && `, only ${offered}, which this bridge cannot carry`;
  throw new InputError(
    `${pin.goMod.Module.Path} has no resources or data sources${only}. Check the value of --upstream.`,
  );
}

/** Compiles the upstream against the bridge and runs its constructors. With a cold cache this takes minutes. */
export async function probeUpstream(job: Job, located: Located, bridge: Bridge, holdVersion = false): Promise<Probed> {
  const { pin, inspection, terraformName } = located;
  const module = pin.goMod.Module.Path;
  const facts = {
    terraformName,
    module,
    moduleVersion: requiredVersionOf(pin),
    release: semver.clean(pin.version ?? "") ?? semver.clean(pin.download?.version ?? pin.lastTag ?? "") ?? "0.0.0",
    homepage: pin.homepage,
    license: detectLicense([pin.dir, pin.root]),
    bridge: bridge.facts,
    shims: shimsFor(inspection.wiring, module, pin.dir),
    docsRoot: relative(pin.dir, docsFolder(pin)).replaceAll(sep, "/") || undefined,
    wiring: inspection.wiring,
  };
  const fixed = [...bridge.sdkFork, ...upstreamReplacement(pin, holdVersion)];
  const { needed, spare } = await upstreamsOwnReplacements(job, pin, bridge);

  let failure: Error | undefined;
  for (const carried of spare.length > 0 ? [needed, [...needed, ...spare]] : [needed]) {
    const probe = new Probe(job, { ...facts, replacements: [...fixed, ...carried] });
    const compile = (CGO_ENABLED: string): Promise<RunResult> =>
      probe.compile(bridge.seed, { ...pin.remote?.env, CGO_ENABLED });
    const plain = await compile("0");
    const cgo = !plain.ok && !causeOf(plain.output) && (await probe.dependsOnCgo());
    const result = cgo ? await compile("1") : plain;
    if (result.ok) {
      const resolved = await probe.resolved();
      // The bridge requires a few providers itself, and Go would quietly build the newer of the two versions.
      const isRaised = resolved.requirements.get(module) !== facts.moduleVersion;
      if (isRaised && !fixed.some((replaced) => replaced.module === module))
        return probeUpstream(job, located, bridge, true);
      const contents = await contentsOf(probe, pin);
      const replacements = [...fixed, ...carried.filter(({ module }) => resolved.requirements.has(module))];
      const linkage = { goVersion: resolved.goVersion, replacements, cgo: cgo || undefined };
      return { located, resolved, outline: { ...facts, ...linkage, ...contents } };
    }
    const advice = causeOf(result.output)?.advice ?? (await explainConflict(job, probe.folder, result.output, bridge));
    failure ??= stepFailure(`Compiling ${module} against the bridge`, result, advice);
  }
  throw failure as Error;
}

/** A path from one folder to another, as go.mod and bridge.yaml spell it. */
function relativeFolder(from: string, to: string): string {
  const path = relative(realPath(from), realPath(to)).replaceAll(sep, "/");
  return /^\.\.(\/|$)/.test(path) ? path : `./${path}`;
}

/** What bridge.yaml and .bridge/ record of the upstream, for a repository at `root`. No absolute path remains. */
export function recordUpstream(
  { located, outline }: Probed,
  root: string,
): { choice: UpstreamChoice; outline: Outline } {
  const { address, pin, hints } = located;
  // A module path with a major version follows the upstream to its next one.
  const remote = majorOf(address.path) >= 2 ? (pin.download?.path ?? address.path) : address.path;
  const source = address.kind === "folder" ? relativeFolder(root, address.path) : remote;
  const choice = { source, version: pin.version, ...hints };
  const replacements = outline.replacements.map((replacement) =>
    replacement.version
      ? replacement
      : { ...replacement, target: relativeFolder(join(root, "provider"), replacement.target) },
  );
  return { choice, outline: { madeFrom: choice, ...outline, replacements } };
}
