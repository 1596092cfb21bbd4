import { describe, expect, it } from "vitest";
import { nameMembers } from "../../src/mapping/enums/member-names.js";
import { compareSchemas } from "../../src/schema/compare.js";
import { parsePackageSchema } from "../../src/schema/package-schema.js";
import { block, blocks, computed, map, sdk, text } from "./builders.js";

const ON = { enums: true };
const choice = (name, ...values) => text(name, { values });
const named = ({ enums }) =>
  enums.map(({ token, members }) => [token.split(":")[2], ...members.map(({ name }) => name)]);

describe("the names of members", () => {
  it("tell awkward values apart", () => {
    const expected = {
      "3d": "Value3d",
      a_b: "AB",
      "a-b": "ADashB",
      tcp: "Tcp",
      TCP: "TcpUpper",
      "": "Empty",
      "2.5g": "Value2Point5g",
      "25g": "Value25g",
      ">=": "GreaterEqual",
      漢: "Symbol",
      value: "ValueValue",
      MAX_AGE: "MaxAge",
    };
    expect(Object.fromEntries(nameMembers(Object.keys(expected), new Map(), () => true))).toEqual(expected);
  });

  it("stay when a plainer value comes, and when their own leaves and comes back", () => {
    const next = (earlier, ...values) =>
      map({ resources: [sdk("x_rule", choice("mode", ...values))] }, ON, earlier?.given);
    const second = next(next(undefined, "TCP", "udp"), "tcp", "udp");
    expect(named(second)).toEqual([["RuleMode", "TcpLower", "Udp"]]);
    expect(named(next(second, "TCP", "tcp"))).toEqual([["RuleMode", "Tcp", "TcpLower"]]);
  });
});

describe("enums", () => {
  const rule = sdk(
    "x_rule",
    choice("mode", "a"),
    blocks("port", [choice("kind", "b")]),
    computed("state", { values: ["c"] }),
  );

  it("are made for inputs at any depth, and only when asked for", () => {
    expect(map({ resources: [rule] }).enums).toEqual([]);
    expect(map({ resources: [rule] }, ON).enums.map(({ path, token }) => [path.join("."), token])).toEqual([
      ["mode", "x:index/RuleMode:RuleMode"],
      ["ports.kind", "x:index/RulePortKind:RulePortKind"],
    ]);
  });

  it("follow a property's own setting", () => {
    const properties = { mode: { enum: false }, "port.kind": { enum: ["own"] } };
    expect(named(map({ resources: [rule] }, { ...ON, resources: { x_rule: { properties } } }))).toEqual([
      ["RulePortKind", "Own"],
    ]);
    const refused = () =>
      map({ resources: [rule] }, { resources: { x_rule: { properties: { port: { enum: ["a"] } } } } });
    expect(refused).toThrow("only an input of plain strings");
  });

  it("give way to a resource and to a type, but not to one that comes later", () => {
    const resources = [sdk("x_rule", choice("mode", "a"), choice("action", "block"), block("action_block"))];
    const clashing = [...resources, sdk("x_rule_mode")];
    expect(named(map({ resources: clashing }, ON))).toEqual([
      ["RuleAction", "BlockLower"],
      ["RuleModeKind", "A"],
    ]);
    const later = map({ resources: clashing }, ON, map({ resources }, ON).given);
    expect(named(later)[1]).toEqual(["RuleMode", "A"]);
    expect(later.resources[1].name).not.toBe("RuleMode");
  });

  it("break nothing when they come, in a type that outputs share, and break when a value leaves", () => {
    const schemaWith = (...values) => {
      const oneOf = values.length > 0 ? [{ type: "string" }, { $ref: "#/types/x:index:Kind" }] : undefined;
      const port = { port: { $ref: "#/types/x:index:Port" } };
      const types = {
        "x:index:Port": { type: "object", properties: { kind: { type: "string", oneOf } } },
        "x:index:Kind": oneOf && {
          type: "string",
          enum: values.map((value) => ({ value })),
          language: { validator: { anyCase: false } },
        },
      };
      return parsePackageSchema(
        JSON.stringify({
          name: "x",
          types,
          resources: { "x:index:Rule": { inputProperties: port, properties: port } },
        }),
        "s.json",
      );
    };
    expect(compareSchemas(schemaWith(), schemaWith("a", "b"))).toMatchObject({ breaking: [], bump: "minor" });
    expect(compareSchemas(schemaWith("a", "b"), schemaWith("a")).breaking).toMatchObject([
      { kind: "enum-value-removed" },
    ]);
  });
});

it("a nested type takes the name that bridge.yaml gives it, unless that is taken", () => {
  const withName = (typeName) =>
    map(
      { resources: [sdk("x_rule", block("one"), block("two"))] },
      { resources: { x_rule: { properties: { two: { typeName } } } } },
    );
  expect(withName("Second").resources[0].fields.two.element.typeName).toBe("Second");
  expect(() => withName("RuleOne")).toThrow("RuleOne would clash with what is generated for one of x_rule");
});
