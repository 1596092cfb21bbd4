import type { BuildResult } from "../../build/build-repository.js";
import type { Outline } from "../../manifest/outline.js";
import { summarize, type ChangeSummary } from "../../repository/changes.js";
import type { Plan } from "../../repository/plan.js";
import { localUpstreamNote, summarizeProvider, type ProviderSummary } from "../provider-summary.js";
import type { Assessment } from "./assess.js";
import { bridgeChanges } from "./bridge-changes.js";
import { positionOf, reportMarkdown, type Report } from "./report.js";

export interface UpgradeResult extends Report {
  ok: boolean;
  /** The repository was there already, this was a dry run, a check has refused the upgrade, or it was made. */
  outcome: "current" | "planned" | "refused" | "applied";
  /** Whether there is something to commit. */
  changed: boolean;
  changes: ChangeSummary[];
  conflicts: string[];
  kept: string[];
  build: BuildResult | null;
  /** Null when the repository was there already. */
  provider: ProviderSummary | null;
  notes: string[];
  markdown: string;
}

/** How an upgrade has gone. */
export interface Course {
  outcome: UpgradeResult["outcome"];
  plan?: Plan;
  assessment?: Assessment;
  built?: BuildResult;
  notes?: string[];
}

export function resultOf(from: Outline, { outcome, plan, assessment, built, notes = [] }: Course): UpgradeResult {
  const { comparison, stacks = [], isRefused } = assessment ?? {};
  const { conflicts = [], kept = [] } = plan ?? {};
  const changes = summarize(plan?.draft.changes() ?? []);
  const to = plan?.state.outline ?? from;
  const report = {
    from: positionOf(from),
    to: positionOf(to),
    added: comparison?.added ?? null,
    breaking: comparison?.breaking ?? null,
    bump: comparison?.bump ?? null,
    bridgeChanges: bridgeChanges(from, to),
    stacks,
  };
  return {
    ok: !isRefused && conflicts.length === 0,
    outcome,
    changed: outcome === "applied" && (changes.length > 0 || (comparison?.bump ?? "patch") !== "patch"),
    ...report,
    changes,
    conflicts,
    kept,
    build: built ?? null,
    provider: plan ? summarizeProvider(plan) : null,
    notes: [...notes, ...(plan ? [...plan.notes, ...localUpstreamNote(plan)] : [])],
    markdown: reportMarkdown(report),
  };
}
