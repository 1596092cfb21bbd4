import { expect, test } from "vitest";
import type { Outline } from "../../src/manifest/outline.js";
import { bridgeChanges } from "../../src/operations/upgrade/bridge-changes.js";
import { positionOf, reportMarkdown } from "../../src/operations/upgrade/report.js";
import { testedBridgeVersion } from "../../src/upstream/bridge.js";
import { bridgeVersionOf } from "../../src/upstream/choice.js";
import { SAMPLES } from "../generated/samples.js";
import { computed, pf } from "../mapping/builders.js";

const on = (version: string, outline: Outline): Outline => ({ ...outline, bridge: { ...outline.bridge, version } });
const framework = SAMPLES["plugin-framework"].outline;
const sdk = SAMPLES.sdkv2.outline;

test("latest is the tested bridge, unless the repository is ahead of that", () => {
  const latest = { bridgeVersion: "latest" };
  expect(testedBridgeVersion()).toMatch(/^v3\.\d+\.\d+$/);
  expect(bridgeVersionOf(latest)).toBe(testedBridgeVersion());
  expect(bridgeVersionOf(latest, ["v3.120.0"])).toBe(testedBridgeVersion());
  expect(bridgeVersionOf(latest, ["v3.120.0", "v3.1000.0"])).toBe("v3.1000.0");
  expect(bridgeVersionOf({ bridgeVersion: "3.120.0" }, ["v3.1000.0"])).toBe("v3.120.0");
});

test.each<[string, Outline, string, string, string[]]>([
  ["functions and a made-up id", framework, "v3.133.0", "v3.137.0", ["v3.134.0", "v3.135.0"]],
  ["the same, on the way back", framework, "v3.137.0", "v3.133.0", ["v3.134.0", "v3.135.0"]],
  ["only what lies between", framework, "v3.134.0", "v3.135.0", ["v3.135.0"]],
  ["nothing of the other framework", sdk, "v3.133.0", "v3.137.0", ["v3.136.0"]],
  [
    "nothing where each has an id",
    { ...framework, dataSources: [pf("a", computed("id"))] },
    "v3.134.0",
    "v3.137.0",
    [],
  ],
  ["nothing on the same bridge", framework, "v3.137.0", "v3.137.0", []],
])("a bridge's changes: %s", (_title, outline, from, to, expected) => {
  expect(bridgeChanges(on(from, outline), on(to, outline)).map(({ since }) => since)).toEqual(expected);
});

test("the report of a new bridge is about the bridge, even when no schema was built", () => {
  const report = (from: Outline, to: Outline): string =>
    reportMarkdown({
      ...{ from: positionOf(from), to: positionOf(to), bridgeChanges: bridgeChanges(from, to) },
      ...{ added: null, breaking: null, bump: null, stacks: [] },
    });
  const old = on("v3.133.0", framework);
  expect(report(old, framework)).toMatch(
    /^## Upgrade to the bridge v3.137.0\n[^]*### What the bridge changes\n[^]*made-up/,
  );
  expect(report(framework, old)).toContain("### What the older bridge lacks");
});
