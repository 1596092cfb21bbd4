import semver from "semver";
import { FIRST_BRIDGE_WITH_FUNCTIONS, type Outline } from "../../manifest/outline.js";

/** Something that users of a provider notice from one release of the bridge on. */
export interface BridgeChange {
  since: string;
  message: string;
}

interface Known extends BridgeChange {
  concerns: (outline: Outline) => boolean;
}

const isPF = ({ framework }: { framework: string }): boolean => framework === "pf";
// A process has no wiring, and is served as the Plugin Framework is.
const usesPF = ({ wiring }: Outline): boolean => wiring?.servers.some(isPF) ?? true;
const usesSDK = ({ wiring }: Outline): boolean => wiring?.servers.every(isPF) === false;

/** From the bridge's history since v3.120.0, oldest first. */
const KNOWN: Known[] = [
  {
    since: "v3.123.0",
    message: "The upstream's deprecation warnings for Plugin Framework resources are shown.",
    concerns: usesPF,
  },
  {
    since: "v3.127.0",
    message:
      'An omitted optional input of an SDK resource whose default is false, 0 or "" counts as not set, as in Terraform.',
    concerns: usesSDK,
  },
  {
    since: "v3.129.0",
    message: "In an update of an SDK resource, the elements of a set are matched by content and not by position.",
    concerns: usesSDK,
  },
  {
    since: FIRST_BRIDGE_WITH_FUNCTIONS,
    message: "The upstream's provider functions are functions in Pulumi.",
    concerns: ({ functions }) => Boolean(functions?.length),
  },
  {
    since: "v3.135.0",
    message:
      "A Plugin Framework data source has an id only if the upstream declares one. Programs that read the made-up one must change.",
    concerns: ({ dataSources }) =>
      dataSources.some((entity) => isPF(entity) && !entity.attributes.some(({ name }) => name === "id")),
  },
  {
    since: "v3.136.0",
    message: "On an SDK resource, ignoreChanges for a list index that the state lacks has no effect, as in Terraform.",
    concerns: usesSDK,
  },
];

/** What lies between the bridges of two outlines, in either direction, and concerns this provider. */
export function bridgeChanges(from: Outline, to: Outline): BridgeChange[] {
  const has = ({ bridge }: Outline, since: string): boolean => semver.gte(bridge.version, since);
  return KNOWN.filter(({ since, concerns }) => has(from, since) !== has(to, since) && [from, to].some(concerns)).map(
    ({ since, message }) => ({ since, message }),
  );
}
