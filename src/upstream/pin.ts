import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import semver from "semver";
import { causeOf, stepFailure } from "../build/failures.js";
import type { GoModFile } from "../build/go.js";
import { InputError } from "../support/errors.js";
import { askGit } from "../support/git.js";
import type { Job } from "../support/job.js";
import { parseRemote } from "../support/remote.js";
import type { FolderAddress, SourceAddress } from "./address.js";
import { findModule } from "./find-module.js";
import { RemoteSource, type Download } from "./remote-source.js";

/** An upstream at one exact version, with its source on this machine. */
export interface Pin {
  /** The folder of its go.mod. */
  dir: string;
  /** The folder of the whole source, which is `dir` unless the module is in a subfolder of a checkout. */
  root: string;
  goMod: GoModFile;
  /** The module to download it as. A local folder has none. */
  download?: Download;
  remote?: RemoteSource;
  /** The tag, branch or commit, as bridge.yaml records it. */
  version?: string;
  /** The release that a checkout is at, or ahead of. */
  lastTag?: string;
  homepage?: string;
  /** `root` and `dir` are in a copy that has the patches applied. */
  isPatched?: boolean;
}

export function majorOf(modulePath: string): number {
  return Number(/\/v(\d+)$/.exec(modulePath)?.[1] ?? 0);
}

async function pinFolder(job: Job, { path, version }: FolderAddress, subdirectory?: string): Promise<Pin> {
  const found = await findModule(job, path, path, subdirectory);
  const git = (...args: string[]): Promise<string | undefined> => askGit(job, path, ...args);
  // A folder inside some other repository must not take on that one's tags and remote.
  const isCheckout = existsSync(join(path, ".git"));
  const [tag, exactTag, origin, head, wanted] = isCheckout
    ? await Promise.all([
        git("describe", "--tags", "--abbrev=0"),
        git("describe", "--tags", "--exact-match"),
        git("config", "remote.origin.url"),
        git("rev-parse", "HEAD"),
        version && git("rev-list", "-1", "--ignore-missing", version, version.replace(/^v/, ""), "--"),
      ])
    : [];
  if (version && tag && wanted !== head) {
    throw new InputError(
      `${path} is not checked out at ${version}, and a folder is linked as it is. ` +
        "Check that version out there, or leave out --upstream-version.",
    );
  }
  const remote = origin && !/^[./]/.test(origin) ? parseRemote(origin) : undefined;
  return {
    dir: join(path, found.subdirectory),
    root: path,
    goMod: found.goMod,
    version: version ?? (semver.valid(exactTag) ? exactTag : undefined),
    lastTag: tag,
    homepage: remote && `https://${remote.host}/${remote.path}`,
  };
}

/** The route that needs the Go proxy alone. It works when the tag agrees with the module path. */
async function downloadByVersion(source: RemoteSource, version: string): Promise<Download | undefined> {
  const major = semver.parse(version)?.major;
  const paths = new Set([major === undefined ? source.address.path : source.modulePath(major), source.address.path]);
  for (const path of paths) {
    const download = await source.download(path, version);
    if (download && existsSync(join(download.dir, "go.mod"))) return download;
  }
  return undefined;
}

/** Go refuses a tag that disagrees with the module path, but takes its commit as a pseudo-version. */
async function downloadByCommit(
  job: Job,
  source: RemoteSource,
  version: string,
  subdirectory?: string,
): Promise<Download | undefined> {
  const refs = await source.refs();
  const isCommit = /^[0-9a-f]{7,64}$/i.test(version);
  const revision = refs?.get(version) ?? refs?.get(version.replace(/^v/, "")) ?? (refs && isCommit && version);
  const checkout = revision && (await source.checkOut(revision));
  if (!checkout) return undefined;

  const written = source.base.slice(source.repository.length + 1) || undefined;
  const found = await findModule(job, checkout.dir, source.repository, subdirectory ?? written);
  const major = majorOf(found.goMod.Module.Path);
  const below = posix.join(found.subdirectory.replace(/(^|\/)v\d+$/, ""), major >= 2 ? `v${major}` : "");
  const download = (repository: string): Promise<Download | undefined> =>
    source.download(posix.join(repository, below), checkout.commit);
  // On a host that does not describe its repositories to Go, `.git` marks where the repository's name ends.
  return (await download(source.repository)) ?? (await download(`${source.repository}.git`));
}

async function explainFailure(source: RemoteSource, version?: string): Promise<Error> {
  const name = source.address.path;
  const attempts = [...source.failures.go];
  const fatal = attempts.find(({ output }) => /^(checksum|old-go|disk)$/.test(causeOf(output)?.kind ?? ""));
  if (fatal) return stepFailure(`Downloading ${name}`, fatal);

  const versions = await source.versions();
  const refs = await source.refs();
  const exists = version !== undefined && (versions.includes(version) || refs?.has(version));
  if (version && !exists && (versions.length > 0 || refs)) {
    const newest = versions.slice(0, 3).join(", ");
    const seen = refs ? "" : " that the Go proxy serves, and git cannot reach it";
    const advice = newest ? `The newest ${versions.length > 1 ? "are" : "is"} ${newest}. Pass one` : "Pass a branch";
    return new InputError(`${name} has no version ${version}${seen}.\n${advice} to --upstream-version.`);
  }
  if (!version && refs) {
    return new InputError(`${name} has no release. Pass a branch or a commit to --upstream-version.`);
  }
  const [viaGo, viaGit] = [exists ? attempts.at(-1) : source.failures.go[0], source.failures.git[0]];
  const denied = [viaGit, viaGo].find((result) => causeOf(result?.output ?? "")?.kind === "private");
  if (denied) return new InputError(`Cannot read ${name}. ${causeOf(denied.output)?.advice}`);
  const telling = [viaGo, viaGit].find((result) => result && causeOf(result.output)) ?? viaGo;
  if (telling && (exists || causeOf(telling.output))) return stepFailure(`Downloading ${name}`, telling);
  return new InputError(`Neither the Go proxy nor git knows ${name}. Check the value of --upstream.`);
}

/** The newest release, or the newest prerelease when there is no other. */
export async function newestTag(source: RemoteSource): Promise<string> {
  const versions = await source.versions();
  const newest = versions.find((version) => !semver.prerelease(version)) ?? versions[0];
  if (!newest) throw await explainFailure(source);
  return newest;
}

/** Finds the upstream's source at the version asked for, or at its newest release. */
export async function pinUpstream(job: Job, address: SourceAddress, subdirectory?: string): Promise<Pin> {
  if (address.kind === "folder") return pinFolder(job, address, subdirectory);

  const remote = new RemoteSource(job, address);
  const version = address.version ?? (await newestTag(remote));
  const download =
    (subdirectory === undefined ? await downloadByVersion(remote, version) : undefined) ??
    (await downloadByCommit(job, remote, version, subdirectory));
  if (!download) throw await explainFailure(remote, version);

  const { goMod } = await findModule(job, download.dir, address.path, ".");
  const homepage = `https://${remote.repository}`;
  return { dir: download.dir, root: download.dir, goMod, download, remote, version, homepage };
}
