import { describe, expect, test } from "vitest";
import { block, map, renamesIn, sdk, text } from "./builders.js";

const MATCH = block("match", [text("word")]);
const OPERATORS = ["and", "not", "or"];

/** Each operator holds a statement again. At a depth of 4 that makes 362 nested objects. */
function statement(depth, operators = OPERATORS, match = MATCH) {
  const inner = depth === 0 ? [] : operators.map((name) => block(name, [statement(depth - 1, operators, match)]));
  return block("statement", [match, ...inner]);
}

const ruleOf = (...attributes) => ({ resources: [sdk("x_rule", ...attributes)] });
const typesIn = ({ resources }) => renamesIn(resources[0].fields, "typeName");

describe("the repeats of a block", () => {
  test("keep their own types in a resource of ordinary size", () => {
    expect(typesIn(map(ruleOf(statement(3))))).toEqual({});
  });

  test("share one type with a short name in a resource that would explode", () => {
    const types = typesIn(map(ruleOf(statement(4))));
    expect(
      new Set(
        Object.keys(types)
          .filter((path) => path.endsWith("match"))
          .map((path) => types[path]),
      ),
    ).toEqual(new Set(["RuleMatch"]));
    expect(types["statement.or.statement"]).toBe(types["statement.and.statement"]);
    expect(types["statement.and.statement.or.statement"]).not.toBe(types["statement.or.statement"]);
  });

  test("are mapped alike when the outline spells them out once", () => {
    const repeat = block("statement", [], { element: { kind: "object", sameAs: "first.statement" } });
    const short = ruleOf(block("first", [statement(4)]), block("second", [repeat]));
    const long = ruleOf(block("first", [statement(4)]), block("second", [statement(4)]));
    expect(map(short).given).toEqual(map(long).given);
  });

  test("are overridden at the place that has the type, which an override elsewhere is told", () => {
    const secretAt = (path) =>
      map(ruleOf(statement(4)), { resources: { x_rule: { properties: { [path]: { secret: true } } } } });
    expect(() => secretAt("statement.or.statement.match.word")).toThrow("Override statement.and.statement.match.word,");
    expect(JSON.stringify(secretAt("statement.match.word").resources[0].fields)).toContain('"secret":true');
  });
});

describe("a name that was given out stays", () => {
  const first = map(ruleOf(statement(4)));

  test("when nothing changes", () => {
    const again = map(ruleOf(statement(4)), {}, first.given);
    expect([again.given, again.resources]).toEqual([first.given, first.resources]);
  });

  test("when a resource grows until it would explode", () => {
    const small = map(ruleOf(statement(3)));
    const types = typesIn(map(ruleOf(statement(3), block("more", [statement(4)])), {}, small.given));
    const moved = Object.entries(types).filter(
      ([path, name]) => path.startsWith("statement") && name.toLowerCase() !== `rule${path.replaceAll(".", "")}`,
    );
    expect(moved).toEqual([]);
    expect(types["more.statement.match"]).toMatch(/^RuleStatement/);
  });

  test("when a new place comes before the first", () => {
    expect(typesIn(map(ruleOf(statement(4, ["all", ...OPERATORS])), {}, first.given))).toMatchObject(typesIn(first));
  });

  test("when the first place leaves the upstream, and the resource becomes small", () => {
    const types = typesIn(map(ruleOf(statement(4, ["not", "or"])), {}, first.given));
    for (const path of ["statement.match", "statement.not.statement", "statement.or.statement"]) {
      expect([path, types[path]]).toEqual([path, typesIn(first)[path]]);
    }
  });

  test("at the place that it was given to, when that no longer is like the others", () => {
    const changed = statement(4);
    changed.element.attributes[0] = block("match", [text("word"), text("weight")]);
    const types = typesIn(map(ruleOf(changed), {}, first.given));
    expect(types["statement.match"]).toBe("RuleMatch");
    expect(types["statement.and.statement.match"]).not.toBe("RuleMatch");
  });
});

test("a new type's token has at most 150 characters, and one that was given out keeps its length", () => {
  const words = ["alphabetical", "bureaucratic", "cartographic", "departmental", "evolutionary", "fundamental"];
  const deep = ruleOf(words.reduceRight((inner, word) => block(word, [inner]), text("value")));
  const mapped = map(deep);
  expect(typesIn(mapped)).toEqual({ [words.join(".")]: "RuleFundamental" });

  const given = structuredClone(mapped.given);
  delete given.resources.x_rule.properties;
  expect(typesIn(map(deep, {}, given))).toEqual({});
});
