import { compareSchemas, type Comparison } from "../../schema/compare.js";
import { parsePackageSchema, type PackageSchema } from "../../schema/package-schema.js";
import { parseJson, readStackText, resourcesOf } from "../../schema/stack-file.js";
import { checkStackFile, type StackReport } from "../../schema/stack.js";
import { InputError } from "../../support/errors.js";
import type { BuildRequest } from "../../repository/apply.js";
import type { JobRequest } from "../../support/job.js";
import type { RepositoryRequest } from "../../repository/load.js";
import type { UpstreamRequest } from "../../upstream/choice.js";
import { checkReportFile } from "../change-report.js";

export interface UpgradeRequest extends JobRequest, RepositoryRequest, UpstreamRequest, BuildRequest {
  /** A file to write the report to, as Markdown. */
  report?: string;
  /** Exported stacks to check against the new schema. */
  stack?: string[];
  failOnBreaking?: boolean;
}

/** What a new schema means for the provider's users. */
export interface Assessment {
  /** Absent when the repository had never been built. */
  comparison?: Comparison;
  stacks: StackReport[];
  /** A check that was asked for found something. */
  isRefused: boolean;
}

/** Finds what is wrong with the request now, and not after minutes of building. */
export function checkRequest({ skipBuild, failOnBreaking, stack = [], report }: UpgradeRequest): void {
  if (skipBuild && (failOnBreaking || stack.length > 0)) {
    throw new InputError("--fail-on-breaking and --stack need the new schema. Leave out --skip-build.");
  }
  for (const path of stack) resourcesOf(parseJson(readStackText(path), path), path);
  checkReportFile(report);
}

export function assess(beforeText: string | undefined, after: PackageSchema, request: UpgradeRequest): Assessment {
  const comparison = beforeText
    ? compareSchemas(parsePackageSchema(beforeText, "The earlier schema.json"), after)
    : undefined;
  const stacks = (request.stack ?? []).map((path) => checkStackFile(after, path));
  const breaks = request.failOnBreaking === true && comparison?.bump === "major";
  return { comparison, stacks, isRefused: breaks || stacks.some(({ stranded }) => stranded.length > 0) };
}
