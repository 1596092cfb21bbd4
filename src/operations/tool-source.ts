import { existsSync } from "node:fs";
import { join } from "node:path";
import fs from "fs-extra";
import { manifestSchema } from "../manifest/manifest.js";
import { assetPath, TOOL_NAME } from "../support/assets.js";
import { askGit } from "../support/git.js";
import type { Job } from "../support/job.js";
import { parseRemote } from "../support/remote.js";

export const NO_TOOL =
  "CI cannot get the tool from where you have it, so the workflows skip the steps that need it. Set tool in " +
  "bridge.yaml to its npm version, to git+https://URL#COMMIT, or to https://TARBALL#sha512-HASH, and run regenerate.";

interface Installed {
  version?: string;
  resolved?: string;
  integrity?: string;
}

function gitSource(url: string, commit: string | undefined): string | undefined {
  const remote = parseRemote(url);
  return remote && `git+https://${remote.host}/${remote.path}.git#${commit}`;
}

/** npm notes, beside the packages that it installs, where each came from. */
function installedSource(folder: string): string | undefined {
  const record = join(folder, "../.package-lock.json");
  if (!existsSync(record)) return undefined;
  const { packages } = fs.readJsonSync(record) as { packages?: Partial<Record<string, Installed>> };
  const { version, resolved = "", integrity } = packages?.[`node_modules/${TOOL_NAME}`] ?? {};
  const [url = "", commit] = resolved.replace(/^git\+/, "").split("#");
  if (resolved.startsWith("git")) return gitSource(url, commit);
  return resolved.endsWith(`/-/${TOOL_NAME}-${version}.tgz`) ? `${version}#${integrity}` : `${resolved}#${integrity}`;
}

/** A clone is the tool that CI would get only if it is unchanged, and its commit has been pushed. */
async function clonedSource(job: Job, folder: string): Promise<string | undefined> {
  const git = (...args: string[]): Promise<string | undefined> => askGit(job, folder, ...args);
  const url = await git("remote", "get-url", "origin");
  if (!url || /^[./]|^file:/.test(url) || (await git("status", "--porcelain"))) return undefined;
  const isPushed = await git("branch", "--remotes", "--list", "origin/*", "--contains", "HEAD");
  return isPushed && gitSource(url, await git("rev-parse", "HEAD"));
}

/** Where CI can get the very tool that is running, as `tool` in bridge.yaml spells it. */
export async function toolSource(job: Job, folder = assetPath()): Promise<string | undefined> {
  const source = existsSync(join(folder, ".git")) ? await clonedSource(job, folder) : installedSource(folder);
  return manifestSchema.shape.tool.safeParse(source).data;
}
