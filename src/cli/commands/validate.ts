import { validate, type FileReport, type ValidateRequest } from "../../operations/validate.js";
import { formatFindings } from "../../schema/finding.js";
import { formatStackReport } from "../../schema/stack.js";
import { formatError, type Invocation, type Outcome } from "../run-command.js";

function linesOf(report: FileReport, strict: boolean): string[] {
  if (report.kind === "unreadable") return [];
  if (report.kind === "stack") return formatStackReport(report, strict);
  const { file, findings } = report;
  const summary = `${file}: ${findings.length || "no"} ${findings.length === 1 ? "finding" : "findings"}.`;
  return [...formatFindings(findings, strict), summary];
}

export async function run(request: ValidateRequest, { operands }: Invocation): Promise<Outcome> {
  const result = await validate({ ...request, files: operands });
  const unreadable = result.files.filter((report) => report.kind === "unreadable");
  for (const { error } of unreadable) process.stderr.write(formatError(error));
  const lines = result.files.flatMap((report) => linesOf(report, result.strict));
  return { result, lines, exitCode: unreadable.length > 0 ? 2 : undefined };
}
