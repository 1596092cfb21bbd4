import { regenerate, type RegenerateRequest, type RegenerateResult } from "../../operations/regenerate.js";
import { TOOL_NAME } from "../../support/assets.js";
import { buildLines, changeLines, documentNoticeLines, mergeLines, section } from "../lines.js";
import type { Outcome } from "../run-command.js";

function verdict({ diff, changes, conflicts, journalPending }: RegenerateResult): string[] {
  if (journalPending) return [...(diff ? [diff] : []), "A run was cut short."];
  if (diff) return [diff, `Run ${TOOL_NAME} regenerate to apply this.`];
  if (changes.length > 0) return ["Regenerated:", ...changeLines(changes)];
  return conflicts.length > 0 ? [] : ["Up to date."];
}

export async function run(request: RegenerateRequest): Promise<Outcome> {
  const result = await regenerate(request);
  const lines = [
    ...verdict(result),
    ...(result.build || (result.ok && result.buildPending) ? ["", ...buildLines(result.build)] : []),
    ...section("This breaks, for the provider's users:", result.breaking?.map(({ message }) => message) ?? []),
    ...documentNoticeLines(result.documentNotices),
    ...section("Notes:", result.notes),
    ...mergeLines(result, "regenerate"),
  ];
  return { result, lines };
}
