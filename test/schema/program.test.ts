import { describe, expect, test } from "vitest";
import { checkProgram, formatFindings, type Finding } from "../../src/schema/program.js";
import { FIREWALL, SAMPLE } from "./sample-schema.js";

const check = (text: string): Finding[] => checkProgram(SAMPLE, text, "Pulumi.yaml");
const faults = (text: string): string[] => check(text).map(({ kind, path }) => `${kind} ${path}`.trim());
const resource = (body: string): string => `resources: { web: { ${body} } }`;
const firewall = (properties: string): string => resource(`type: net:Firewall, properties: { name: a, ${properties} }`);

test("reports every finding, with its line, path and nearest name", () => {
  const text = `name: site
resources:
  web:
    type: net:Firewall
    properties:
      max_rules: 3
      rules:
        - ports: 80
        - protocol: tpc
`;
  expect(formatFindings(check(text), true)).toEqual([
    "Pulumi.yaml:3: error: web: name: expected a string (required), found nothing.",
    'Pulumi.yaml:6: error: web: max_rules: expected a known property, found an unknown one. Did you mean "maxRules"?',
    "Pulumi.yaml:8: error: web: rules[0].ports: expected a list, found a number.",
    'Pulumi.yaml:9: warning: web: rules[1].protocol: expected one of "tcp", "udp", found the string "tpc". Did you mean "tcp"?',
  ]);
});

test.each<[string, string[]]>([
  ["name: 3, maxRules: 1_000, enabled: null", []],
  ['maxRules: "${n}", rules: { "fn::split": [a, b] }, limits: { "${key}": 1 }', []],
  ['maxRules: "$$${n}"', []],
  ['maxRules: "$${n}"', ["type maxRules"]],
  ['maxRules: "3", enabled: "true"', ["type maxRules", "type enabled"]],
  ["maxRules: 1.5", ["type maxRules"]],
  ["limits: { a.b: x, __proto__: x }", ['type limits["a.b"]', "type limits.__proto__"]],
  ["constructor: 1", ["unknown-property constructor"]],
  ["rules: [{ fallback: { fallback: { ports: [x] } } }]", ["type rules[0].fallback.fallback.ports[0]"]],
  ['source: { "fn::fileArchive": a }', []],
  ["source: a.txt", ["type source"]],
  ['maxRules: { "fn::fileAsset": a }', ["type maxRules"]],
  ["policy: '{\"anything\": 1}'", []],
  ["policy: { deny: [x, y] }", ["type policy.deny[0]", "type policy.deny[1]"]],
  ["policy: []", ["type policy"]],
])("properties %s", (properties, expected) => {
  expect(faults(firewall(properties))).toEqual(expected);
});

test("recursive unions do not multiply the work", () => {
  expect(check(firewall(`policy: ${"{ next: ".repeat(80)}{ deny: x }${" }".repeat(80)}`))).toHaveLength(1);
});

test.each(["net:Firewall", "net:index:Firewall", "net::Firewall", "net:firewall", FIREWALL])("resolves %s", (type) => {
  expect(faults(resource(`type: "${type}"`))).toEqual(["missing name"]);
});

test.each([
  ["net:Firewal", "net:Firewall"],
  ["net_dns_zone", "net:dns:Zone"],
  ["net:Wall", FIREWALL],
])("suggests a type for %s", (type, suggestion) => {
  expect(check(resource(`type: ${type}`))).toMatchObject([{ kind: "unknown-token", suggestion }]);
});

test.each<[string, string[]]>([
  [resource("type: other:Firewall, properties: { a: 1 }"), []],
  [resource('type: net:Firewall, properties: "${all}"'), []],
  [resource('type: net:Firewall, properties: { "${key}": a }'), []],
  [resource("type: net:Firewall, properties: { nme: a }"), ["unknown-property nme"]],
  [resource("type: net:Firewall, get: { id: a }"), []],
  [resource("type: net:Firewall, get: { id: a, state: { serial: x } }"), ["type serial"]],
  [resource("type: pulumi:providers:net, properties: { retries: x }"), ["type retries"]],
  [`components: { Site: { ${resource("Type: net:dns:Zone, Properties: { ttl: x }")} } }`, ["type ttl"]],
  ['variables: { z: { "fn::invoke": { function: net:dns:getZone } } }', ["missing name"]],
  ['variables: { z: { "fn::Invoke": { Function: net:dns:getZone, Arguments: { name: a, ttl: "3" } } } }', []],
  ['outputs: { z: { "fn::toJSON": [{ "fn::net:dns:getZone": { name: a, ttl: x } }] } }', ["type ttl"]],
  ['variables: { z: { "fn::net:dns:getZones": {} }, y: { "fn::other:get": { a: 1 } } }', ["unknown-token"]],
  ["variables: { a: &same 1, b: *same }", ["alias"]],
])("program %s", (text, expected) => {
  expect(faults(text)).toEqual(expected);
});

test.each<[string, string[]]>([
  ["", []],
  ['config: { net:retries: "3", net:insecure: "true", net:ports: "[1]", net:region: { a: 1 }, other:a: 1 }', []],
  ["config: { net:retries: { secure: abc }, net:ports: [{ secure: abc }], net:version: 1.2.3 }", []],
  ["config: { net:config:retries: x, net:regoin: a }", ["type retries", "unknown-property regoin"]],
  ["config: { net:ports: '[1, true]' }", ["type ports[1]"]],
  ["config: { other:a: &base { net:retries: x }, <<: *base }", ["type retries"]],
  ["name: site\nconfig: { net:retries: { value: x }, net:ports: { value: [1] } }", ["type retries"]],
  ["name: net\nconfig: { net:size: { type: integer } }", []],
])("config %s", (text, expected) => {
  expect(faults(text)).toEqual(expected);
});

describe("a secret is never printed", () => {
  test.each([
    firewall('maxRules: { "fn::secret": hunter2 }'),
    firewall('rules: { "fn::secret": [{ hunter2: 1, protocol: hunter2 }] }'),
    firewall("pins: { hunter2: hunter2 }"),
    firewall("pins: hunter2"),
    resource("type: net:dns:Zone, properties: { ttl: hunter2 }, options: { additionalSecretOutputs: [ttl] }"),
    'variables: { z: { "fn::secret": { "fn::net:dns:getZone": { name: a, ttl: hunter2 } } } }',
    "config: { net:pin: hunter2 }",
    "name: site\nconfig: { net:retries: { value: hunter2, secret: true } }",
  ])("%s", (text) => {
    expect(check(text)).not.toEqual([]);
    expect(JSON.stringify(check(text))).not.toContain("hunter2");
  });

  test("in a syntax error", () => {
    expect(() => check('config:\n  net:pin: "a" hunter2')).toThrow(
      /^Pulumi.yaml:2: this is not valid YAML \([a-z ]+\)\.$/,
    );
  });
});

const doubling = Array.from({ length: 40 }, (_, n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}]`).join("\n");

test.each([
  ["aliases that multiply", `a0: &a0 x\n${doubling}`, /limit of 100000 values/],
  ["an alias inside its anchor", "config: &a [*a]", /names no anchor/],
  ["deep nesting", "[".repeat(1_000_000), /limit of 100 levels/],
  ["a huge text", "#".repeat(9 * 1024 * 1024), /limit of 8 MB/],
  ["another kind of file", "jobs: {}", /is not a Pulumi program/],
])("refuses %s", (_title, text, message) => {
  expect(() => check(text)).toThrow(message);
});
