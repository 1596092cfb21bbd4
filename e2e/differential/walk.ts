import type { Call, Stored } from "./depot.js";
import type { Engine, Half, Resource, Run } from "./engine.js";
import type { Differences, Step } from "./steps.js";

/** One step, as each half of the provider takes it. */
export type Halves = [Half, Step][];

export interface Observed {
  /** By resource and then `planned`, `calls` or the name of a stored value that the step has changed. */
  facts: Record<string, string>;
  error?: string;
}

/** The entries that the halves give, each under the name of that half's resource. */
export function fromHalves<T>(
  halves: Halves,
  pick: (step: Step) => Record<string, T> | undefined,
): [string, T, Half][] {
  return halves.flatMap(([half, step]) =>
    Object.entries(pick(step) ?? {}).map(([name, value]): [string, T, Half] => [`${half}_${name}`, value, half]),
  );
}

function describeCall({ verb, key, region, known }: Call): string {
  return `${verb} ${key} in ${region}${known && ` knowing ${known}`}`;
}

/** Earlier steps have compared the rest of the store, and a difference is not reported again while it lasts. */
function changesBetween(before: Record<string, Stored>, after: Record<string, Stored>): Record<string, string> {
  const changes: Record<string, string> = {};
  for (const key of Object.keys({ ...before, ...after })) {
    if (!after[key]) changes[key] = "gone";
    for (const name of after[key] ? Object.keys({ ...before[key], ...after[key] }) : []) {
      const value = after[key]?.[name];
      if (value !== before[key]?.[name]) changes[`${key}.${name}`] = value ?? "gone";
    }
  }
  return changes;
}

/** Takes one tool through the steps. */
export class Walk {
  private readonly resources = new Map<string, Resource>();
  private region = "";
  private release = "";

  constructor(private readonly engine: Engine) {}

  async take(halves: Halves): Promise<Observed> {
    const { depot } = this.engine;
    for (const [key, values] of fromHalves(halves, ({ tamper }) => tamper)) depot.tamper(key, values);
    const before = depot.objects();
    const { planned, error } = await this.engine.planAndApply(this.nextRun(halves));

    const facts: Observed["facts"] = {};
    for (const name of [...this.resources.keys(), ...Object.keys(planned)])
      facts[`${name}.planned`] = planned[name] ?? "none";
    for (const [name, calls] of this.callsByResource(depot.takeCalls())) {
      facts[`${name}.calls`] = calls.map(describeCall).join("; ");
    }
    Object.assign(facts, changesBetween(before, depot.objects()));
    return { facts, error };
  }

  private nextRun(halves: Halves): Run {
    for (const [name, declared, half] of fromHalves(halves, ({ declare }) => declare)) {
      if (!declared) {
        this.resources.delete(name);
        continue;
      }
      const { kind = "box", zoneOf } = declared;
      const inputs = { [kind === "box" ? "key" : "name"]: name, zone: "a", ...declared.inputs };
      this.resources.set(name, { ...declared, half, kind, inputs, zoneOf: zoneOf && `${half}_${zoneOf}` });
    }
    const { region = this.region, release = this.release, refresh = false, destroy } = halves[0]?.[1] ?? {};
    [this.region, this.release] = [region, release];
    return {
      resources: Object.fromEntries(this.resources),
      region,
      env: { DEPOT_RELEASE: release },
      refresh: typeof refresh === "boolean" ? refresh : undefined,
      destroy,
      replace: halves.flatMap(([half, { replace = [] }]) => replace.map((name) => `${half}_${name}`)),
    };
  }

  /** Both tools work on unrelated resources at once. So order counts within a resource, and what depends on it. */
  private callsByResource(calls: Call[]): Map<string, Call[]> {
    const byResource = new Map<string, Call[]>();
    for (const call of calls) {
      const name = (call.verb !== "read" && this.resources.get(call.key)?.zoneOf) || call.key;
      byResource.set(name, [...(byResource.get(name) ?? []), call]);
    }
    return byResource;
  }
}

export function differencesBetween(tofu: Observed, pulumi: Observed): Differences {
  const differing = Object.keys({ ...tofu.facts, ...pulumi.facts }).filter(
    (key) => tofu.facts[key] !== pulumi.facts[key],
  );
  return Object.fromEntries(differing.map((key) => [key, [tofu.facts[key], pulumi.facts[key]]]));
}
