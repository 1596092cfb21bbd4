import fc from "fast-check";
import { expect, test } from "vitest";
import { givenNamesSchema } from "../../src/manifest/given-names.js";
import type { Attribute, Entity } from "../../src/manifest/outline.js";
import type { Mapping } from "../../src/mapping/types.js";
import { block, blocks, computed, map, pf, text } from "./builders.js";
import { modelOf, type SdkModel } from "./sdk-model.js";

const RUNS = { seed: 7, numRuns: 250 };

// Few words, so that they meet often.
const word = fc.oneof(
  { weight: 3, arbitrary: fc.constantFrom("a", "b", "ab") },
  {
    weight: 2,
    arbitrary: fc.constantFrom("args", "state", "get", "output", "input", "result", "array", "plain", "ptr"),
  },
  fc.constantFrom(
    "provider",
    "config",
    "object",
    "id",
    "urn",
    "pulumi",
    "constructor",
    "1",
    "block",
    "value",
    "resource",
    "x",
  ),
);
const name = fc.array(word, { minLength: 1, maxLength: 3 }).map((words) => words.join("_"));

function attributes(depth: number): fc.Arbitrary<Attribute[]> {
  const flat = name.map((chosen) => text(chosen));
  const nested = (): fc.Arbitrary<Attribute> =>
    fc.tuple(fc.nat(2), name, attributes(depth - 1)).map(([kind, chosen, inner]) => {
      if (kind === 0) return blocks(chosen, inner);
      return kind === 1 ? block(chosen, inner) : computed(chosen, { ...block(chosen, inner), optional: false });
    });
  return fc.uniqueArray(depth === 0 ? flat : fc.oneof(flat, nested()), { maxLength: 5, selector: (one) => one.name });
}

const entities = fc.uniqueArray(
  fc.tuple(name, attributes(2)).map(([chosen, all]) => pf(`x_${chosen}`, ...all)),
  { maxLength: 10, selector: (entity) => entity.name },
);
const upstream = fc.record({
  config: attributes(1),
  resources: entities,
  dataSources: entities,
  useModules: fc.boolean(),
});
type Upstream = { config: Attribute[]; resources: Entity[]; dataSources: Entity[]; useModules: boolean };

function mapUpstream({ useModules, ...contents }: Upstream, earlier?: Mapping): Mapping {
  const resources = [...contents.resources, pf("x_a_anchor"), pf("x_provider_anchor")];
  const stored = earlier && givenNamesSchema.parse(JSON.parse(JSON.stringify(earlier.given)));
  return map({ ...contents, resources }, useModules ? { modules: { b: ["a"], provider: ["provider"] } } : {}, stored);
}

function expectValid({ declarations, identifiers }: SdkModel): void {
  const seen = new Set<string>();
  expect(declarations.filter((declaration) => seen.size === seen.add(declaration).size)).toEqual([]);
  expect(identifiers.filter((identifier) => !/^[A-Za-z][A-Za-z0-9]*$/.test(identifier))).toEqual([]);
}

/** An earlier release, without every second entity and attribute. */
function earlierRelease(full: Upstream): Upstream {
  const half = <Item>(items: Item[]): Item[] => items.filter((_, index) => index % 2 === 0);
  const thin = (all: Attribute[]): Attribute[] =>
    half(all).map((one) =>
      one.element ? { ...one, element: { kind: "object", attributes: thin(one.element.attributes ?? []) } } : one,
    );
  const thinEach = (all: Entity[]): Entity[] =>
    half(all).map((entity) => ({ ...entity, attributes: thin(entity.attributes) }));
  return {
    ...full,
    config: thin(full.config),
    resources: thinEach(full.resources),
    dataSources: thinEach(full.dataSources),
  };
}

test("no two names collide", () => {
  fc.assert(
    fc.property(upstream, (full) => expectValid(modelOf(mapUpstream(full), full.config))),
    RUNS,
  );
});

test("neither the upstream's order nor mapping again changes anything", () => {
  const property = fc.property(upstream, (full) => {
    const first = mapUpstream(full);
    const reversed = { ...full, config: [...full.config].reverse(), resources: [...full.resources].reverse() };
    expect(JSON.stringify(mapUpstream(reversed))).toBe(JSON.stringify(first));
    expect(JSON.stringify(mapUpstream(full, first))).toBe(JSON.stringify(first));
  });
  fc.assert(property, RUNS);
});

test("a growing upstream renames nothing, and still nothing collides", () => {
  const property = fc.property(upstream, (full) => {
    const earlier = earlierRelease(full);
    const before = mapUpstream(earlier);
    const after = modelOf(mapUpstream(full, before), full.config);
    expectValid(after);
    expect(
      [...modelOf(before, earlier.config).names].filter(([place, names]) => after.names.get(place) !== names),
    ).toEqual([]);
  });
  fc.assert(property, RUNS);
});
