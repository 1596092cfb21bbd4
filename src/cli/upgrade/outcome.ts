import { writeFileSync } from "node:fs";
import type { BuildResult } from "../../build/build-repository.js";
import type { Outline } from "../../manifest/outline.js";
import { formatStackReport } from "../../schema/stack.js";
import { buildLines } from "../building.js";
import { changeLines, mergeLines, summarize } from "../changes.js";
import { caveatLines, localUpstreamNote, section, summarizeProvider } from "../provider-summary.js";
import type { Outcome } from "../run-command.js";
import type { Assessment, UpgradeOptions } from "./assess.js";
import type { Drafted } from "./draft.js";
import { positionOf, reportLines, reportMarkdown } from "./report.js";

export interface Upgraded {
  from: Outline;
  /** Absent when the repository was at its destination already. */
  drafted?: Drafted;
  assessment?: Assessment;
  built?: BuildResult;
  /** Whether the draft is now on disk. */
  applied: boolean;
}

function closingLines({ drafted, assessment, built, applied }: Upgraded): string[] {
  if (!drafted) return [];
  const { manifest, draft, generation, notes } = drafted;
  const { outline } = generation.state;
  const files = changeLines(summarize(draft.changes()));
  if (assessment?.isRefused) return ["", "The upgrade was refused for what breaks, and the repository is as it was."];
  if (!applied) return ["", "Would change:", ...files, "", "Nothing was written."];
  return [
    ...(files.length > 0 ? ["", "Changed:", ...files] : []),
    ...(generation.conflicts.length > 0 ? [] : ["", ...buildLines(built)]),
    ...caveatLines(summarizeProvider(manifest, outline, generation.mapping)),
    ...section("Notes:", [...notes, ...localUpstreamNote(manifest, outline)], Infinity),
    ...mergeLines(generation, "upgrade"),
  ];
}

export function upgradeOutcome(upgraded: Upgraded, options: UpgradeOptions): Outcome {
  const { drafted, assessment, applied } = upgraded;
  const { comparison, stacks = [] } = assessment ?? {};
  const { conflicts = [], kept = [] } = drafted?.generation ?? {};
  const [from, to] = [positionOf(upgraded.from), positionOf(drafted?.generation.state.outline ?? upgraded.from)];
  const report = {
    from,
    to,
    comparison,
    stacks: stacks.map((stack) => ({ file: stack.file, lines: formatStackReport(stack) })),
  };

  const changes = summarize(drafted?.draft.changes() ?? []);
  const upToDate = `Already at ${to.source} ${to.version}, with the bridge ${to.bridgeVersion}.`;
  const markdown = reportMarkdown(report);
  if (options.report !== undefined && options.report !== "-") writeFileSync(options.report, markdown);
  const text = drafted
    ? [...reportLines(report), ...closingLines(upgraded)]
    : [upToDate, ...report.stacks.flatMap(({ lines }) => lines)];
  return {
    exitCode: assessment?.isRefused || conflicts.length > 0 ? 1 : 0,
    data: {
      changed: applied && (changes.length > 0 || (comparison !== undefined && comparison.bump !== "patch")),
      from,
      to,
      added: comparison?.added ?? null,
      breaking: comparison?.breaking ?? null,
      bump: comparison?.bump ?? null,
      stacks,
      changes,
      conflicts,
      kept,
      build: upgraded.built ?? null,
      markdown,
    },
    lines: options.report === "-" ? [markdown.trimEnd()] : text,
  };
}
