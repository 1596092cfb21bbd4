import { writeFileSync } from "node:fs";
import { join } from "node:path";
import semver from "semver";
import { schemaPath } from "../manifest/manifest.js";
import { readManifestFile, repositoryRoot, type RepositoryRequest } from "../repository/load.js";
import { compareSchemas, type Comparison } from "../schema/compare.js";
import { parsePackageSchema, readPackageSchema, type PackageSchema } from "../schema/package-schema.js";
import { InputError } from "../support/errors.js";
import { askGit } from "../support/git.js";
import { withJob, type Job, type JobRequest } from "../support/job.js";
import { changeSections, checkReportFile, sectionsInMarkdown } from "./change-report.js";

export interface CompareRequest extends JobRequest, RepositoryRequest {
  /** A tag, branch or commit. The default is the last release that leads to HEAD. */
  since?: string;
  /** The version that is about to be released. The result is not ok when it is too small for the changes. */
  release?: string;
  /** A file for the Markdown. */
  report?: string;
}

export interface CompareResult extends Comparison {
  ok: boolean;
  /** Null before the first release. */
  since: string | null;
  /** The smallest version that may follow, when `since` is one. */
  smallestRelease: string | null;
  verdict: string;
  markdown: string;
}

const SCHEMA_FILE = /^provider\/cmd\/pulumi-resource-[^/]+\/schema\.json$/;

/** A prerelease promises nothing, so it is passed over. So is the tag of the release that is being checked. */
async function lastRelease(job: Job, root: string, release?: string): Promise<string | undefined> {
  if ((await askGit(job, root, "rev-parse", "--is-shallow-repository")) === "true") {
    throw new InputError("This clone is shallow, so it may lack the last release. Run git fetch --unshallow --tags.");
  }
  const tags = (await askGit(job, root, "tag", "--merged", "HEAD", "--list", "v*"))?.split("\n") ?? [];
  const released = tags.filter(
    (tag) => semver.valid(tag) && !semver.prerelease(tag) && !(release && semver.eq(tag, release)),
  );
  return semver.rsort(released)[0];
}

/** The provider may have had another name then. */
async function schemaAt(job: Job, root: string, ref: string): Promise<PackageSchema> {
  const commit = await askGit(job, root, "rev-parse", "--quiet", "--verify", "--end-of-options", `${ref}^{commit}`);
  if (!commit) throw new InputError(`git has no tag, branch or commit "${ref}" here. Fetch it, or check --since.`);
  const files = (await askGit(job, root, "ls-tree", "-r", "--name-only", commit, "provider/cmd"))?.split("\n") ?? [];
  const path = files.find((file) => SCHEMA_FILE.test(file));
  const text = path && (await askGit(job, root, "show", `${commit}:./${path}`));
  if (!text) throw new InputError(`${ref} has no schema.json. Name a later commit with --since.`);
  return parsePackageSchema(text, `${ref}:${path}`);
}

/** Below 1.0.0, each kind of change takes one step less. */
function smallestAfter(version: string, bump: Comparison["bump"]): string | null {
  const steps = semver.major(version) === 0 ? ({ major: "minor", minor: "patch", patch: "patch" } as const) : undefined;
  return semver.inc(version, steps?.[bump] ?? bump);
}

function checkRequest({ release, report }: CompareRequest): void {
  if (release !== undefined && !semver.valid(release)) {
    throw new InputError(`--release must be a version such as 1.2.0, and is ${JSON.stringify(release)}.`);
  }
  checkReportFile(report);
}

/** Says what has changed for a provider's users since its last release, and which version that calls for. */
export function compare(request: CompareRequest = {}): Promise<CompareResult> {
  return withJob(request, async (job) => {
    checkRequest(request);
    const { release, report } = request;
    const root = repositoryRoot(request);
    const current = readPackageSchema(join(root, schemaPath(readManifestFile(root).manifest().name)));
    const since = request.since ?? (await lastRelease(job, root, release));
    const comparison = compareSchemas(since === undefined ? current : await schemaAt(job, root, since), current);

    const smallestRelease = since !== undefined && semver.valid(since) ? smallestAfter(since, comparison.bump) : null;
    if (release !== undefined && since !== undefined && smallestRelease === null) {
      throw new InputError(
        `--release needs a version to compare with, and ${since} is none. Give --since a release's tag.`,
      );
    }
    const ok = !release || !smallestRelease || semver.gte(semver.coerce(release) ?? release, smallestRelease);
    const needed = smallestRelease ? `at least ${smallestRelease}` : `a ${comparison.bump} release`;
    const verdict =
      since === undefined
        ? "There is no earlier release to compare with."
        : `${ok ? "" : `${release} is too small. `}The changes since ${since} call for ${needed}.`;
    const markdown = `${["## Changes for users", ...sectionsInMarkdown(verdict, changeSections(comparison))].join("\n\n")}\n`;
    if (report !== undefined && report !== "-") writeFileSync(report, markdown);
    return { ok, since: since ?? null, ...comparison, smallestRelease, verdict, markdown };
  });
}
