import { existsSync } from "node:fs";
import { join, posix, relative, resolve } from "node:path";
import semver from "semver";
import { go, readGoMod, requiredVersions } from "../../build/go.js";
import type { Replacement } from "../../manifest/outline.js";
import type { Job } from "../../support/job.js";
import { SDK_MODULE, type Bridge } from "../bridge.js";
import { majorOf, type Pin } from "../pin.js";

/** The version to require of the declared module path. It has to agree with that path's major version. */
export function requiredVersionOf(pin: Pin): string {
  const major = majorOf(pin.goMod.Module.Path);
  const version = semver.parse(pin.download?.version ?? pin.version);
  const agrees = version && (major >= 2 ? version.major === major : version.major <= 1);
  return agrees ? `v${version.version}` : `v${major}.0.0`;
}

/** Points the declared module path at the real source, unless they are the same. Folders are absolute here. */
export function upstreamReplacement({ goMod, download, dir, isPatched }: Pin, evenIfSame: boolean): Replacement[] {
  const module = goMod.Module.Path;
  if (!download || isPatched) return [{ module, target: dir }];
  return download.path === module && !evenIfSame ? [] : [{ module, target: download.path, version: download.version }];
}

/** A module in a folder beside the upstream's go.mod. A download lacks it, so it is fetched at the same commit. */
async function sibling(pin: Pin, module: string, folder: string): Promise<Replacement[]> {
  if (!pin.download || !pin.remote) {
    const target = resolve(pin.dir, folder);
    return existsSync(join(target, "go.mod")) ? [{ module, target }] : [];
  }
  const major = majorOf(module);
  const place = posix.join(pin.download.path.replace(/\/v\d+$/, ""), folder).replace(/(\/v\d+)?\/?$/, "");
  const commit = (await pin.remote.refs())?.get(pin.version ?? "") ?? pin.version ?? "";
  const found = await pin.remote.download(major >= 2 ? `${place}/v${major}` : place, commit);
  return found ? [{ module, target: found.path, version: found.version }] : [];
}

/** The other modules of the upstream's go.work, which it may import without requiring them. */
async function workspaceSiblings(job: Job, pin: Pin): Promise<Replacement[]> {
  const folder = [pin.dir, pin.root].find((candidate) => existsSync(join(candidate, "go.work")));
  if (folder === undefined) return [];
  const args = ["work", "edit", "-json", join(folder, "go.work")];
  const work = JSON.parse(await go(job, args, { cwd: job.scratch("go") })) as { Use?: { DiskPath: string }[] | null };
  const found: Replacement[] = [];
  for (const { DiskPath } of work.Use ?? []) {
    const path = resolve(folder, DiskPath);
    if (path === pin.dir) continue;
    const module = existsSync(join(path, "go.mod"))
      ? (await readGoMod(job, join(path, "go.mod"))).Module.Path
      : posix.join(pin.goMod.Module.Path.replace(/\/v\d+$/, ""), DiskPath);
    found.push(...(await sibling(pin, module, relative(pin.dir, path))));
  }
  return found;
}

/** What the upstream's own go.mod needs to build outside its checkout and its go.work, as flags for -replace. */
export async function folderReplacements(job: Job, pin: Pin): Promise<string[]> {
  const found = await workspaceSiblings(job, pin);
  for (const { Old, New } of pin.goMod.Replace ?? []) {
    if (!New.Version && pin.download) found.push(...(await sibling(pin, Old.Path, New.Path)));
  }
  return found.map(
    ({ module, target, version }) => `${module}=${version ? `${target}@${version}` : `./${relative(pin.dir, target)}`}`,
  );
}

/**
 * The upstream's own replaces, in two groups. A fork or a folder is `needed`: without it the upstream would be
 * built from other code. A pinned version, or a fork of something that the bridge is built with, could break the
 * bridge, so it is kept for when the upstream does not compile without it.
 */
export async function upstreamsOwnReplacements(
  job: Job,
  pin: Pin,
  bridge: Bridge,
): Promise<{ needed: Replacement[]; spare: Replacement[] }> {
  const required = requiredVersions(pin.goMod);
  const needed = await workspaceSiblings(job, pin);
  const spare: Replacement[] = [];
  for (const { Old, New } of pin.goMod.Replace ?? []) {
    const isStale = Old.Version !== undefined && Old.Version !== required.get(Old.Path);
    if (Old.Path === SDK_MODULE || Old.Path === pin.goMod.Module.Path || isStale) continue;
    const isOwnCode = required.has(Old.Path) && !bridge.requirements.has(Old.Path) && New.Path !== Old.Path;
    const replacement = New.Version
      ? [{ module: Old.Path, target: New.Path, version: New.Version }]
      : await sibling(pin, Old.Path, New.Path);
    (isOwnCode ? needed : spare).push(...replacement);
  }
  return { needed, spare };
}

/** The upstream's own version of each dependency that was raised to one which the proxy does not serve. */
export function refusedRaises({ goMod }: Pin, output: string): Replacement[] {
  const refusals = output.matchAll(/(\S+)@(v\S+): reading \S+\.zip: (?:403|410|451)/g);
  const refused = new Map([...refusals].map(([, module, version]) => [module, version]));
  return (goMod.Require ?? [])
    .filter(({ Path, Version }) => (refused.get(Path) ?? Version) !== Version)
    .map(({ Path, Version }) => ({ module: Path, target: Path, version: Version }));
}
