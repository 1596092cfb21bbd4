import { existsSync } from "node:fs";
import { checkTools, type ToolStatus } from "../build/tools.js";
import { MANIFEST_FILE } from "../manifest/manifest-file.js";
import { LANGUAGES, type Language } from "../manifest/manifest.js";
import { readLanguageList } from "../manifest/spellings.js";
import { readManifestFile, repositoryRoot, type RepositoryRequest } from "../repository/load.js";
import { withJob, type JobRequest } from "../support/job.js";
import { releaseReadiness, type ReleaseReadiness } from "./release-readiness.js";

export interface DoctorRequest extends JobRequest, RepositoryRequest {
  /** The default is the repository's, or all. */
  languages?: string | string[];
  /** Also say what the first release still needs. */
  release?: boolean;
}

export interface DoctorResult {
  ok: boolean;
  tools: ToolStatus[];
  release?: ReleaseReadiness;
}

function languagesOf(request: DoctorRequest): readonly Language[] {
  if (request.languages !== undefined) return readLanguageList(String(request.languages));
  const isInRepository = request.directory !== undefined || existsSync(MANIFEST_FILE);
  return isInRepository ? readManifestFile(repositoryRoot(request)).manifest().languages : LANGUAGES;
}

/** Says which tools are needed, and which are missing. */
export function doctor(request: DoctorRequest = {}): Promise<DoctorResult> {
  return withJob(request, async (job) => {
    const tools = await checkTools(job, languagesOf(request));
    const ok = tools.every(({ required, problem }) => !required || !problem);
    if (!request.release) return { ok, tools };
    const release = await releaseReadiness(job, repositoryRoot(request));
    return { ok: ok && release.problems.length === 0, tools, release };
  });
}
