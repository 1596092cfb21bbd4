import { join, relative, sep } from "node:path";
import { outlineSchema, PATCHED_FOLDER, withPaths, type Outline } from "../manifest/outline.js";
import { explained, InputError, ProgramFailed, Undecided, Unlinkable, withLines } from "../support/errors.js";
import type { Job } from "../support/job.js";
import { realPath } from "../support/real-path.js";
import { isLocal, type Address, type RemoteAddress } from "./address.js";
import type { Bridge } from "./bridge.js";
import { probeLinked } from "./linked/probe-linked.js";
import type { Hints, Located, Probed } from "./located.js";
import { majorOf, newestTag, pinUpstream } from "./pin.js";
import { probeProcess } from "./process/probe-process.js";
import { Registry } from "./process/registry.js";
import { locateRelease } from "./process/released.js";
import { RemoteSource } from "./remote-source.js";
import { AS_A_PROCESS, locateSource } from "./source.js";

/** Turns to the registry that an address may name, once its source has failed. If that fails too, both are told. */
async function fromRegistry<T>(
  job: Job,
  { registry }: RemoteAddress,
  failure: unknown,
  ask: (path: string) => Promise<T>,
): Promise<T> {
  job.throwIfStopped();
  if (registry === undefined || failure instanceof Undecided) throw failure;
  return ask(registry).catch((error: unknown) => {
    job.throwIfStopped();
    throw withLines(failure, [`Nor does a registry have it. ${explained(error).message}`]);
  });
}

export function newestVersion(job: Job, address: Address): Promise<string> {
  const inRegistry = (path: string): Promise<string> => new Registry(job, path).newestVersion();
  if (address.kind !== "remote") return inRegistry(address.path);
  return newestTag(new RemoteSource(job, address)).catch((error: unknown) =>
    fromRegistry(job, address, error, inRegistry),
  );
}

export async function locateUpstream(job: Job, address: Address, hints: Hints): Promise<Located> {
  if (address.kind === "file" || address.kind === "registry") return locateRelease(job, address, hints);
  return pinUpstream(job, address, hints.subdirectory).then(
    (pin) => locateSource(job, address, hints, pin),
    async (error: unknown) => {
      if (address.kind === "folder" || hints.mode === "linked") throw error;
      const located = await fromRegistry(job, address, error, (path) =>
        locateRelease(job, { kind: "registry", path, version: address.version }, hints),
      );
      return {
        ...located,
        notes: [`${AS_A_PROCESS} It is the registry's release, because ${address.path} cannot be had.`],
      };
    },
  );
}

async function probeByRoute(job: Job, located: Located, bridge: Bridge): Promise<Probed> {
  const { pin, wiring, hints } = located;
  if (!pin || !wiring) return probeProcess(job, located, bridge);
  try {
    return await probeLinked(job, { ...located, pin, wiring }, bridge);
  } catch (failure) {
    if (!(failure instanceof Unlinkable) || hints.constructors) throw failure;
    if (hints.mode) throw withLines(failure, ["Or run it as a process, with --upstream-mode process."]);
    const note = `${AS_A_PROCESS} ${failure.message
      .split("\n")
      .slice(0, 3)
      .map((line) => line.trim())
      .join(" ")}`;
    return probeProcess(job, { ...located, wiring: undefined, notes: [...located.notes, note] }, bridge).catch(
      (error: unknown) => {
        throw error instanceof ProgramFailed
          ? withLines(failure, [`As a process it fails too. ${error.message}`])
          : error;
      },
    );
  }
}

/** Compiles the upstream and runs it. With a cold cache this takes minutes. */
export async function probeUpstream(job: Job, located: Located, bridge: Bridge): Promise<Probed> {
  const probed = await probeByRoute(job, located, bridge);
  const { module, resources, dataSources, functions, unsupported } = probed.outline;
  if ([resources, dataSources, functions].some((group) => group?.length)) return probed;
  const offered = [...new Set(unsupported.map(({ kind }) => `${kind}s`))].join(" and ");
  const only = offered && `, only ${offered}, which this bridge cannot carry`;
  throw new InputError(`${module} has no resources or data sources${only}. Check the value of --upstream.`);
}

/** A path from one folder to another, as go.mod and bridge.yaml spell it. */
function relativePath(from: string, to: string): string {
  const path = relative(realPath(from), realPath(to)).replaceAll(sep, "/");
  return /^\.\.(\/|$)/.test(path) ? path : `./${path}`;
}

/**
 * What .bridge/ records of the upstream, for a repository at `root`. No absolute path remains. The patches keep
 * the place that they have beside the manifest.
 */
export function recordUpstream({ located, outline }: Probed, root: string, manifestFolder = root): Outline {
  const { address, pin, hints, version } = located;
  const fromRoot = (path: string): string => relativePath(root, path);
  // A module path with a major version follows the upstream to its next one.
  const remote = majorOf(address.path) >= 2 ? (pin?.download?.path ?? address.path) : address.path;
  const patches = hints.patches?.map((path) => relative(manifestFolder, path).replaceAll(sep, "/"));
  const madeFrom = {
    source: isLocal(address) ? fromRoot(address.path) : remote,
    version,
    mode: outline.wiring ? ("linked" as const) : ("process" as const),
    subdirectory: hints.subdirectory,
    main: hints.main,
    constructors: hints.constructors,
    docs: hints.docs && fromRoot(hints.docs),
    patches,
  };
  const inRepository = (folder: string): string =>
    pin?.isPatched ? folder.replace(pin.root, () => join(root, PATCHED_FOLDER)) : folder;
  const replacements = outline.replacements.map((replacement) =>
    replacement.version
      ? replacement
      : { ...replacement, target: relativePath(join(root, "provider"), inRepository(replacement.target)) },
  );
  const preparation = outline.preparation && { ...withPaths(outline.preparation, fromRoot), patches };
  // Parsing puts the keys in the order that they will have when they are read back.
  return outlineSchema.parse({ madeFrom, ...outline, replacements, preparation });
}
