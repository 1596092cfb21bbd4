import { describe, expect, test } from "vitest";
import type { Manifest } from "../../src/manifest/manifest.js";
import type { Entity } from "../../src/manifest/outline.js";
import { documentedRule } from "../../src/mapping/names/documented-rule.js";
import { computed, map, required, sdk } from "./builders.js";

type Chosen = NonNullable<Manifest["resources"]>[string]["autonaming"];

function server(naming?: Entity["naming"], name = "x_server"): Entity {
  const constrained = naming?.accepted !== undefined;
  return { ...sdk(name, required("name", { constrained }), required("host_label"), computed("arn")), naming };
}

const choosing = (autonaming: Chosen): Partial<Manifest> => ({ resources: { x_server: { autonaming } } });

describe("the rule in a name's description", () => {
  test.each([
    ["The name of the server.", {}],
    ["(Required) The name. Must be unique. Changing this creates a new server.", {}],
    ["Only lowercase letters, digits and underscores are allowed.", { case: "lower", separators: ["_"] }],
    ["Must be alphanumeric, between 3 and 24 characters.", { maxLength: 24, separators: [] }],
    ["May contain letters, numbers, `-` and `_`. Up to `63` characters.", { maxLength: 63, separators: ["-", "_"] }],
    [
      "Must be 1-32 characters long and contain only uppercase letters.",
      { maxLength: 32, case: "upper", separators: [] },
    ],
    ["Can contain upper and lower case letters and dashes.", { separators: ["-"] }],
    ["It cannot contain hyphens.", { separators: ["_"] }],
    ["Hyphens and uppercase letters are not allowed.", { case: "lower", separators: ["_"] }],
    ["Must start with a lowercase letter and cannot end with a hyphen.", {}],
    ["Must be less than 40 characters.", { maxLength: 39 }],
    ["Must be no less than 3 characters.", {}],
    ["Must be at least 3 characters. Maximum length is 50.", { maxLength: 50 }],
  ])("%s", (description, rule) => {
    expect(documentedRule(description)).toEqual(rule);
  });
});

describe("a made-up name", () => {
  test.each<[string, Entity["naming"], object | undefined]>([
    ["is the usual one when nothing is known", undefined, undefined],
    ["keeps the hyphen that one example has", { examples: ["a_b", "a-b"] }, undefined],
    ["takes the underscore of the examples", { examples: ["my_slot", "slot"] }, { separator: "_" }],
    ["has no separator when the examples have none", { examples: ["slot"] }, { separator: "" }],
    ["follows the docs before the examples", { description: "Only letters and dashes.", examples: ["a"] }, {}],
    [
      "follows the validator before the docs, and the lower limit of the two",
      {
        accepted: { separators: ["_", ""], maxLength: 30, case: "lower" },
        description: "Only letters and dashes, up to 20 characters.",
      },
      { separator: "_", maxLength: 20, case: "lower" },
    ],
    [
      "follows the examples past a validator that takes any character",
      { accepted: {}, examples: ["a_b"] },
      { separator: "_" },
    ],
  ])("%s", (_, naming, nameStyle) => {
    expect(map({ resources: [server(naming)] }).resources[0]?.fields).toEqual({ name: { autonamed: true, nameStyle } });
  });

  test("follows the upstream's other examples when its resource has none", () => {
    const { resources } = map({ resources: [server(), server({ examples: ["my_slot"] }, "x_slot")] });
    expect(resources[0]?.fields.name?.nameStyle).toEqual({ separator: "_" });
  });

  test("is not offered where it would not fit", () => {
    expect(map({ resources: [server({ description: "At most 8 characters." })] }).resources[0]?.fields).toEqual({});
  });

  test("stays as it was given out, whatever is learnt later", () => {
    const validated = sdk("x_slot", required("name", { constrained: true }));
    const { given } = map({
      resources: [server(), validated, server({ examples: ["a-b"], description: "Up to 30 characters." }, "x_tower")],
    });
    const later = ["x_server", "x_slot", "x_tower"].map((name) => server({ accepted: { separators: ["_"] } }, name));
    expect(map({ resources: later }, {}, given).resources.map(({ fields }) => fields.name)).toEqual([
      { autonamed: true },
      undefined,
      { autonamed: true, nameStyle: { maxLength: 30 } },
    ]);
  });
});

describe("a resource's autonaming in bridge.yaml", () => {
  const resources = [server({ examples: ["my_slot"] })];

  test.each<[Chosen, object]>([
    [false, {}],
    [{ maxLength: 20 }, { name: { autonamed: true, nameStyle: { separator: "_", maxLength: 20 } } }],
    [{ field: "host_label", case: "upper" }, { host_label: { autonamed: true, nameStyle: { case: "upper" } } }],
  ])("%j", (chosen, fields) => {
    const first = map({ resources }, choosing(chosen));
    expect(first.resources[0]?.fields).toEqual(fields);
    expect(map({ resources }, {}, first.given).resources).toEqual(map({ resources }).resources);
  });

  test("true wins over the provider's false, and gives an older resource the upstream's rule", () => {
    const { given } = map({ resources: [server()] });
    const mapped = map({ resources }, { autonaming: false, ...choosing(true) }, given);
    expect(mapped.resources[0]?.fields.name).toEqual({ autonamed: true, nameStyle: { separator: "_" } });
  });

  test.each<[Chosen, string]>([
    [{ field: "hostLabel" }, 'Did you mean "host_label"?'],
    [{ field: "arn" }, '"arn" is not a top-level string input'],
    [{ maxLength: 8 }, "resources.x_server.autonaming: 8 characters leave no room"],
  ])("%j is refused", (chosen, message) => {
    expect(() => map({ resources }, choosing(chosen))).toThrow(message);
  });
});
