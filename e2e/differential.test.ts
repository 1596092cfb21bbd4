import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { testMadeUpNames } from "./differential/names.js";
import { openTofu } from "./differential/opentofu.js";
import { pulumi } from "./differential/pulumi.js";
import { bridgeUpstream, buildUpstream, ROWS } from "./differential/rows.js";
import { type Differences, type Step, stepsFor } from "./differential/steps.js";
import { differencesBetween, fromHalves, type Halves, Walk } from "./differential/walk.js";
import { read, run } from "./support/run.js";
import { checkout } from "./support/tools.js";

function listedIn({ differences = {} }: Step): Differences {
  return Object.fromEntries(Object.values(differences).flatMap((listed) => Object.entries(listed)));
}

describe.each(ROWS)("OpenTofu and Pulumi on $title", (row) => {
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
});

test("the docs have a section for each difference that the steps show, and for no other", () => {
  const shown = [...stepsFor("sdk"), ...stepsFor("pf")].flatMap(({ differences = {} }) => Object.keys(differences));
  const sections = read(checkout, "docs/differences-from-terraform.md").match(/(?<=^### ).*/gm);
  expect(new Set(sections)).toEqual(new Set(shown));
});
