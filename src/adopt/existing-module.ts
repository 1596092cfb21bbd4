import { join, resolve } from "node:path";
import { readGoMod, requiredVersions } from "../build/go.js";
import { BRIDGE_MODULE, type GoModule } from "../manifest/go-module.js";
import { InputError } from "../support/errors.js";
import type { Job } from "../support/job.js";
import type { Address } from "../upstream/address.js";
import { SDK_MODULE } from "../upstream/bridge.js";

const UPSTREAM = /(^|\/)terraform-provider-[^/]+(\/v\d+)?$/;
const PSEUDO_VERSION = /\d{14}-([0-9a-f]{12})$/;

/** What a hand-written provider/go.mod says. */
export interface ExistingModule {
  repository: string;
  majorVersion?: number;
  bridgeVersion: string;
  /** Absent when go.mod names no upstream, or several. */
  upstream?: Address;
  /** Its lines that we decide from now on. */
  decisions: GoModule;
}

export async function readExistingModule(job: Job, root: string): Promise<ExistingModule> {
  const goMod = await readGoMod(job, join(root, "provider/go.mod"));
  const required = requiredVersions(goMod);
  const bridgeVersion = required.get(BRIDGE_MODULE);
  const [, repository, major] = /^(.+)\/provider(?:\/v(\d+))?$/.exec(goMod.Module.Path) ?? [];
  if (!bridgeVersion) throw new InputError(`provider/go.mod does not require ${BRIDGE_MODULE}. Move it to that first.`);
  if (!repository) {
    throw new InputError(
      `provider/go.mod names the module ${goMod.Module.Path}. Rename it to REPOSITORY/provider first.`,
    );
  }

  const replaced = new Map((goMod.Replace ?? []).map(({ Old, New }) => [Old.Path, New]));
  const addressOf = (module: string): Address => {
    const { Path, Version } = replaced.get(module) ?? { Path: module, Version: required.get(module) };
    if (!Version) return { kind: "folder", path: resolve(root, "provider", Path) };
    return { kind: "remote", path: Path, version: PSEUDO_VERSION.exec(Version)?.[1] ?? Version };
  };
  const candidates = [...required.keys()].filter((path) => UPSTREAM.test(path));
  const upstreams = candidates.length === 1 ? candidates : [];
  const replacements = [SDK_MODULE, ...upstreams].flatMap((module): [string, string][] => {
    const { Path, Version } = replaced.get(module) ?? {};
    return Path ? [[module, Version ? `${Path}@${Version}` : Path]] : [];
  });
  return {
    repository,
    majorVersion: major === undefined ? undefined : Number(major),
    bridgeVersion,
    upstream: upstreams.map(addressOf)[0],
    decisions: {
      module: goMod.Module.Path,
      require: Object.fromEntries([BRIDGE_MODULE, ...upstreams].map((path) => [path, required.get(path) ?? ""])),
      replace: Object.fromEntries(replacements),
    },
  };
}
