import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { testMadeUpNames } from "./names.js";
import { openTofu } from "./opentofu.js";
import { pulumi } from "./pulumi.js";
import { bridgeUpstream, buildUpstream, type Row } from "./rows.js";
import { type Differences, type Step, stepsFor } from "./steps.js";
import { differencesBetween, fromHalves, type Halves, Walk } from "./walk.js";
import { run } from "../support/run.js";

function listedIn({ differences = {} }: Step): Differences {
  return Object.fromEntries(Object.values(differences).flatMap((listed) => Object.entries(listed)));
}

/** The tests that take OpenTofu and Pulumi through every step, on one way of running the upstream. */
export function compareOn(row: Row): void {
  let root: string;
  let walks: Record<"tofu" | "pulumi", Walk>;

  const steps = stepsFor("sdk")
    .map(({ title }, index): [string, Halves] => [
      title,
      row.halves.map((half) => [half, stepsFor(half, row.mode === "process" ? "pf" : half)[index] as Step]),
    ])
    .filter(([, halves]) => fromHalves(halves, ({ planned }) => planned).length > 0);

  beforeAll(async () => {
    root = await bridgeUpstream(row);
    walks = { tofu: new Walk(openTofu(await buildUpstream(row))), pulumi: new Walk(await pulumi(root)) };
  });

  test.each(steps)("%s", async (_, halves) => {
    const [tofu, pulumi] = await Promise.all([walks.tofu.take(halves), walks.pulumi.take(halves)]);

    for (const [tool, { error }] of [
      ["tofu", tofu],
      ["pulumi", pulumi],
    ] as const) {
      const [expected] = halves.flatMap(([, { errors }]) => errors?.[tool] ?? []);
      expect(error, tool).toEqual(expected && expect.stringContaining(expected));
    }
    for (const [name, action] of fromHalves(halves, ({ planned }) => planned)) {
      expect(tofu.facts[`${name}.planned`], name).toBe(action);
    }
    const listed = fromHalves(halves, listedIn).map(([name, values]) => [name, values]);
    expect(differencesBetween(tofu, pulumi)).toEqual(Object.fromEntries(listed));
  });

  test("the plugin still answers the bridge's flags, and its code passes its lint", async () => {
    const { stdout } = await run(join(root, "bin/pulumi-resource-depot"), ["-get-provider-info"], { timeout: 60_000 });
    expect(JSON.parse(stdout)).toMatchObject({ name: "depot" });
    await run("make", ["lint"], { cwd: root });
  });

  if (row.halves.length > 1) testMadeUpNames(() => root);
}
