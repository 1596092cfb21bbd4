import { adopt, type AdoptRequest } from "../../operations/adopt.js";
import { changeLines, section } from "../lines.js";
import type { Outcome } from "../run-command.js";

export async function run(request: AdoptRequest): Promise<Outcome> {
  const result = await adopt(request);
  if ("resumed" in result) return { result, lines: result.notes };
  const breaking = (result.breaking ?? []).map(({ message }) => message);
  const lines = [
    `${result.dryRun ? "Would adopt" : "Adopted"} ${result.name}:`,
    ...changeLines(result.changes),
    ...section("Left alone:", [result.leftAlone.join(", ")]),
    ...section("The next build would break these for your users:", breaking),
    ...section("Notes:", result.notes),
  ];
  return { result, lines };
}
