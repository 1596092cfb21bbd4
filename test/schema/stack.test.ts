import { expect, test } from "vitest";
import { checkStack, formatStackReport, type StackReport } from "../../src/schema/stack.js";
import { FIREWALL, SAMPLE } from "./sample-schema.js";

const SIGNATURE = "4dabf18193072939515e22adb298388d";
const secret = (content: object): object => ({ [SIGNATURE]: "1b47061264138c4ac30d75fd1eb44270", ...content });
const live = (type: string, more: object = {}): object => ({ urn: `urn:${type}`, type, custom: true, ...more });
const check = (json: unknown): StackReport => checkStack(SAMPLE, json, "stack.json");
const exported = (resources: object[]): StackReport => check({ version: 3, deployment: { resources } });
const gone = live("net:index/gone:Gone");

test("tells stranded, aliased and unfit resources apart", () => {
  const report = exported([
    gone,
    live("net:index/wall:Wall", { inputs: { name: "a" } }),
    live(FIREWALL, { inputs: { name: "a", rules: {} } }),
    live("network:index/gone:Gone"),
    live("net:index:Component", { custom: false }),
    live("net:index/read:Read", { external: true }),
  ]);
  expect(formatStackReport(report).slice(0, -1)).toEqual([
    "stack.json: error: urn:net:index/gone:Gone is stranded: net:index/gone:Gone is gone and has no alias.",
    `stack.json: note: urn:net:index/wall:Wall is saved by an alias: it becomes ${FIREWALL}.`,
    `stack.json: warning: urn:${FIREWALL}: rules: expected a list, found an object.`,
    "stack.json: 3 resources of this provider: 1 stranded, 1 saved by an alias, 1 with inputs that no longer fit.",
  ]);
});

test.each([1, 2, 3, 4])("reads exports and checkpoints of version %d", (version) => {
  expect(check({ version, deployment: { resources: [gone] } }).stranded).toHaveLength(1);
  expect(check({ version, checkpoint: { latest: { resources: [gone] } } }).stranded).toHaveLength(1);
  expect(check({ version, checkpoint: { stack: "never-deployed" } }).checked).toBe(0);
});

test("reads a checkpoint without a version, and its defaults", () => {
  const report = check({ latest: { resources: [live(FIREWALL, { defaults: { name: "a" } })] } });
  expect(report).toMatchObject({ checked: 1, findings: [] });
});

test("passes what Pulumi and the bridge store beside the inputs", () => {
  const inputs = {
    __defaults: ["name"],
    name: secret({ ciphertext: "abc" }),
    maxRules: "3",
    limits: { __defaults: [] },
    rules: "04da6b54-80e4-46f7-96ec-b56ff0331ba9",
    source: { [SIGNATURE]: "c44067f5952c0a294b673a41bacd8c17", text: "a" },
  };
  const settings = { __internal: {}, version: "1.0.0", ports: "[1]", insecure: "false" };
  expect(exported([live(FIREWALL, { inputs }), live("pulumi:providers:net", { inputs: settings })]).findings).toEqual(
    [],
  );
});

test("checks a revealed secret without printing it", () => {
  const limits = secret({ plaintext: '{"hunter2":"hunter2"}' });
  const { findings } = exported([live(FIREWALL, { inputs: { name: "a", limits } })]);
  expect(findings).toMatchObject([{ path: "limits[secret]", found: "a string" }]);
});

test.each([
  [{ version: 5, deployment: {} }, /format version 5.*Update this tool/],
  [{ deployment: {} }, /no format version/],
  [{ version: 3, deployment: { resources: [{ urn: "a" }] } }, /deployment\.resources\.0\.type/],
  [[], /not an exported stack/],
])("refuses %j", (json, message) => {
  expect(() => check(json)).toThrow(message);
});

test("refuses inputs that are nested too deeply", () => {
  const rules: unknown = JSON.parse("[".repeat(200) + "]".repeat(200));
  expect(() => exported([live(FIREWALL, { inputs: { rules } })])).toThrow(/limit of 100 levels/);
});

test("reports on 100,000 resources", () => {
  const report = exported(Array.from({ length: 100_000 }, (_, index) => (index % 2 ? gone : live(FIREWALL))));
  expect(formatStackReport(report)).toHaveLength(100_002);
});
