import { upgrade } from "../../operations/upgrade.js";
import type { UpgradeRequest } from "../../operations/upgrade/assess.js";
import { reportLines } from "../../operations/upgrade/report.js";
import type { UpgradeResult } from "../../operations/upgrade/result.js";
import { formatStackReport } from "../../schema/stack.js";
import { buildLines, caveatLines, changeLines, mergeLines, section } from "../lines.js";
import type { Outcome } from "../run-command.js";

function linesOf(result: UpgradeResult): string[] {
  const { outcome, to, provider } = result;
  const [files, notes] = [changeLines(result.changes), section("Notes:", result.notes)];
  if (!provider) {
    const stacks = result.stacks.flatMap((stack) => formatStackReport(stack));
    return [`Already at ${to.source} ${to.version}, with the bridge ${to.bridgeVersion}.`, ...stacks, ...notes];
  }
  const report = reportLines(result);
  if (outcome === "refused") return [...report, "", "The upgrade was refused for what breaks.", ...notes];
  const merged = [...notes, ...mergeLines(result, "upgrade")];
  if (outcome === "planned") return [...report, "", "Would change:", ...files, ...merged, "", "Nothing was written."];
  return [
    ...report,
    ...(files.length > 0 ? ["", "Changed:", ...files] : []),
    ...(result.ok ? ["", ...buildLines(result.build)] : []),
    ...caveatLines(provider),
    ...merged,
  ];
}

export async function run(request: UpgradeRequest): Promise<Outcome> {
  const result = await upgrade(request);
  return { result, lines: request.report === "-" ? [result.markdown.trimEnd()] : linesOf(result) };
}
