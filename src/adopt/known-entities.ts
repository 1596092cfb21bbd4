import semver from "semver";
import type { Adoption } from "../manifest/adoption.js";
import type { GivenNames } from "../manifest/given-names.js";
import { FIRST_BRIDGE_WITH_FUNCTIONS, type Outline } from "../manifest/outline.js";
import type { Published } from "./published.js";

const GROUPS = ["resources", "dataSources", "functions"] as const;
type Group = (typeof GROUPS)[number];

/** Where the provider was before it was adopted. */
interface Origin {
  /** The outline is of another upstream, or another version of it. */
  isMoved: boolean;
  bridgeVersion: string;
}

/**
 * The Terraform names that the hand-written code has decided on, and whether the upstream's now differ from them.
 * At its own version, whatever the provider leaves out of the upstream is left out on purpose.
 */
export function knownEntities(
  { history }: Published,
  given: GivenNames,
  outline: Outline,
  { isMoved, bridgeVersion }: Origin,
): { names: Pick<Adoption, Group>; differ: boolean } {
  const inUpstream = (group: Group): string[] => (outline[group] ?? []).map(({ name }) => name);
  const known = (group: Group, recorded: object = {}): string[] =>
    isMoved ? Object.keys({ ...recorded, ...given[group] }) : inUpstream(group);
  const sawFunctions = semver.gte(bridgeVersion, FIRST_BRIDGE_WITH_FUNCTIONS);
  const names = {
    resources: known("resources", history?.resources),
    dataSources: known("dataSources", history?.datasources),
    functions: sawFunctions ? known("functions") : [],
  };
  const meetsUnfitFunction = (isMoved || !sawFunctions) && outline.unsupported.some(({ reason }) => reason);
  const differ = GROUPS.some((group) => names[group].toSorted().join() !== inUpstream(group).toSorted().join());
  return { names, differ: differ || meetsUnfitFunction };
}
