import { existsSync } from "node:fs";
import { join } from "node:path";
import { schemaPath } from "../manifest/manifest.js";
import { severityOf, type Finding } from "../schema/finding.js";
import { readPackageSchema, type PackageSchema } from "../schema/package-schema.js";
import { checkProgram } from "../schema/program.js";
import { isStackDocument, parseJson, readStackText } from "../schema/stack-file.js";
import { checkStack, type StackReport } from "../schema/stack.js";
import { MAX_YAML_BYTES } from "../schema/yaml-value.js";
import { InputError } from "../support/errors.js";
import { readText } from "../support/read-text.js";
import { readManifestFile, repositoryRoot, type RepositoryRequest } from "../repository/load.js";
import { withJob, type JobRequest } from "../support/job.js";

export interface ValidateRequest extends JobRequest, RepositoryRequest {
  files: string[];
  /** A Pulumi package schema. The default is the repository's. */
  schema?: string;
  /** Treat type findings as errors. */
  strict?: boolean;
}

type Checked =
  | { kind: "program"; file: string; findings: Finding[] }
  | { kind: "unreadable"; file: string; findings: Finding[]; error: string }
  | ({ kind: "stack" } & StackReport);

export type FileReport = { findings: (Finding & { severity: ReturnType<typeof severityOf> })[] } & Checked;

export interface ValidateResult {
  ok: boolean;
  strict: boolean;
  files: FileReport[];
}

function repositorySchema(request: RepositoryRequest): string {
  let root: string;
  try {
    root = repositoryRoot(request);
  } catch (error) {
    if (error instanceof InputError) throw new InputError(`${error.message}\nOr name a schema.json with --schema.`);
    throw error;
  }
  const path = join(root, schemaPath(readManifestFile(root).manifest().name));
  if (existsSync(path)) return path;
  throw new InputError(`${path} does not exist yet. Run "make schema", or name another with --schema.`);
}

function checkFile(schema: PackageSchema, file: string): Checked {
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

function fails(report: FileReport): boolean {
  if (report.kind === "unreadable" || (report.kind === "stack" && report.stranded.length > 0)) return true;
  return report.findings.some(({ severity }) => severity === "error");
}

/** Checks Pulumi YAML programs, stack config and exported stacks against the provider's schema. */
export function validate(request: ValidateRequest): Promise<ValidateResult> {
  return withJob(request, () => {
    const schema = readPackageSchema(request.schema ?? repositorySchema(request));
    const strict = request.strict === true || /^(1|true)$/i.test(process.env.PULUMI_ERROR_TYPE_CHECKER ?? "");
    const files = request.files.map((file) => {
      const report = checkFile(schema, file);
      const findings = report.findings.map((finding) => ({ ...finding, severity: severityOf(finding, strict) }));
      return { ...report, findings };
    });
    return Promise.resolve({ ok: !files.some(fails), strict, files });
  });
}
