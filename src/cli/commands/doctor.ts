import { existsSync } from "node:fs";
import { join } from "node:path";
import { checkTools } from "../../build/tools.js";
import { MANIFEST_FILE } from "../../manifest/manifest-file.js";
import { LANGUAGES, type Language } from "../../manifest/manifest.js";
import { readLanguageList } from "../../manifest/spellings.js";
import { readManifestFile, repositoryRoot, type RepositoryOptions } from "../repository.js";
import type { Context, Outcome } from "../run-command.js";

interface DoctorOptions extends RepositoryOptions {
  languages?: string;
}

function languagesOf(options: DoctorOptions): readonly Language[] {
  if (options.languages !== undefined) return readLanguageList(options.languages);
  const isInRepository = options.directory !== undefined || existsSync(join(".", MANIFEST_FILE));
  return isInRepository ? readManifestFile(repositoryRoot(options)).manifest().languages : LANGUAGES;
}

export async function doctor({ job }: Context, options: DoctorOptions): Promise<Outcome> {
  const tools = await checkTools(job, languagesOf(options));
  const isReady = tools.every(({ required, problem }) => !required || !problem);
  const lines = tools.map(({ name, version = "", required, neededFor, problem }) => {
    if (!problem) return `ok        ${name} ${version}`;
    return required ? `missing   ${problem}` : `optional  ${problem} Only needed for ${neededFor}.`;
  });
  return {
    exitCode: isReady ? 0 : 1,
    data: { tools },
    lines: [...lines, "", isReady ? "Ready to build a provider." : "Install what is missing, then run doctor again."],
  };
}
