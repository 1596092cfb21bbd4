import { existsSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { InputError } from "../support/errors.js";
import { parseRemote, quoteUnread, TWO_PART_HOSTS } from "../support/remote.js";

export interface FolderAddress {
  kind: "folder";
  path: string;
  version?: string;
}

export interface RemoteAddress {
  kind: "remote";
  /** A repository or a Go module path, such as github.com/hashicorp/terraform-provider-time. */
  path: string;
  version?: string;
  /** The URL to clone from, when it carries credentials or asks for ssh. Never stored or shown. */
  cloneUrl?: string;
  /** The same text as an address in a registry, for when there is no source to be had. */
  registry?: string;
}

/** An upstream with no source: an executable or a zip of one, or HOST/NAMESPACE/TYPE in a registry. */
export type ReleaseAddress = { path: string; version?: string } & ({ kind: "file" } | { kind: "registry" });
export type SourceAddress = FolderAddress | RemoteAddress;
export type Address = SourceAddress | ReleaseAddress;

const REPOSITORY_PREFIX = "terraform-provider-";
const REGISTRIES = ["registry.terraform.io", "registry.opentofu.org", "search.opentofu.org"];
const FORMS = "Give owner/name, a repository URL, a Go module path, a registry address, a folder or an executable.";
const IN_A_REGISTRY = /^(https?:\/\/)?([\w.-]+(?::\d+)?)\/([\w-]+)\/(?!terraform-provider-)([\w-]+)\/?$/i;
const THIS_MACHINE = /^(localhost|127\.0\.0\.1)(:|$)/i;

export function isLocal({ kind }: Address): boolean {
  return kind === "folder" || kind === "file";
}

/** Adds the `v` that people leave out, and refuses what git or Go could take for an option. */
export function normalizeVersion(text: string): string | undefined {
  const version = text.trim().replace(/^refs\/tags\//, "");
  if (version === "" || version.toLowerCase() === "latest") return undefined;
  if (!/^\w[\w.+/-]{0,199}$/.test(version) || version.includes("..")) {
    throw new InputError(`${JSON.stringify(text)} is not a version. Give a tag such as v1.2.3, a branch or a commit.`);
  }
  return version.replace(/^[vV]?(?=\d+\.\d+\.\d+)/, "v");
}

function localAddress(text: string, base: string): Address | undefined {
  const written = text.startsWith("file:///") ? fileURLToPath(text) : text.replace(/^~(?=\/|$)/, homedir());
  const path = resolve(base, written);
  if (existsSync(path) && statSync(path).isFile()) return { kind: "file", path };
  const isFolder = existsSync(path) && statSync(path).isDirectory();
  if (!/^(\.\.?([/\\]|$)|\/|[A-Za-z]:[/\\])/.test(written)) {
    // `owner/name` stays a repository unless a Go module really is there.
    return isFolder && (!text.includes("/") || existsSync(join(path, "go.mod"))) ? { kind: "folder", path } : undefined;
  }
  if (!isFolder) throw new InputError(`${text} is not a folder or a file. ${FORMS}`);
  return { kind: "folder", path };
}

/** Both registries require a provider's repository to be github.com/NAMESPACE/terraform-provider-NAME. */
function registryAddress(host: string, parts: string[]): RemoteAddress | undefined {
  const [namespace, name, version] = /^providers?$/.test(parts[0] ?? "") ? parts.slice(1) : parts;
  if (!namespace || !name) return undefined;
  const path = `github.com/${namespace}/${REPOSITORY_PREFIX}${name.toLowerCase()}`;
  const registry = `${host.replace(/^search\./, "registry.")}/${namespace}/${name}`.toLowerCase();
  return { kind: "remote", path, registry, version: /^v?\d/.test(version ?? "") ? version : undefined };
}

function remoteAddress(text: string): Address | undefined {
  const [, scheme = "", host = "", ...place] = IN_A_REGISTRY.exec(text.toLowerCase()) ?? [];
  const registry = [host, ...place].join("/");
  // Only a registry on this machine may do without TLS.
  if (THIS_MACHINE.test(host)) return { kind: "registry", path: (scheme === "http://" ? scheme : "") + registry };
  const remote = parseRemote(text.replace(/^(https?:\/\/)?pkg\.go\.dev\//i, ""));
  if (!remote) return undefined;
  if (REGISTRIES.includes(remote.host)) return registryAddress(remote.host, remote.path.split("/"));

  const [owner, name, ...rest] = remote.path.split("/");
  const isShort = remote.shorthand && name !== undefined && !name.toLowerCase().startsWith("terraform-");
  const parts = [owner, isShort ? REPOSITORY_PREFIX + name : name, ...rest].filter((part) => part !== undefined);
  if (!parts.every((part) => /^\w[\w.~-]*$/.test(part))) return undefined;
  if (remote.host === "github.com" && name === undefined) return undefined;
  const path = [remote.host, ...parts].join("/");
  return {
    kind: "remote",
    path,
    version: remote.revision,
    cloneUrl: remote.origin && remote.origin + parts.slice(0, 2).join("/"),
    ...(host.includes(".") && ![...TWO_PART_HOSTS, "gitlab.com"].includes(remote.host) && { registry }),
  };
}

/** Reads an upstream as people paste it. A relative folder is looked for under `base`. */
export function parseAddress(written: string, base: string): Address {
  const text = written.trim();
  const [, beforeVersion, atVersion] = /^(.*\/[^@]*)@([^@/:]+|[\w-]+\/[^@:]+)$/.exec(text) ?? [];
  const hasVersion = beforeVersion !== undefined && !existsSync(resolve(base, text));
  const location = hasVersion ? beforeVersion : text;

  const address = location === "" ? undefined : (localAddress(location, base) ?? remoteAddress(location));
  if (!address) {
    throw new InputError(`${quoteUnread(text)} does not name a Terraform provider. ${FORMS}`);
  }
  return { ...address, version: normalizeVersion((hasVersion ? atVersion : address.version) ?? "") };
}

/** The provider's name in Terraform, from a module path, repository or folder that ends in it. */
export function terraformNameOf(path: string): string {
  const parts = path.replace(/\/v\d+$/, "").split(/[/\\]/);
  const named = parts.findLast((part) => part.toLowerCase().startsWith(REPOSITORY_PREFIX));
  return (named?.slice(REPOSITORY_PREFIX.length) ?? parts.at(-1) ?? "").replace(/\.git$/, "").toLowerCase();
}
