import { checkProperties } from "./check-value.js";
import { checkSettings } from "./config.js";
import { formatFindings, type Finding, type Problem } from "./finding.js";
import { providerToken, successors, type PackageSchema } from "./package-schema.js";
import { parseJson, readStackText, resourcesOf, type StoredResource } from "./stack-file.js";
import { storedValue } from "./stored-value.js";
import { entriesOf, withSecrets } from "./value.js";

export interface LiveResource {
  urn: string;
  type: string;
}

export interface StackReport {
  file: string;
  /** How many of the stack's resources this provider manages. */
  checked: number;
  /** Their type is gone, and no resource has it as an alias. */
  stranded: LiveResource[];
  /** Their type is gone, but `newType` has it as an alias. */
  aliased: (LiveResource & { newType: string })[];
  /** Stored inputs that no longer fit. */
  findings: Finding[];
}

/** No provider stands behind a component, and a resource that was only read with `get` is never changed or deleted. */
function isManagedBy({ name }: PackageSchema, { type, custom, external }: StoredResource): boolean {
  return type.startsWith(`${name}:`) && custom !== false && external !== true;
}

export function checkStack(schema: PackageSchema, json: unknown, file: string): StackReport {
  const report: StackReport = { file, checked: 0, stranded: [], aliased: [], findings: [] };
  const successorOf = successors(schema);

  for (const stored of resourcesOf(json, file)) {
    const { urn, type } = stored;
    const isProvider = type === providerToken(schema);
    if (!isProvider && !isManagedBy(schema, stored)) continue;
    const written = storedValue({ ...stored.defaults, ...stored.inputs }, `${file}: ${urn}`);
    const inputs = withSecrets(written, stored.additionalSecretOutputs ?? []);

    let problems: Problem[] = [];
    if (isProvider) problems = checkSettings(schema, entriesOf(inputs), file);
    else {
      report.checked++;
      const newType = schema.resources.has(type) ? type : (successorOf.get(type) ?? type);
      const resource = schema.resources.get(newType);
      if (newType !== type) report.aliased.push({ urn, type, newType });
      if (resource) problems = checkProperties(schema, inputs, resource.inputs, "bridge");
      else report.stranded.push({ urn, type });
    }
    for (const problem of problems) report.findings.push({ file, subject: urn, ...problem });
  }
  return report;
}

/** Checks the output of `pulumi stack export`, or a checkpoint of a local backend. */
export function checkStackFile(schema: PackageSchema, path: string): StackReport {
  return checkStack(schema, parseJson(readStackText(path), path), path);
}

const STRANDED_ADVICE =
  "Before moving to this schema, delete each stranded resource with the old provider, " +
  'or leave it running with "pulumi state delete".';

export function formatStackReport(report: StackReport, strict = false): string[] {
  const { file, checked, stranded, aliased, findings } = report;
  const unfit = new Set(findings.map(({ subject }) => subject)).size;
  return [
    ...stranded.map(({ urn, type }) => `${file}: error: ${urn} is stranded: ${type} is gone and has no alias.`),
    ...aliased.map(({ urn, newType }) => `${file}: note: ${urn} is saved by an alias: it becomes ${newType}.`),
    ...formatFindings(findings, strict),
    `${file}: ${checked} ${checked === 1 ? "resource" : "resources"} of this provider: ${stranded.length} stranded, ` +
      `${aliased.length} saved by an alias, ${unfit} with inputs that no longer fit.`,
    ...(stranded.length > 0 ? [STRANDED_ADVICE] : []),
  ];
}
