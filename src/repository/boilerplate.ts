import { existsSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../support/errors.js";
import { gitIn } from "../support/git.js";
import type { Job } from "../support/job.js";
import { hasState } from "./load.js";

/** What belongs to the boilerplate's sample provider, its set-up script, and the CI of Pulumi's own organisation. */
const REPLACED = [
  ...["provider", "sdk", "examples", "scripts", ".github", ".config"],
  ...["Makefile", "README.md", "CONTRIBUTING.md", "SETUP.md", "setup.sh", "LICENSE", "COPYRIGHT"],
  ...[".ci-mgmt.yaml", ".upgrade-config.yml", ".pulumi-java-gen.version", ".golangci.yml", ".goreleaser.yml"],
  ...[".goreleaser.prerelease.yml", ".gitattributes", ".gitignore"],
];

/** Whether a folder is a copy of pulumi/pulumi-tf-provider-boilerplate that has not been set up. */
export function isBoilerplate(root: string): boolean {
  const marks = ["provider/cmd/pulumi-tfgen-xyz", "provider/cmd/pulumi-resource-xyz", "provider/resources.go"];
  return !hasState(root) && marks.every((path) => existsSync(join(root, path)));
}

/** The boilerplate's files that ours take the place of. Refuses unless git can bring every one of them back. */
export async function boilerplateFiles(job: Job, root: string): Promise<string[]> {
  if (!existsSync(join(root, ".git"))) {
    throw new InputError(
      `${root} is a copy of the boilerplate, but not a git clone. Commit it, so that nothing is lost.`,
    );
  }
  const git = await gitIn(job, root);
  const [changed] = (await git.status()).files;
  if (changed) {
    throw new InputError(`${root} has work that is not committed, such as ${changed.path}. Commit it or move it away.`);
  }
  return (await git.raw(["ls-files", "-z", "--", ...REPLACED])).split("\0").filter(Boolean);
}
