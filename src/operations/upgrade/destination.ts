import { resolve } from "node:path";
import semver from "semver";
import type { Job } from "../../support/job.js";
import { normalizeVersion, parseAddress, type Address } from "../../upstream/address.js";
import type { Hints } from "../../upstream/describe.js";
import { newestVersion } from "../../upstream/pin.js";
import { RemoteSource } from "../../upstream/remote-source.js";
import type { Repository } from "../../repository/load.js";
import {
  addressOf,
  bridgeVersionOf,
  hintsOf,
  upstreamIsAsRecorded,
  type UpstreamRequest,
} from "../../upstream/choice.js";

export interface Destination {
  address: Address;
  hints: Hints;
  bridgeVersion: string;
  /** Whether the repository is there already. A folder never counts as reached: what is in it may have changed. */
  isReached: boolean;
}

/** The version to move to when the flags name none. */
async function versionByDefault(
  job: Job,
  address: Address,
  { manifest, history: { outline } }: Repository,
  request: UpstreamRequest,
): Promise<string | undefined> {
  if (address.kind === "folder") return undefined;
  const written = normalizeVersion(manifest.upstream.version ?? "");
  const isSameSource = request.upstream === undefined;
  const isEditedByHand = written !== outline.madeFrom.version;
  const isBridgeOnly =
    request.bridgeVersion !== undefined ||
    (manifest.bridgeVersion ?? outline.bridge.version) !== outline.bridge.version;
  const asksForNewest = request.upstreamVersion !== undefined;
  if (isSameSource && written && !asksForNewest && (isEditedByHand || isBridgeOnly)) return written;

  const newest = await job.step("Looking for releases", () => newestVersion(new RemoteSource(job, address)));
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
      ? parseAddress(manifest.upstream.source, root)
      : addressOf(request.upstream, request.upstreamVersion, resolve("."));
  const version =
    normalizeVersion(request.upstreamVersion ?? "") ??
    named.version ??
    (await versionByDefault(job, named, repository, request));
  const address = { ...named, version };
  const hints = hintsOf(request, manifest.upstream);

  const upstream = { source: address.path, version, ...hints };
  const isFixed = address.kind === "remote" && semver.valid(version) !== null;
  const isReached =
    isFixed &&
    [manifest, { ...manifest, upstream, bridgeVersion }].every((candidate) =>
      upstreamIsAsRecorded(root, candidate, history.outline),
    );
  return { address, hints, bridgeVersion, isReached };
}
