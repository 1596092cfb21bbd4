import { expect, test } from "vitest";
import type { Manifest } from "../../src/manifest/manifest.js";
import { InputError } from "../../src/support/errors.js";
import { blocks, computed, map, pf, required, sdk, text } from "./builders.js";

const outline = {
  config: [text("region"), text("retries", { kind: "int" }), blocks("proxy")],
  resources: [
    pf(
      "x_zone",
      required("zone_name"),
      text("key", { sensitive: true }),
      computed("status"),
      blocks("rule", [text("ports")]),
    ),
    sdk("x_server"),
  ],
  dataSources: [sdk("x_zone")],
};
const { given } = map(outline);
const onZone = (override: NonNullable<Manifest["resources"]>[string]): Partial<Manifest> => ({
  resources: { x_zone: override },
});

test("overrides reach nested properties and the ID", () => {
  const ports = { name: "portList", csharpName: "AllPorts", secret: true };
  const properties = { "rule.ports": ports, zone_name: { name: "label" } };
  expect(map(outline, onZone({ id: ["zone_name", "status"], properties })).resources[1]).toMatchObject({
    id: { kind: "properties", properties: ["label", "status"] },
    fields: { rule: { element: { fields: { ports } } } },
  });
});

test("a name gets the first letter that its kind needs", () => {
  const mapping = map(outline, { ...onZone({ name: "area" }), dataSources: { x_zone: { name: "GetArea" } } });
  expect([mapping.resources[1]?.name, mapping.dataSources[0]?.name]).toEqual(["Area", "getArea"]);
});

test("two names can be swapped", () => {
  const { resources } = map(outline, { resources: { x_zone: { name: "Server" }, x_server: { name: "Zone" } } }, given);
  expect(resources.map(({ name }) => name)).toEqual(["Zone", "Server"]);
});

test.each<[Partial<Manifest>, RegExp]>([
  [{ resources: { x_zones: {} } }, /no resource "x_zones"\. Did you mean "x_zone"\?/],
  [{ dataSources: { x_server: {} } }, /no data source "x_server"/],
  [{ config: { regoin: {} } }, /^config: .* Did you mean "region"\?/],
  [{ modules: { dns: ["zoen"] } }, /Did you mean "zone"\?/],
  [{ modules: { a: ["zone"], b: ["zone"] } }, /in both a and b/],
  [{ modules: { aB: ["zone"], ab: ["server"] } }, /share a folder/],
  [onZone({ properties: { "rule.port": {} } }), /Did you mean "rule.ports"\?/],
  [onZone({ name: "Server" }), /^resources.x_zone: Server would clash with .* x_server/],
  [onZone({ name: "Provider" }), /SDKs define themselves/],
  [onZone({ module: "config" }), /Choose another module/],
  [onZone({ module: "server" }), /the module server would clash with x_server/],
  [onZone({ properties: { key: { name: "zone_name" } } }), /would clash with the name of zone_name/],
  [onZone({ properties: { key: { name: "urn" } } }), /every Pulumi resource/],
  [onZone({ properties: { key: { csharpName: "Zone" } } }), /named like its class/],
  [onZone({ properties: { key: { csharpName: "Status" } } }), /the C# name of status/],
  [onZone({ properties: { status: { document: { format: "json" } } } }), /only a string input/],
  [onZone({ id: "zoneName" }), /Did you mean "zone_name"\?/],
  [onZone({ id: "key" }), /is secret/],
  [onZone({ id: "rule" }), /not a single value/],
  [{ resources: { x_server: { id: "name" } } }, /Terraform SDK gives this resource its ID/],
  [{ config: { retries: { default: "3.5" } } }, /Make it an integer/],
  [{ config: { proxy: { env: ["PROXY"] } } }, /not a single value/],
  [{ extraConfig: { region: { type: "string" } } }, /the upstream's region/],
  [{ extraConfig: { version: { type: "string" } } }, /every Pulumi provider/],
])("%j is refused", (manifest, message) => {
  expect(() => map(outline, manifest, given)).toThrow(InputError);
  expect(() => map(outline, manifest, given)).toThrow(message);
});

test("a default is read as the type of its setting, however YAML typed it", () => {
  const { config } = map(outline, { config: { retries: { default: "3" }, region: { default: 8080 } } });
  expect([config.retries.default, config.region.default]).toEqual([3, "8080"]);
});
