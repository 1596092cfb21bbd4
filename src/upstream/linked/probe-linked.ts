import { causeOf, stepFailure } from "../../build/failures.js";
import type { Replacement, Wiring } from "../../manifest/outline.js";
import { Unlinkable } from "../../support/errors.js";
import type { Job } from "../../support/job.js";
import type { RunResult } from "../../support/run.js";
import type { Bridge } from "../bridge.js";
import { shimsFor } from "../inspect.js";
import type { Located, Probed } from "../located.js";
import type { Pin } from "../pin.js";
import { Probe } from "../probe.js";
import { refusedRaises, upstreamReplacement, upstreamsOwnReplacements } from "./replacements.js";
import { explainConflict } from "./version-conflict.js";

/** Compiles the upstream against the bridge and runs its constructors. */
export async function probeLinked(
  job: Job,
  located: Located & { pin: Pin; wiring: Wiring },
  bridge: Bridge,
  { holdVersion = false, heldBack = [] }: { holdVersion?: boolean; heldBack?: Replacement[] } = {},
): Promise<Probed> {
  const { pin, wiring } = located;
  const { module, moduleVersion } = located.facts;
  const preparation = { ...located.preparation, main: undefined };
  const facts = {
    ...located.facts,
    bridge: bridge.facts,
    shims: shimsFor(wiring, module, pin.dir),
    wiring,
    // Go fetches a plain upstream by itself.
    ...((preparation.patches ?? preparation.docs) ? { preparation } : { docsRoot: preparation.docsRoot }),
  };
  const fixed = [...bridge.sdkFork, ...upstreamReplacement(pin, holdVersion), ...heldBack];
  const { needed, spare } = await upstreamsOwnReplacements(job, pin, bridge);

  let failure: Error | undefined;
  for (const carried of spare.length > 0 ? [needed, [...needed, ...spare]] : [needed]) {
    const probe = new Probe(job, { ...facts, replacements: [...fixed, ...carried] });
    const compile = (CGO_ENABLED: string): Promise<RunResult> =>
      probe.compile(bridge.seed, { ...pin.remote?.env, CGO_ENABLED });
    const plain = await compile("0");
    const cgo = !plain.ok && !causeOf(plain.output) && (await probe.dependsOnCgo());
    const result = cgo ? await compile("1") : plain;
    if (result.ok) {
      const resolved = await probe.resolved();
      // The bridge requires a few providers itself, and Go would quietly build the newer of the two versions.
      const isRaised = resolved.requirements.get(module) !== moduleVersion;
      if (isRaised && !fixed.some((replaced) => replaced.module === module))
        return probeLinked(job, located, bridge, { holdVersion: true, heldBack });
      const contents = await probe.run(located);
      const replacements = [...fixed, ...carried.filter(({ module }) => resolved.requirements.has(module))];
      const linkage = { goVersion: resolved.goVersion, replacements, cgo: cgo || undefined };
      const notes = heldBack.map(
        ({ module, version }) =>
          `The Go module proxy refuses the version of ${module} that the bridge's dependencies ask for, so go.mod keeps the upstream's ${version}.`,
      );
      return {
        located: { ...located, notes: [...located.notes, ...notes] },
        resolved,
        outline: { ...facts, ...linkage, ...contents },
      };
    }
    const refused = refusedRaises(pin, result.output).filter(
      ({ module }) => !fixed.some((one) => one.module === module),
    );
    if (refused.length > 0)
      return probeLinked(job, located, bridge, { holdVersion, heldBack: [...heldBack, ...refused] });
    const what = `Compiling ${module} against the bridge`;
    // A machine that lacks something would fail on the other route too, or choose it by accident.
    if (causeOf(result.output)) throw failure ?? stepFailure(what, result);
    failure ??= new Unlinkable(
      stepFailure(what, result, await explainConflict(job, probe.folder, result.output, bridge)).message,
    );
  }
  throw failure as Error;
}
