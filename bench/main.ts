import { mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { benchDocExamples } from "./doc-examples.js";
import { benchFirstRun } from "./first-run.js";
import { benchReleasedPlugin } from "./released-plugin.js";
import { benchScaling } from "./scaling.js";
import { UPSTREAMS } from "./upstreams.js";
import { ProviderBench } from "./with-go.js";
import { benchWithoutGo } from "./without-go.js";

const GO_PARTS = ["warm", "sdks", "cold"] as const;

const asked = process.argv.slice(2);
const isAsked = (part: string): boolean => asked.length === 0 || asked.includes(part);
const scratch = mkdtempSync(join(tmpdir(), "bridge-bench-"));

console.log(`${cpus().length} cores of ${cpus()[0]?.model}, Node ${process.version}`);
try {
  for (const schemaFile of asked.filter((word) => word.endsWith(".json"))) benchDocExamples(scratch, schemaFile);
  if (isAsked("cli")) await benchWithoutGo(scratch);
  if (isAsked("first")) await benchFirstRun(scratch);
  if (isAsked("plugin")) await benchReleasedPlugin(scratch);
  if (isAsked("aws")) await benchScaling(scratch);
  for (const [name, upstream] of Object.entries(UPSTREAMS)) {
    // With an empty cache nearly all is the bridge, whatever the upstream.
    const parts = GO_PARTS.filter((part) => isAsked(part) && (part !== "cold" || name === "time"));
    if (parts.length === 0) continue;
    const bench = new ProviderBench(scratch, name, upstream);
    await bench.create();
    for (const part of parts) await bench[part]();
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
