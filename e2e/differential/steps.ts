import type { Stored } from "./depot.js";
import type { Action, Half, Resource } from "./engine.js";

/** What OpenTofu and Pulumi show for one thing: `planned`, `calls` or a stored value, after the resource's name. */
export type Differences = Record<string, [tofu: string | undefined, pulumi: string | undefined]>;

type Declared = Partial<Omit<Resource, "half">>;

/** What changes before a run. Resources go by a short name here, and each half of the provider gets its own. */
export interface Step {
  title: string;
  /** Replaces these resources of the program, or removes them. A box in zone "a", unless it says otherwise. */
  declare?: Record<string, Declared | undefined>;
  tamper?: Record<string, Stored | undefined>;
  /** These two hold for the later steps too. */
  region?: string;
  release?: "old" | "new";
  refresh?: boolean | "each tool's default";
  replace?: string[];
  destroy?: boolean;
  /** What OpenTofu plans, so that no step passes by doing nothing. */
  planned: Record<string, Action>;
  /** What each tool says when it fails. */
  errors?: { tofu?: string; pulumi?: string };
  /** By their heading in docs/differences-from-terraform.md. */
  differences?: Record<string, Differences>;
}

const BIG = 2n ** 53n + 1n;

const FULL = {
  note: "full",
  weight: 3,
  items: ["b", "a", "b"],
  tags: ["x", "y"],
  labels: { "example.com/team": "red", snake_case: "1", camelCase: "2" },
  lid: { material: "tin" },
  straps: [{ material: "rope", size: 2 }, { material: "tape" }],
};
const EMPTY = { note: "", weight: 0, items: [], tags: [], labels: {}, lid: {} };

