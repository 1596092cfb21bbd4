import { own } from "../support/records.js";
import { github } from "./github.js";
import type { Host, Location } from "./host.js";

export const HOSTS: Record<string, Host> = { "github.com": github };

/** Any other host gets GitHub's pipelines to adapt, and the addresses that most hosts share. */
const OTHER: Host = {
  ...github,
  isSupported: false,
  // Pulumi fills in ${VERSION} itself.
  pluginDownloadUrl: ({ host, path }) => `https://${host}/${path}/releases/download/v\${VERSION}`,
  rawUrl: ({ host, path }, file) => `https://${host}/${path}/raw/main/${file}`,
};

export function locationOf(repository: string): Location {
  const [host = "", ...path] = repository.split("/");
  return { host, path: path.join("/") };
}

export function hostOf(repository: string): Host {
  return own(HOSTS, locationOf(repository).host) ?? OTHER;
}
