import { cpSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { stringify } from "yaml";
import { GO_ENV, STRIP } from "../../src/build/go.js";
import { cli, newFolder, run, write } from "../support/run.js";
import { fixture, onSeedVersions } from "../support/upstreams.js";
import type { Half } from "./engine.js";

/** One way of running the depot provider. */
export interface Row {
  title: string;
  /** Its folder in the upstream's mains/. */
  main: string;
  halves: Half[];
  mode: "linked" | "process";
}

export const ROWS: Row[] = [
  { title: "SDKv2", main: "sdk", halves: ["sdk"], mode: "linked" },
  { title: "the Plugin Framework", main: "framework", halves: ["pf"], mode: "linked" },
  { title: "a mux", main: "muxed", halves: ["sdk", "pf"], mode: "linked" },
  { title: "a mux that runs as a process", main: "muxed", halves: ["sdk", "pf"], mode: "process" },
];

function depotSource({ main }: Row): Promise<string> {
  const cwd = join(newFolder("upstream"), "terraform-provider-depot");
  cpSync(fixture("depot"), cwd, { recursive: true });
  renameSync(join(cwd, "mains", main, "main.go"), join(cwd, "main.go"));
  rmSync(join(cwd, "mains"), { recursive: true });
  return onSeedVersions(cwd);
}

/** Builds the upstream's own executable, and returns its folder. */
export async function buildUpstream(row: Row): Promise<string> {
  const [cwd, executables] = [await depotSource(row), newFolder("executables")];
  await run("go", ["build", "-mod=mod", STRIP, "-o", `${executables}/`, "."], { cwd, env: GO_ENV });
  return executables;
}

/** Creates the Pulumi provider, and returns its root. */
export async function bridgeUpstream(row: Row): Promise<string> {
  const resources = row.halves.flatMap((half): [string, object][] => [
    [`depot_${half}_box`, { properties: { barcode: { asString: true } } }],
    [
      `depot_${half}_bin`,
      {
        autonaming: { field: "bin_label", separator: ".", maxLength: 10, randomLength: 4, case: "upper" },
        deleteBeforeReplace: true,
      },
    ],
  ]);
  const manifest = { languages: [], resources: Object.fromEntries(resources) };
  const folder = write(newFolder(), { "answers.yaml": stringify(manifest) });
  const args = ["-u", await depotSource(row), "-o", "acme", "--manifest", "answers.yaml", "--upstream-mode", row.mode];
  await cli(["pulumi-depot", ...args], { cwd: folder });
  return join(folder, "pulumi-depot");
}
