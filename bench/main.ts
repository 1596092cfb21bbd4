import { mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { benchDocExamples } from "./doc-examples.js";
import { benchFirstRun } from "./first-run.js";
import { ProviderBench } from "./with-go.js";
import { benchWithoutGo } from "./without-go.js";

const UPSTREAMS = {
  time: "hashicorp/time@v0.14.2",
  openstack: "terraform-provider-openstack/openstack@v3.4.0",
};
const GO_PARTS = ["warm", "sdks", "cold"] as const;

const asked = process.argv.slice(2);
const isAsked = (part: string): boolean => asked.length === 0 || asked.includes(part);
const scratch = mkdtempSync(join(tmpdir(), "bridge-bench-"));

console.log(`${cpus().length} cores of ${cpus()[0]?.model}, Node ${process.version}`);
try {
  for (const schemaFile of asked.filter((word) => word.endsWith(".json"))) benchDocExamples(scratch, schemaFile);
  if (isAsked("cli")) await benchWithoutGo(scratch);
  if (isAsked("first")) await benchFirstRun(scratch);
  for (const [name, upstream] of GO_PARTS.some(isAsked) ? Object.entries(UPSTREAMS) : []) {
    const bench = new ProviderBench(scratch, name, upstream);
    await bench.create();
    for (const part of GO_PARTS.filter(isAsked)) await bench[part]();
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
