import { existsSync } from "node:fs";
import { join } from "node:path";
import { schemaPath } from "../../manifest/manifest.js";
import { formatFindings, severityOf, type Finding } from "../../schema/finding.js";
import { readPackageSchema, type PackageSchema } from "../../schema/package-schema.js";
import { checkProgram } from "../../schema/program.js";
import { isStackDocument, parseJson, readStackText } from "../../schema/stack-file.js";
import { checkStack, formatStackReport, type StackReport } from "../../schema/stack.js";
import { MAX_YAML_BYTES } from "../../schema/yaml-value.js";
import { InputError } from "../../support/errors.js";
import { readText } from "../../support/read-text.js";
import { readManifestFile, repositoryRoot, type RepositoryOptions } from "../repository.js";
import { formatError, type Context, type Outcome } from "../run-command.js";

export interface ValidateOptions extends RepositoryOptions {
  schema?: string;
  strict?: boolean;
}

type FileReport =
  | { kind: "program"; file: string; findings: Finding[] }
  | { kind: "unreadable"; file: string; findings: []; error: string }
  | ({ kind: "stack" } & StackReport);

function repositorySchema(options: RepositoryOptions): string {
  let root: string;
  try {
    root = repositoryRoot(options);
  } catch (error) {
    if (error instanceof InputError) throw new InputError(`${error.message}\nOr name a schema.json with --schema.`);
    throw error;
  }
  const path = join(root, schemaPath(readManifestFile(root).manifest().name));
  if (existsSync(path)) return path;
  throw new InputError(`${path} does not exist yet. Run "make schema", or name another with --schema.`);
}

function checkFile(schema: PackageSchema, file: string): FileReport {
  try {
    const isYaml = /\.ya?ml$/i.test(file);
    const text = isYaml ? readText(file, MAX_YAML_BYTES) : readStackText(file);
    // A program may be JSON too, so the name alone does not tell it from a stack.
    const json = isYaml ? undefined : parseJson(text, file);
    if (isStackDocument(json)) return { kind: "stack", ...checkStack(schema, json, file) };
    return { kind: "program", file, findings: checkProgram(schema, text, file) };
  } catch (error) {
    if (error instanceof InputError) return { kind: "unreadable", file, findings: [], error: error.message };
    throw error;
  }
}

function linesOf(report: FileReport, strict: boolean): string[] {
  if (report.kind === "unreadable") return [];
  if (report.kind === "stack") return formatStackReport(report, strict);
  const { file, findings } = report;
  const summary = `${file}: ${findings.length || "no"} ${findings.length === 1 ? "finding" : "findings"}.`;
  return [...formatFindings(findings, strict), summary];
}

function exitCodeOf(reports: FileReport[], strict: boolean): Outcome["exitCode"] {
  if (reports.some(({ kind }) => kind === "unreadable")) return 2;
  const fails = (report: FileReport): boolean =>
    (report.kind === "stack" && report.stranded.length > 0) ||
    report.findings.some((finding) => severityOf(finding, strict) === "error");
  return reports.some(fails) ? 1 : 0;
}

export function validate(_context: Context, options: ValidateOptions, files: string[]): Promise<Outcome> {
  const schema = readPackageSchema(options.schema ?? repositorySchema(options));
  const strict = options.strict === true || /^(1|true)$/i.test(process.env.PULUMI_ERROR_TYPE_CHECKER ?? "");

  const reports: FileReport[] = [];
  for (const file of files) {
    const report = checkFile(schema, file);
    if (report.kind === "unreadable") process.stderr.write(formatError(report.error));
    reports.push(report);
  }
  const withSeverity = (finding: Finding): object => ({ ...finding, severity: severityOf(finding, strict) });
  return Promise.resolve({
    exitCode: exitCodeOf(reports, strict),
    data: { strict, files: reports.map((report) => ({ ...report, findings: report.findings.map(withSeverity) })) },
    lines: reports.flatMap((report) => linesOf(report, strict)),
  });
}
