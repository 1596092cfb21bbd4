import { join } from "node:path";
import fs from "fs-extra";
import { Job } from "../support/job.js";
import { builtFiles, CHECKSUMS, checksumOf, generatedIn, isBuildsOwn, STAMPS, listFolderOf } from "./built-files.js";
import { PAGES, withPartsOf } from "./built-parts.js";
import type { Change } from "./changes.js";
import { filesBelow, inside, modeOf, readBytes, remove, type Bytes } from "./disk.js";
import { writeJournaled } from "./journal.js";
import { hasMarkers, mergeThreeWays } from "./merge-text.js";

/** What a run has written, itself or through make, so that this and nothing else can go back. */
export class Writes {
  private readonly written = new Map<string, Change>();
  private readonly saved: string;

  constructor(
    job: Job,
    private readonly root: string,
    private readonly name: string,
  ) {
    this.saved = job.scratch("saved");
    for (const file of this.pluginFiles()) fs.copySync(inside(root, `bin/${file}`), join(this.saved, file));
  }

  /** The plugin in bin/, and the upstream's executable that it runs. */
  private pluginFiles(): string[] {
    const files = filesBelow(this.root, "bin").map((path) => path.slice("bin/".length));
    return files.filter((file) => file === `pulumi-resource-${this.name}` || /^terraform-provider-[^/]+$/.test(file));
  }

  add(changes: Change[]): void {
    for (const change of changes) {
      const first = this.written.get(change.path) ?? { ...change, mode: modeOf(this.root, change.path) };
      this.written.set(change.path, { ...first, after: change.after });
    }
  }

  /** Runs make, and adds what it wrote. The user may be editing files beside those at the same time. */
  async during(make: () => Promise<void>): Promise<void> {
    const read = (): Map<string, Bytes | undefined> =>
      new Map([...builtFiles(this.root, this.name), ...PAGES].map((path) => [path, readBytes(this.root, path)]));
    const before = read();
    try {
      await make();
    } finally {
      const after = read();
      const paths = [...new Set([...before.keys(), ...after.keys()])];
      const rewritten = paths.filter((path) => path.endsWith(`/${CHECKSUMS}`) && before.get(path) !== after.get(path));
      const lists = new Map(
        rewritten.map((path) => [listFolderOf(path), generatedIn(listFolderOf(path) ?? "", after.get(path))]),
      );
      const isMakes = ({ path, after: content }: Change): boolean => {
        const list = lists.get(listFolderOf(path));
        return (
          isBuildsOwn(path, content) ||
          (list !== undefined && list.get(path) === (content === undefined ? undefined : checksumOf(content)))
        );
      };
      const changes = paths
        .filter((path) => !PAGES.includes(path))
        .map((path) => ({ path, before: before.get(path), after: after.get(path) }));
      for (const path of PAGES) {
        const page = this.written.get(path)?.after ?? before.get(path);
        if (page !== undefined) this.add([{ path, before: page, after: withPartsOf(page, after.get(path)) }]);
      }
      this.add(changes.filter((change) => change.before !== change.after && isMakes(change)));
    }
  }

  /**
   * Takes back what is still as it was written, line by line in a file that was edited since. Returns the files
   * in which the two cannot be told apart, and which stay as they are.
   */
  async rollBack(command: string): Promise<string[]> {
    // The run's own job may be what was interrupted.
    const job = new Job();
    try {
      const reversed: Change[] = [];
      const stuck: string[] = [];
      for (const { path, before, after, mode } of this.written.values()) {
        const current = readBytes(this.root, path);
        if (current === before || (current === undefined && after !== undefined)) continue;
        let undone = before;
        if (current !== after) {
          const isText = current && before && after && !current.includes("\0");
          undone = isText ? await mergeThreeWays(job, path, { current, base: after, next: before }) : undefined;
          if (undone === undefined || hasMarkers(undone)) {
            stuck.push(path);
            continue;
          }
        }
        if (undone !== current) reversed.push({ path, before: current, after: undone, mode });
      }
      await writeJournaled(job, this.root, command, reversed);
      // Otherwise make would take what was built in between for current.
      for (const stamp of STAMPS) remove(this.root, stamp);
      for (const file of this.pluginFiles()) remove(this.root, `bin/${file}`);
      for (const file of fs.readdirSync(this.saved)) fs.copySync(join(this.saved, file), join(this.root, "bin", file));
      return stuck;
    } finally {
      await job.close();
    }
  }
}
