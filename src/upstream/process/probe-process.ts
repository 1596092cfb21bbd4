import { existsSync } from "node:fs";
import { join } from "node:path";
import { causeOf, stepFailure } from "../../build/failures.js";
import type { Preparation } from "../../manifest/outline.js";
import type { Job } from "../../support/job.js";
import { MEGABYTE, readText } from "../../support/read-text.js";
import type { Bridge } from "../bridge.js";
import { folderReplacements } from "../linked/replacements.js";
import type { Located, Probed } from "../located.js";
import type { Pin } from "../pin.js";
import { prepare } from "../prepare.js";
import { Probe } from "../probe.js";

/** The flags that stamp the version into the executable, as the upstream's own release does. */
function versionFlags({ dir, root }: Pin, release: string): string {
  const files = [dir, root].flatMap((folder) =>
    ["yml", "yaml"].map((extension) => join(folder, `.goreleaser.${extension}`)),
  );
  const config = files.filter(existsSync).map((file) => readText(file, MEGABYTE))[0] ?? "";
  const stamps = [...config.matchAll(/-X[ =]['"]?([\w./-]+)=['"]?(v?)\{\{\s*\.(Version|Tag)\s*\}\}/g)].map(
    ([, variable, prefix, field]) => `-X ${variable}=${field === "Tag" ? "v" : prefix}${release}`,
  );
  return [...new Set(stamps.length > 0 ? stamps : [`-X main.version=${release}`])].join(" ");
}

/** Builds the upstream with its own go.mod. Returns the executable, and how make can build it again. */
async function buildFromSource(
  job: Job,
  located: Located,
  pin: Pin,
  executable: string,
): Promise<{ path: string; preparation: Preparation }> {
  const replace = await folderReplacements(job, pin);
  const plain = {
    ...located.preparation,
    executable,
    ldflags: versionFlags(pin, located.facts.release),
    replace: replace.length > 0 ? replace : undefined,
  };
  const source = { module: undefined, patches: undefined, folder: pin.root };
  let failure: Error | undefined;
  for (const preparation of [plain, { ...plain, cgo: true }]) {
    const result = await prepare(job, { ...preparation, ...source }, ["executable", "."], pin.remote?.env);
    if (result.ok) return { path: join(result.folder, executable), preparation };
    failure ??= stepFailure(`Building ${located.facts.module} with its own go.mod`, result);
    if (causeOf(result.output)) break;
  }
  throw failure as Error;
}

/** Runs the upstream's own executable, and asks it for its schema. */
export async function probeProcess(job: Job, located: Located, bridge: Bridge): Promise<Probed> {
  const executable = `terraform-provider-${located.facts.terraformName.replace(/[^\w-]/g, "-")}`;
  const { path, preparation } = located.pin
    ? await buildFromSource(job, located, located.pin, executable)
    : { path: located.executable, preparation: { ...located.preparation, executable } };

  const facts = { ...located.facts, bridge: bridge.facts, shims: [], replacements: bridge.sdkFork, preparation };
  const probe = new Probe(job, facts);
  const compiled = await probe.compile(bridge.seed);
  if (!compiled.ok) throw stepFailure("Compiling the bridge", compiled);
  const [resolved, contents] = [await probe.resolved(), await probe.run(located, path)];
  return { located, resolved, outline: { ...facts, goVersion: resolved.goVersion, ...contents } };
}
