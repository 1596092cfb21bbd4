import type { Job } from "../support/job.js";
import { tryGo } from "./go.js";

/** A build that compiles fewer is over before counting the rest would be. */
const WORTH_COUNTING = 40;
const IMPORT_PATH = /^[\w.~/-]+$/;

/**
 * Takes the lines of `go build -v`, which names each package that it compiles, and reports how far it is.
 * `packages` are what is being built in `cwd`.
 */
export function compileProgress(
  job: Job,
  packages: string[],
  options: { cwd: string; env?: Record<string, string> },
): (line: string) => void {
  const compiled = new Set<string>();
  let [start, total] = [0, 0];
  const count = async (): Promise<void> => {
    const list = ["list", "-e", "-deps", "-f", "{{if .Stale}}{{.ImportPath}}{{end}}", ...packages];
    const { ok, stdout } = await tryGo(job, list, { ...options, quiet: true });
    if (ok) total = new Set([...compiled, ...stdout.split("\n").filter(Boolean)]).size;
  };
  return (line) => {
    if (!IMPORT_PATH.test(line) || compiled.has(line)) return;
    const done = compiled.add(line).size;
    if (done === 1) start = performance.now();
    // Only a stopped job makes this fail, and the build reports that.
    if (done === WORTH_COUNTING) count().catch(() => {});
    if (done > total) return;
    const secondsLeft = Math.round(((performance.now() - start) / 1000 / done) * (total - done));
    job.notify({ type: "packages", done, total, secondsLeft });
  };
}
