import { changeSections, sectionsInText } from "../../operations/change-report.js";
import { compare, type CompareRequest } from "../../operations/compare.js";
import type { Outcome } from "../run-command.js";

export async function run(request: CompareRequest): Promise<Outcome> {
  const result = await compare(request);
  const text = [result.verdict, ...sectionsInText(changeSections(result))];
  return { result, lines: request.report === "-" ? [result.markdown.trimEnd()] : text };
}
