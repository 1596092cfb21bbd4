import type { BuildResult } from "../build/build-repository.js";
import type { ProviderSummary } from "../operations/provider-summary.js";
import type { ChangeSummary } from "../repository/changes.js";

const MOST_NOTICES = 12;
const MOST_CANDIDATES = 5;

/** A heading with its items below it, or nothing when there are none. --json has the whole list. */
export function section(heading: string, items: string[], most = Infinity): string[] {
  const rest = items.length > most ? [`and ${items.length - most} more (--json lists all)`] : [];
  return items.length === 0 ? [] : ["", heading, ...[...items.slice(0, most), ...rest].map((item) => `  ${item}`)];
}

export function changeLines(changes: ChangeSummary[]): string[] {
  const isCounted = ({ path, action }: ChangeSummary): boolean => path.startsWith("sdk/") && action === "remove";
  const counted = changes.filter(isCounted).length;
  return [
    ...changes.filter((change) => !isCounted(change)).map(({ path, action }) => `  ${action.padEnd(6)}  ${path}`),
    ...(counted > 0 ? [`  remove  ${counted} generated files in sdk/`] : []),
  ];
}

export function mergeLines({ conflicts, kept = [] }: { conflicts: string[]; kept?: string[] }, next: string): string[] {
  return [
    ...section("No longer generated, but kept because they hold your work:", kept),
    ...section(`Your edits conflict with the new content. Resolve the markers in these, then run ${next}:`, conflicts),
  ];
}

export function buildLines(result: BuildResult | null | undefined): string[] {
  if (!result) return ["Nothing was built, because of --skip-build. Run make to build."];
  return [
    `  Schema  ${result.schema}`,
    `  Plugin  ${result.plugin}`,
    ...result.sdks.map(
      ({ language, reason }) =>
        `  SDK     sdk/${language}, ${reason ? `generated but not compiled: ${reason}` : "compiled"}`,
    ),
  ];
}

export function documentNoticeLines(notices: string[]): string[] {
  return section("These parts of documents have no exact type in the SDKs:", notices, MOST_NOTICES);
}

/** What a maintainer should know that the provider does not do. */
export function caveatLines(summary: ProviderSummary): string[] {
  return [
    ...section(
      "The bridge cannot carry these, so they are left out:",
      summary.unsupported.map(({ kind, name, reason }) => `${kind} ${name}${reason ? `: ${reason}` : ""}`),
    ),
    ...section(
      "These have a placeholder for an ID. To give them one, set resources.NAME.id in bridge.yaml:",
      summary.placeholderIds,
    ),
    ...section("The id of these is sensitive upstream, and Pulumi cannot keep it secret:", summary.exposedIds),
    ...documentNoticeLines(summary.documentNotices),
    ...section(
      "These strings seem to hold documents. To accept objects too, set document.format on them in bridge.yaml:",
      summary.documentCandidates.map(({ field, format }) => `${field} (${format})`),
      MOST_CANDIDATES,
    ),
  ];
}
