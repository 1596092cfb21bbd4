import { existsSync, readdirSync } from "node:fs";
import { join, posix } from "node:path";
import { readGoMod, type GoModFile } from "../build/go.js";
import { InputError, Undecided } from "../support/errors.js";
import type { Job } from "../support/job.js";

const DEEPEST_MODULE = 3;
const SKIPPED = /^([._].*|vendor|testdata|node_modules|examples?|tools)$/;
const TERRAFORM_LIBRARY = /^github\.com\/hashicorp\/terraform(-plugin-(sdk|framework|go|mux)(\/v2)?)?$/;

export interface FoundModule {
  /** Relative to the source, `.` for its root. */
  subdirectory: string;
  goMod: GoModFile;
}

function moduleFolders(root: string, folder: string, depth: number): string[] {
  const own = existsSync(join(root, folder, "go.mod")) ? [folder] : [];
  if (depth === 0) return own;
  const below = readdirSync(join(root, folder), { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && !SKIPPED.test(entry.name))
    .flatMap((entry) => moduleFolders(root, posix.join(folder, entry.name), depth - 1));
  return [...own, ...below];
}

export function usesTerraform({ goMod }: Pick<FoundModule, "goMod">): boolean {
  return (goMod.Require ?? []).some(({ Path }) => TERRAFORM_LIBRARY.test(Path));
}

/** The Go module that holds the provider: the one chosen, the root, or the only one that uses Terraform's libraries. */
export async function findModule(job: Job, root: string, label: string, chosen?: string): Promise<FoundModule> {
  const read = async (subdirectory: string): Promise<FoundModule> => ({
    subdirectory,
    goMod: await readGoMod(job, join(root, subdirectory, "go.mod")),
  });
  const atRoot = chosen === undefined && existsSync(join(root, "go.mod")) ? await read(".") : undefined;
  if (atRoot && usesTerraform(atRoot)) return atRoot;

  if (chosen !== undefined) {
    const folder = posix.join(".", chosen, ".").replace(/\/$/, "");
    if (!folder.startsWith("..") && existsSync(join(root, folder, "go.mod"))) return read(folder);
    throw new InputError(`${label} has no go.mod in ${chosen}. Check --upstream-subdirectory.`);
  }
  const providers: FoundModule[] = [];
  for (const folder of moduleFolders(root, ".", DEEPEST_MODULE))
    providers.push(...[await read(folder)].filter(usesTerraform));
  if (providers.length > 1) {
    const folders = providers.map(({ subdirectory }) => subdirectory);
    throw new Undecided(`${label} holds several Go modules that could be the provider.`, "subdirectory", folders);
  }
  const found = providers[0] ?? atRoot;
  if (found) return found;
  throw new InputError(
    `${label} is not a Terraform provider: it has no go.mod that uses Terraform's plugin libraries. ` +
      "Give the provider's Go source to --upstream.",
  );
}