/** Each step goes on from where the one before it stopped. The bridge serves all of a process as it does "pf". */
export function stepsFor(half: Half, served: Half = half): Step[] {
  const servedAs = <T extends object>(only: Half, values: T): T | undefined => (served === only ? values : undefined);
  const onlyOn = <T extends object>(only: Half, values: T): T | undefined => (half === only ? values : undefined);
  const call = (verb: string, name: string, region = "north"): string => `${verb} ${half}_${name} in ${region}`;
  const knowing = " knowing serial=1 ports=[80]";
  const timeouts = { create: "3m" };
  const asOption = { inputs: { timeouts: undefined }, options: { customTimeouts: timeouts } };
  const found = { tags: ["x"], labels: { "a.b": "c" } };
  const rounded: Differences[string] = [String(BIG), String(BIG - 1n)];
  return [
    {
      title: "create",
      region: "north",
      release: "old",
      declare: { aged: {}, ancient: {} },
      planned: { aged: "create", ancient: "create" },
    },
    {
      title: "a state upgrade, before an update and before a deletion",
      release: "new",
      declare: { aged: { inputs: { note: "renewed" } }, ancient: undefined },
      planned: { aged: "update", ancient: "delete" },
      differences: servedAs("pf", {
        "State is not upgraded before a deletion": {
          "ancient.calls": [
            call("delete", "ancient") + knowing,
            `${call("delete", "ancient")} knowing serial=1 ports=${half === "sdk" ? "[]" : ""}`,
          ],
        },
      }),
    },
    {
      title: "drift, with each tool's default",
      tamper: { aged: { colour: '"pink"' } },
      refresh: "each tool's default",
      planned: { aged: "update" },
      differences: {
        "Drift is not looked for": {
          "aged.planned": ["update", "none"],
          "aged.calls": [`${call("read", "aged")}; ${call("update", "aged")}${knowing}`, undefined],
          "aged.colour": ['"brown"', undefined],
        },
      },
    },
    {
      title: "destroy, with a change of the provider's config",
      region: "west",
      destroy: true,
      planned: { aged: "delete" },
      differences: {
        "Destroy uses the config of the last update": {
          "aged.calls": [call("delete", "aged", "west") + knowing, call("delete", "aged") + knowing],
        },
      },
    },
    {
      title: "create, with every kind of value",
      region: "north",
      declare: {
        full: { inputs: FULL },
        empty: { inputs: EMPTY },
        absent: {},
        defaulted: { inputs: { note: "defaulted" } },
        coloured: { inputs: { colour: "green" } },
        secret: { inputs: { password: "first" } },
        // An SDK resource has no timeouts among its inputs.
        slow: { inputs: { timeouts }, inPulumi: servedAs("sdk", asOption) },
        impatient: { inputs: { timeouts }, inPulumi: asOption },
        parent: {},
        child: { zoneOf: "parent" },
        named: { kind: "shelf" },
        ...onlyOn("pf", {
          dynamic: { inputs: { extra: "text" } },
          nested: { inputs: { extra: { some_key: [1, "a"], flag: true } } },
          uniform: { inputs: { extra: ["a"] } },
        }),
      },
      planned: { full: "create", empty: "create", secret: "create", child: "create", named: "create" },
      differences: {
        ...servedAs("sdk", {
          "Defaults show in the config": {
            "defaulted.configured": ["key lid note straps zone", "colour key lid note straps zone"],
          },
        }),
        ...servedAs("pf", {
          Timeouts: onlyOn("sdk", { "impatient.timeout": ['"3m0s"', '"10m0s"'] } as Differences) ?? {
            "impatient.timeouts": ['{"create":"3m"}', undefined],
          },
        }),
        ...onlyOn("pf", {
          "Dynamic attributes": {
            "uniform.extra": [
              '{"value":["a"],"type":["tuple",["string"]]}',
              '{"value":["a"],"type":["list","string"]}',
            ],
          },
        }),
      },
    },
    {
      title: "no change, with a set in another order and another write-only value",
      declare: {
        full: { inputs: { ...FULL, tags: FULL.tags.toReversed(), straps: FULL.straps.toReversed() } },
        secret: { inputs: { password: "second" } },
      },
      planned: { full: "none", empty: "none", absent: "none", secret: "none" },
    },
    {
      title: "update, and create with numbers above 2^53",
      declare: {
        full: {
          inputs: {
            ...FULL,
            tags: ["y", "z"],
            labels: { "example.com/team": "blue" },
            lid: undefined,
            straps: [{ material: "rope", size: 3 }],
          },
        },
        empty: {},
        absent: { inputs: EMPTY },
        coloured: {},
        secret: { inputs: { password: "third", note: "rotated" } },
        // bridge.yaml shows the barcode as a string.
        big: { inputs: { note: "numbered", weight: BIG, barcode: String(BIG) } },
        ...onlyOn("pf", {
          dynamic: { inputs: { extra: "other text" } },
          nested: { inputs: { extra: { some_key: [2, "b"], flag: true } } },
        }),
      },
      planned: {
        full: "update",
        empty: "update",
        absent: "update",
        coloured: "update",
        secret: "update",
        big: "create",
      },
      differences: { "Numbers above 2^53": { "big.weight": rounded, ...servedAs("pf", { "big.barcode": rounded }) } },
    },
    {
      title: "replace, where two with one key or one name cannot exist",
      declare: {
        aged: { inputs: { zone: "b" } },
        named: { kind: "shelf", inputs: { zone: "b" } },
        parent: { inputs: { zone: "b" } },
        secret: { inputs: { password: "fourth", zone: "b" } },
        big: undefined,
      },
      planned: { aged: "delete, create", named: "delete, create", parent: "delete, create", child: "delete, create" },
      differences: onlyOn("pf", {
        "Numbers above 2^53": {
          "big.calls": [
            `${call("delete", "big")} knowing serial=${BIG} ports=[80]`,
            `${call("delete", "big")} knowing serial=${BIG - 1n} ports=[80]`,
          ],
        },
      }),
    },
    {
      title: "a dynamic value changes its type",
      declare: onlyOn("pf", { dynamic: { inputs: { extra: { now: "an object" } } } }),
      planned: onlyOn("pf", { dynamic: "update" }) ?? {},
      errors: onlyOn("pf", { pulumi: "can't unmarshal tftypes.Object" }),
      differences: onlyOn("pf", {
        "Dynamic attributes": {
          "dynamic.planned": ["update", "none"],
          "dynamic.calls": [call("update", "dynamic") + knowing, undefined],
          "dynamic.extra": ['{"value":{"now":"an object"},"type":["object",{"now":"string"}]}', undefined],
        },
      }),
    },
    {
      title: "drift and refresh",
      tamper: { coloured: { colour: '"grey"' }, full: { tags: '["y"]', labels: '{"a.b":"c"}' }, aged: undefined },
      // This step and the next also take the way round for a dynamic value: leave it out, then give it anew.
      declare: onlyOn("pf", { dynamic: {} }),
      refresh: true,
      planned: { coloured: "update", full: "update", aged: "create", secret: "none" },
    },
    {
      title: "import",
      tamper: {
        found: { key: `"${half}_found"`, zone: '"a"', colour: '"brown"', tags: '["x"]', labels: '{"a.b":"c"}' },
      },
      declare: {
        found: { importId: `${half}_found`, inputs: found },
        ...onlyOn("pf", { dynamic: { inputs: { extra: { now: "an object" } } } }),
      },
      planned: { found: "import", ...onlyOn("pf", { dynamic: "update" }) },
    },
    {
      title: "a create that fails half way",
      declare: { found: { inputs: found }, broken: { inputs: { note: "fail half way" } } },
      planned: { found: "none", broken: "create" },
      errors: { tofu: "did not become ready", pulumi: "did not become ready" },
    },
    {
      title: "the next run replaces what was half created, even after a refresh",
      declare: { broken: { inputs: { note: "mended" } } },
      refresh: true,
      planned: { broken: "delete, create" },
    },
    {
      title: "a change of the provider's own config",
      region: "south",
      declare: { coloured: { inputs: { colour: "white" } }, slow: undefined },
      planned: { full: "none", broken: "none", coloured: "update", slow: "delete" },
    },
    {
      title: "a forced replacement, without and with the option",
      declare: { absent: { inputs: EMPTY, inPulumi: { options: { deleteBeforeReplace: true } } } },
      replace: ["aged", "absent"],
      planned: { aged: "delete, create", absent: "delete, create" },
      errors: { pulumi: "already exists" },
      differences: {
        "A forced replacement creates first": {
          "aged.planned": ["delete, create", "create, delete"],
          "aged.calls": [
            `${call("delete", "aged", "south")}${knowing}; ${call("create", "aged", "south")}`,
            call("create", "aged", "south"),
          ],
        },
      },
    },
    { title: "destroy", destroy: true, planned: { full: "delete", parent: "delete", found: "delete" } },
  ];
}
