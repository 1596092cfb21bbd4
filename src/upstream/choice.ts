import { resolve } from "node:path";
import semver from "semver";
import type { ManifestFile } from "../manifest/manifest-file.js";
import { readBridgeVersion } from "../manifest/spellings.js";
import { manifestSchema, MODES, type Manifest, type UpstreamChoice } from "../manifest/manifest.js";
import type { Outline } from "../manifest/outline.js";
import { InputError, Undecided } from "../support/errors.js";
import type { Job } from "../support/job.js";
import { normalizeVersion, parseAddress, type Address } from "./address.js";
import { testedBridgeVersion } from "./bridge.js";
import type { Hints, Located } from "./located.js";

export interface UpstreamRequest {
  upstream?: string;
  upstreamVersion?: string;
  upstreamSubdirectory?: string;
  upstreamMain?: string;
  upstreamConstructor?: string[];
  /** `linked` or `process`. Unasked, create links when it is sure, and upgrade keeps the mode. */
  upstreamMode?: string;
  upstreamDocs?: string;
  bridgeVersion?: string;
  /** Settles what the analysis cannot. Without it, Undecided is thrown. */
  decide?: (question: Undecided) => Promise<Hints>;
}

/** Without the keys that have no value, so that spreading it overrides only what was given. */
export function defined<T extends object>(values: T): Partial<T> {
  return Object.fromEntries(Object.entries(values).filter(([, value]) => value !== undefined)) as Partial<T>;
}

/** The upstream with its version, which may be written after it or apart from it. */
export function addressOf(source: string, version: string | undefined, base: string): Address {
  const address = parseAddress(source, base);
  const apart = normalizeVersion(version ?? "");
  if (apart && address.version && apart !== address.version) {
    throw new InputError(`The upstream is given at two versions, ${address.version} and ${apart}. Give one.`);
  }
  return { ...address, version: apart ?? address.version };
}

function modeOf({ upstreamMode }: UpstreamRequest): Hints["mode"] {
  const mode = MODES.find((known) => known === upstreamMode?.trim().toLowerCase());
  if (mode !== undefined || upstreamMode === undefined) return mode;
  throw new InputError(`--upstream-mode must be ${MODES.join(" or ")}, and is ${JSON.stringify(upstreamMode)}.`);
}

/** What the flags say, or else a bridge.yaml in the folder `base`. */
export function hintsOf(request: UpstreamRequest, saved: Partial<UpstreamChoice> = {}, base = "."): Hints {
  return defined({
    mode: modeOf(request) ?? saved.mode,
    subdirectory: request.upstreamSubdirectory ?? saved.subdirectory,
    main: request.upstreamMain ?? saved.main,
    constructors: request.upstreamConstructor ?? saved.constructors,
    docs: request.upstreamDocs === undefined ? saved.docs && resolve(base, saved.docs) : resolve(request.upstreamDocs),
    patches: saved.patches?.map((patch) => resolve(base, patch)),
  });
}

/** An adopted provider's own code and build decide how it gets the upstream. */
export function adoptedHints(hints: Hints): Hints {
  if (hints.mode !== "process" && !hints.docs && !hints.patches?.length) return { ...hints, mode: "linked" };
  throw new InputError(
    "An adopted provider links its upstream in its own code. Leave out the mode, the docs and the patches.",
  );
}

/** The bridge that is asked for. `latest` is the tested one, unless that would be a step back from one in use. */
export function bridgeVersionOf({ bridgeVersion }: UpstreamRequest, inUse: string[] = []): string | undefined {
  const version = bridgeVersion === undefined ? undefined : readBridgeVersion(bridgeVersion);
  if (version?.toLowerCase() === "latest") return semver.rsort([testedBridgeVersion(), ...inUse])[0];
  if (version === undefined || manifestSchema.shape.bridgeVersion.safeParse(version).success) return version;
  throw new InputError(
    `--bridge-version must be latest or a version such as ${testedBridgeVersion()}, and is ${JSON.stringify(bridgeVersion)}.`,
  );
}

/** Whether bridge.yaml still names the upstream and the bridge that the outline was made from. */
export function upstreamIsAsRecorded(root: string, manifest: Manifest, outline: Outline): boolean {
  const identity = (choice: UpstreamChoice): string => {
    // A folder is compared by its path alone: it need not be on the machine that checks.
    const isFolder = /^\.\.?([/\\]|$)/.test(choice.source);
    const { path, version } = isFolder
      ? { path: resolve(root, choice.source), version: normalizeVersion(choice.version ?? "") }
      : addressOf(choice.source, choice.version, root);
    const { mode = "linked", subdirectory, main, constructors, docs, patches = [] } = hintsOf({}, choice, root);
    return JSON.stringify([path.toLowerCase(), version, mode, subdirectory, main, constructors, docs, patches]);
  };
  const sameBridge = (manifest.bridgeVersion ?? outline.bridge.version) === outline.bridge.version;
  return sameBridge && identity(manifest.upstream) === identity(outline.madeFrom);
}

/** Finds and reads the upstream. */
export async function locate(
  job: Job,
  address: Address,
  hints: Hints,
  decide: UpstreamRequest["decide"],
): Promise<Located> {
  const { locateUpstream } = await import("./describe.js");
  try {
    return await job.step("Reading the upstream", () => locateUpstream(job, address, hints));
  } catch (error) {
    if (!(error instanceof Undecided) || !decide || error.candidates.length === 0) throw error;
    return locate(job, address, { ...hints, ...(await decide(error)) }, decide);
  }
}

export function recordChoice(file: ManifestFile, choice: UpstreamChoice): void {
  for (const key of manifestSchema.shape.upstream.keyof().options) {
    file.set(["upstream", key], choice[key]);
  }
}
