import { MANIFEST_FILE } from "../../manifest/manifest-file.js";
import type { Manifest } from "../../manifest/manifest.js";
import type { Outline } from "../../manifest/outline.js";
import type { State } from "../../manifest/state.js";
import { describeFrameworks } from "../../render/frameworks.js";
import { StepError } from "../../support/errors.js";
import { findBridge } from "../../upstream/bridge.js";
import { probeUpstream, recordUpstream } from "../../upstream/describe.js";
import { Draft } from "../../workspace/plan.js";
import { completeDraft, connectAdopted, generate, type Generation } from "../generation.js";
import type { Repository } from "../repository.js";
import type { Context } from "../run-command.js";
import { locate, recordChoice } from "../upstream-choice.js";
import type { Destination } from "./destination.js";
import { takeRequirements } from "./requirements.js";

export interface Drafted {
  manifest: Manifest;
  draft: Draft;
  generation: Generation;
  notes: string[];
}

/** An adopted provider's own code constructs the upstream, and only its authors can change that. */
function rewiringNote({ adoption, outline: before }: State, { wiring }: Outline): string[] {
  if (!adoption || JSON.stringify(before.wiring) === JSON.stringify(wiring)) return [];
  const calls = wiring.servers.map(({ expression }) => expression).join(" and ");
  return [
    `The upstream is now built with ${describeFrameworks(wiring)}, by ${calls}. ` +
      `Your own provider/${adoption.file}, with its shim and its two mains, has to do the same.`,
  ];
}

/** The repository as it would be at the destination. Nothing is written. */
export async function draftUpgrade(
  context: Context,
  root: string,
  { file, state }: Repository,
  to: Destination,
): Promise<Drafted> {
  const { job } = context;
  const bridge = await findBridge(job, to.bridgeVersion);
  const located = await locate(context, to.address, to.hints);
  const probed = await job.step("Compiling and running the upstream", () => probeUpstream(job, located, bridge));
  const { choice, outline } = recordUpstream(probed, root);
  recordChoice(file, choice);
  file.set(["bridgeVersion"], to.bridgeVersion);

  const manifest = file.manifest();
  const draft = new Draft(root);
  draft.writeText(MANIFEST_FILE, file.toString());
  await takeRequirements(job, draft, probed.resolved, to.bridgeVersion !== state.outline.bridge.version);
  const generation = await file.placingErrors(() => generate(job, draft, manifest, outline, state));
  await completeDraft(job, draft, generation);
  await connectAdopted(job, draft, generation);
  return {
    manifest,
    draft,
    generation,
    notes: [...located.inspection.notes, ...rewiringNote(state, outline), ...generation.notes],
  };
}

export function refuseConflicts({ conflicts }: Generation): void {
  if (conflicts.length === 0) return;
  throw new StepError(
    `Your edits conflict with the upgrade, so nothing was changed:\n  ${conflicts.join("\n  ")}\n` +
      "Run it with --skip-build to get git's markers, resolve them, and run it again.",
  );
}
