import { resolve } from "node:path";
import semver from "semver";
import { knowsValidators } from "../../manifest/outline.js";
import type { UpstreamChoice } from "../../manifest/manifest.js";
import type { Job } from "../../support/job.js";
import { isLocal, normalizeVersion, parseAddress, type Address } from "../../upstream/address.js";
import type { Hints } from "../../upstream/located.js";
import { newestVersion } from "../../upstream/describe.js";
import type { Repository } from "../../repository/load.js";
import {
  addressOf,
  adoptedHints,
  bridgeVersionOf,
  hintsOf,
  upstreamIsAsRecorded,
  type UpstreamRequest,
} from "../../upstream/choice.js";

export interface Destination {
  address: Address;
  hints: Hints;
  bridgeVersion: string;
  /** Whether the repository is there already. Never with files on this machine, which may have changed. */
  isReached: boolean;
}

/** Whether the run is about the mode, the docs or the patches, and so not about the version. */
function changesRoute(request: UpstreamRequest, written: UpstreamChoice, recorded: UpstreamChoice): boolean {
  const routeOf = (choice: UpstreamChoice): string => {
    const { mode = "linked", docs, patches = [] } = hintsOf({}, choice);
    return JSON.stringify([mode, docs, patches]);
  };
  return (request.upstreamMode ?? request.upstreamDocs) !== undefined || routeOf(written) !== routeOf(recorded);
}

function addressIn(root: string, { manifest: { upstream }, history: { outline } }: Repository): Address {
  const isRegistry = upstream.source === outline.preparation?.registry;
  return isRegistry ? { kind: "registry", path: upstream.source } : parseAddress(upstream.source, root);
}

/** The repository keeps its mode unless it is told otherwise, or is given an upstream that has no source. */
function hintsFor(root: string, address: Address, { manifest, history }: Repository, request: UpstreamRequest): Hints {
  const hasSource = address.kind === "folder" || address.kind === "remote";
  const hints = hintsOf(
    request,
    { ...manifest.upstream, mode: hasSource ? (manifest.upstream.mode ?? "linked") : undefined },
    root,
  );
  const label = request.upstream === undefined ? normalizeVersion(manifest.upstream.version ?? "") : undefined;
  return { ...(history.adoption ? adoptedHints(hints) : hints), label, pinned: history.outline.preparation };
}

/** The version to move to when the flags name none. */
async function versionByDefault(
  job: Job,
  address: Address,
  { manifest, history: { outline } }: Repository,
  request: UpstreamRequest,
): Promise<string | undefined> {
  if (isLocal(address)) return undefined;
  const written = normalizeVersion(manifest.upstream.version ?? "");
  const isSameSource = request.upstream === undefined;
  const isEditedByHand =
    written !== outline.madeFrom.version || changesRoute(request, manifest.upstream, outline.madeFrom);
  const isBridgeOnly =
    request.bridgeVersion !== undefined ||
    (manifest.bridgeVersion ?? outline.bridge.version) !== outline.bridge.version;
  const asksForNewest = request.upstreamVersion !== undefined;
  if (isSameSource && written && !asksForNewest && (isEditedByHand || isBridgeOnly)) return written;

  const newest = await job.step("Looking for releases", () => newestVersion(job, address));
  // A prerelease or a commit that is ahead of every release is not given up for an older one.
  return isSameSource && written && semver.gt(outline.release, newest) ? written : newest;
}

/** Where an upgrade goes: where the flags say, where bridge.yaml was edited to, or to the newest release. */
export async function findDestination(
  job: Job,
  root: string,
  repository: Repository,
  request: UpstreamRequest,
): Promise<Destination> {
  const { manifest, history } = repository;
  const built = history.outline.bridge.version;
  const written = manifest.bridgeVersion ?? built;
  const bridgeVersion = bridgeVersionOf(request, [built, written]) ?? written;
  const named =
    request.upstream === undefined
      ? addressIn(root, repository)
      : addressOf(request.upstream, request.upstreamVersion, resolve("."));
  const version =
    normalizeVersion(request.upstreamVersion ?? "") ??
    named.version ??
    (await versionByDefault(job, named, repository, request));
  const address = { ...named, version };
  const hints = hintsFor(root, address, repository, request);

  const upstream = { source: address.path, version, mode: "process" as const, ...hints };
  const isFixed = !isLocal(address) && !hints.docs && !hints.patches?.length && semver.valid(version) !== null;
  const isReached =
    isFixed &&
    (!manifest.enums || knowsValidators(history.outline)) &&
    [manifest, { ...manifest, upstream, bridgeVersion }].every((candidate) =>
      upstreamIsAsRecorded(root, candidate, history.outline),
    );
  return { address, hints, bridgeVersion, isReached };
}
