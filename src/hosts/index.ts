import { github } from "./github.js";
import { gitlab } from "./gitlab.js";
import type { Host, Location, Service } from "./host.js";
import { none } from "./none.js";

export const HOSTS = { github, gitlab, none };
export type HostName = keyof typeof HOSTS;
export const HOST_NAMES = Object.keys(HOSTS) as HostName[];

/** What bridge.yaml says of where the repository lives. */
interface Place {
  repository: string;
  host?: HostName;
}

/** A repository outside github.com that names no host has GitHub's pipelines, to adapt. */
const UNNAMED: Host = {
  ...github,
  pluginDownloadUrl: none.pluginDownloadUrl,
  rawUrl: none.rawUrl,
  view: ({ path }) => github.view({ host: "github.com", path }),
};

export function locationOf(repository: string): Location {
  const [host = "", ...path] = repository.split("/");
  return { host, path: path.join("/") };
}

/** The kind of host that a repository's address suggests. */
export function likelyHost(repository: string): HostName {
  return HOST_NAMES.find((name) => HOSTS[name].servers?.test(locationOf(repository).host)) ?? "none";
}

export function hostIsUnnamed({ repository, host }: Place): boolean {
  return host === undefined && locationOf(repository).host !== github.service?.host;
}

export function hostOf(place: Place): Host {
  return hostIsUnnamed(place) ? UNNAMED : HOSTS[place.host ?? "github"];
}

/** The host's public service, when the repository is on it. */
export function serviceOf(place: Place): Service | undefined {
  const { service } = hostOf(place);
  return service?.host === locationOf(place.repository).host ? service : undefined;
}
