import { MANIFEST_FILE } from "../../manifest/manifest-file.js";
import type { Outline } from "../../manifest/outline.js";
import { describeFrameworks } from "../../render/frameworks.js";
import type { Draft } from "../../repository/changes.js";
import type { History, Repository } from "../../repository/load.js";
import { completePlan, generate, type Plan } from "../../repository/plan.js";
import { takeRequirements } from "../../repository/requirements.js";
import type { Job } from "../../support/job.js";
import { findBridge } from "../../upstream/bridge.js";
import { locate, recordChoice, type UpstreamRequest } from "../../upstream/choice.js";
import { probeUpstream, recordUpstream } from "../../upstream/describe.js";
import type { Destination } from "./destination.js";

/** An adopted provider's own code constructs the upstream, and only its authors can change that. */
function rewiringNote({ adoption, outline: before }: History, { wiring }: Outline): string[] {
  if (!adoption || !wiring || JSON.stringify(before.wiring) === JSON.stringify(wiring)) return [];
  const calls = wiring.servers.map(({ expression }) => expression).join(" and ");
  return [
    `The upstream is now built with ${describeFrameworks(wiring)}, by ${calls}. ` +
      `Your own provider/${adoption.file}, with its shim and its two mains, has to do the same.`,
  ];
}

/** The repository as it would be at the destination. Nothing is written. */
export async function planUpgrade(
  job: Job,
  draft: Draft,
  { file, history }: Repository,
  to: Destination,
  { decide }: UpstreamRequest,
): Promise<Plan> {
  const bridge = await findBridge(job, to.bridgeVersion);
  const located = await locate(job, to.address, to.hints, decide);
  const probed = await job.step("Compiling and running the upstream", () => probeUpstream(job, located, bridge));
  const outline = recordUpstream(probed, draft.root);
  recordChoice(file, outline.madeFrom);
  file.set(["bridgeVersion"], to.bridgeVersion);

  draft.writeText(MANIFEST_FILE, file.toString());
  const generated = await file.placingErrors(() => generate(job, draft, file.manifest(), outline, history));
  await takeRequirements(job, draft, probed.resolved, to.bridgeVersion !== history.outline.bridge.version);
  const plan = await completePlan(job, generated, ["hook", "imports"]);
  return { ...plan, notes: [...probed.located.notes, ...rewiringNote(history, outline), ...plan.notes] };
}
