import { describe, expect, test } from "vitest";
import type { Entity } from "../../src/manifest/outline.js";
import type { ResourceMapping } from "../../src/mapping/types.js";
import { computed, map, pf, required, sdk, text } from "./builders.js";

const mapOne = (resource: Entity): ResourceMapping | undefined => map({ resources: [resource] }).resources[0];

describe("IDs", () => {
  test("come from the upstream when it has its own", () => {
    expect(mapOne(pf("x_a", computed("id")))).toMatchObject({ id: { kind: "upstream" }, fields: {} });
    expect(mapOne(pf("x_a", computed("id", { kind: "int" })))).toMatchObject({
      id: { kind: "upstream" },
      fields: { id: { asString: true } },
    });
  });

  test("always come from the SDK, whose input id is renamed as the bridge does it", () => {
    expect(mapOne(sdk("x_a", computed("uuid")))?.id).toEqual({ kind: "upstream" });
    expect(mapOne(sdk("x_a", text("id", { computed: true }), text("a_id")))).toMatchObject({
      id: { kind: "upstream" },
      fields: { id: { name: "xAId" } },
    });
  });

  test.each([
    ["an input id", [required("id")], ["dnsZoneId"]],
    ["an id that may be absent", [text("id"), computed("uuid")], ["uuid"]],
    ["a sensitive id", [computed("id", { sensitive: true }), computed("arn")], ["arn"]],
    ["its noun's ID", [computed("zone_id"), computed("uuid"), required("name")], ["zoneId"]],
    ["a name within a parent", [required("name"), required("project_id"), text("view_id")], ["projectId", "name"]],
    ["inputs that replace it", [required("b", { forceNew: true }), required("c")], ["b"]],
  ])("are made of attributes for %s", (_, attributes, properties) => {
    expect(mapOne(pf("x_dns_zone", ...attributes))?.id).toMatchObject({ kind: "properties", properties });
  });

  test("follow the resource identity", () => {
    const lease = {
      ...pf("x_lease", required("name"), required("pool"), required("slot_no")),
      identity: ["slot_no", "pool"],
    };
    expect(mapOne(lease)?.id).toMatchObject({ properties: ["slotNo", "pool"] });
  });

  test("are a placeholder rather than a secret", () => {
    const mapped = mapOne(pf("x_a", computed("id", { sensitive: true }), required("name", { sensitive: true })));
    expect(mapped?.id.kind).toBe("placeholder");
    expect(mapped?.fields).toEqual({});
  });

  test("give tfgen the string type that it demands even of a renamed id", () => {
    expect(mapOne(pf("x_a", required("id", { kind: "int" })))?.fields.id).toMatchObject({
      name: "aId",
      asString: true,
    });
  });
});

describe("autonaming", () => {
  test("makes up a required, free-form name, unless it is switched off", () => {
    const resources = [sdk("x_server", required("name"))];
    expect(map({ resources }).resources[0]?.fields).toEqual({ name: { autonamed: true } });
    expect(map({ resources }, { autonaming: false }).resources[0]?.fields).toEqual({});
  });

  test.each([
    ["x_server", text("name")],
    ["x_server", required("name", { constrained: true })],
    ["x_server", required("name", { sensitive: true })],
    ["x_server", required("name", { kind: "int" })],
    ["x_dns_a_record", required("name")],
    ["x_identity_user_v3", required("name")],
    ["x_default_network", required("name")],
    ["x_group_settings", required("name")],
  ])("leaves %s with %j alone", (name, attribute) => {
    expect(mapOne(sdk(name, attribute))?.fields).toEqual({});
  });
});
