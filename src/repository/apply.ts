import { join } from "node:path";
import { compileSdks, generateSources, prepareToTidy, type BuildResult } from "../build/build-repository.js";
import { tidied } from "../build/go.js";
import { schemaPath } from "../manifest/manifest.js";
import { withLines } from "../support/errors.js";
import type { Job } from "../support/job.js";
import { GO_MOD, GO_SUM, STAMPS } from "./built-files.js";
import { Draft, type Change } from "./changes.js";
import { inside, remove } from "./disk.js";
import {
  describeInterruption,
  findInterruption,
  refuseIfEdited,
  settle,
  writeJournaled,
  type Interruption,
} from "./journal.js";
import { unmanagedMatcher } from "./merge-files.js";
import { hasMarkers } from "./merge-text.js";
import { readNote, writeNote } from "./notes.js";
import type { Plan } from "./plan.js";

export interface BuildRequest {
  /** Show what would be written, and write nothing. */
  dryRun?: boolean;
  /** Do not build the schema, the plugin or the SDKs. */
  skipBuild?: boolean;
  /** Generate the SDKs, but do not compile them. */
  skipCompile?: boolean;
}

/** A repository that a command works on. Unless it is a dry run, no other run may write to it. */
export interface Workspace {
  job: Job;
  root: string;
  command: string;
  /** The run that was cut short before this one. Unless this is a dry run, its writes have now been finished. */
  pending?: Interruption;
  /** What to tell of a journal that was found. */
  notes: string[];
}

/** Locks the repository, finishes or drops the journal of a run that was cut short, and does the work. */
export async function inWorkspace<T>(
  job: Job,
  root: string,
  { command, dryRun = false }: { command: string; dryRun?: boolean },
  work: (workspace: Workspace) => Promise<T>,
): Promise<T> {
  const open = async (): Promise<T> => {
    const interruption = await findInterruption(job, root);
    const pending = interruption?.isPending ? interruption : undefined;
    if (interruption && !dryRun) {
      for (const change of pending?.rest ?? []) await settle(job, root, change);
      writeNote(root, "journal", undefined);
    }
    const notes = interruption ? [describeInterruption(interruption, !dryRun)] : [];
    return work({ job, root, command, pending, notes }).catch((error: unknown) => {
      throw withLines(error, notes);
    });
  };
  return dryRun ? open() : (await import("./lock.js")).withLock(job, root, open);
}

export interface Steps extends Omit<BuildRequest, "dryRun"> {
  /** Leave go.mod ready for make, even when nothing is built. */
  tidy?: boolean;
  /** Have the next regenerate build, if this run does not get that far. */
  owesBuild?: boolean;
  /** Makes the run all or nothing: it is rolled back when it fails, or when this refuses what was built. */
  accepts?: (built: BuildResult) => boolean;
}

export interface Applied {
  built?: BuildResult;
  /** Set when the run was rolled back: what there is to say of that. */
  rolledBack?: string;
}

/** The changes that tidy provider/go.mod. */
async function tidyChanges(job: Job, root: string): Promise<Change[]> {
  const draft = new Draft(root);
  const [mod = "", sum = ""] = [draft.readText(GO_MOD), draft.readText(GO_SUM)];
  const tidy = await job.step("Tidying go.mod", () => tidied(job, join(root, "provider"), { mod, sum }));
  draft.writeText(GO_SUM, tidy.sum);
  draft.writeText(GO_MOD, tidy.mod);
  return draft.changes();
}

/** The one way to change a repository: write the plan, tidy, build, and roll back if that is asked for. */
export async function apply({ job, root, command }: Workspace, plan: Plan, steps: Steps): Promise<Applied> {
  const { manifest, state, conflicts } = plan;
  const changes = plan.draft.changes();
  const builds = !steps.skipBuild && conflicts.length === 0;
  const tidies = (builds || steps.tidy) && conflicts.length === 0 && !unmanagedMatcher(manifest.unmanaged)(GO_MOD);
  // make would follow a symbolic link out of the repository.
  const outputs = [
    "bin",
    ".make",
    "sdk/go.mod",
    schemaPath(manifest.name),
    ...manifest.languages.map((language) => `sdk/${language}`),
  ];
  for (const path of builds ? outputs : []) inside(root, path);
  job.throwIfStopped();
  refuseIfEdited(root, changes);

  const writes = steps.accepts && new (await import("./roll-back.js")).Writes(job, root, manifest.name);
  const wasOwed = readNote(root, "buildPending");
  let isWritten = false;
  const rollBack = async (): Promise<string> => {
    isWritten = false;
    const stuck = (await writes?.rollBack(command)) ?? [];
    isWritten = true;
    writeNote(root, "buildPending", wasOwed);
    return stuck.length === 0
      ? "The repository is as it was."
      : `The repository is as it was, but for what you edited meanwhile. Take the ${command} out of these yourself: ${stuck.join(", ")}`;
  };

  const carryOut = async (): Promise<BuildResult | undefined> => {
    if (steps.owesBuild) writeNote(root, "buildPending", "yes");
    // make cannot see that a linked upstream has changed, that a file has gone, or that one of its own was mended.
    if (writes || changes.some(({ before, after }) => after === undefined || hasMarkers(before)))
      for (const stamp of STAMPS) remove(root, stamp);
    writes?.add(changes);
    await writeJournaled(job, root, command, changes);
    isWritten = true;
    const repository = { root, makefile: state.makefile };
    if (tidies) {
      await prepareToTidy(job, repository, state.outline);
      const tidy = await tidyChanges(job, root);
      refuseIfEdited(root, tidy);
      writes?.add(tidy);
      for (const change of tidy) await settle(job, root, change);
    }
    if (!builds) return undefined;
    const make = (): Promise<void> => generateSources(job, repository);
    await (writes ? writes.during(make) : make());
    return compileSdks(job, repository, manifest, steps.skipCompile);
  };

  try {
    const built = await carryOut();
    if (built && steps.accepts?.(built) === false) return { rolledBack: await rollBack() };
    for (const path of plan.staleBuilds) remove(root, path);
    if (built) writeNote(root, "buildPending", undefined);
    return { built };
  } catch (error) {
    throw writes ? withLines(error, [await rollBack()]) : error;
  } finally {
    if (isWritten) writeNote(root, "journal", undefined);
  }
}
