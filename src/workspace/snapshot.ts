import { copyFileSync, existsSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { schemaPath } from "../manifest/manifest.js";
import type { Job } from "../support/job.js";
import { filesBelow, inside, readBytes } from "./disk.js";
import { GO_MODULE_FILES, sdkSources } from "./sdk-files.js";
import type { Change, Workspace } from "./workspace.js";

/** Remembers all that some changes and a build will touch. Returns the function that puts it back. */
export function snapshot(job: Job, workspace: Workspace, name: string, changes: Change[]): () => void {
  const { root } = workspace;
  const touched = (): string[] => [
    ...changes.map(({ path }) => path),
    ...GO_MODULE_FILES,
    ...filesBelow(root, dirname(schemaPath(name))),
    ...sdkSources(root),
  ];
  const saved = new Map(touched().map((path) => [path, readBytes(root, path)]));
  const plugin = inside(root, `bin/pulumi-resource-${name}`);
  const savedPlugin = join(job.scratch("snapshot"), "plugin");
  if (existsSync(plugin)) copyFileSync(plugin, savedPlugin);

  return () => {
    const paths = [...new Set([...saved.keys(), ...touched()])];
    const reversed = paths.map((path) => ({ path, before: readBytes(root, path), after: saved.get(path) }));
    workspace.apply(reversed.filter(({ before, after }) => before !== after));
    // Otherwise make would take what was built in between for current.
    workspace.removeBuilt(".make/schema");
    rmSync(plugin, { force: true });
    if (existsSync(savedPlugin)) copyFileSync(savedPlugin, plugin);
  };
}
