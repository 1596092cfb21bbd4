import type { Entity, ProviderContents } from "../manifest/outline.js";
import { proposalsFor } from "../render/examples/inputs.js";

export interface Trial {
  name: string;
  isDataSource: boolean;
  proposals: Record<string, unknown>[];
}

/** Validating a resource with thousands of blocks takes seconds, and it would make no first example. */
function isHuge({ attributes }: Entity): boolean {
  return JSON.stringify(attributes).includes('"sameAs":');
}

/** Records, for each resource and data source, the first inputs for an example that the upstream's validation takes. */
export async function tryExamples(
  { resources, dataSources }: ProviderContents,
  firstValid: (trials: Trial[]) => Promise<number[]>,
): Promise<void> {
  const all = [...resources, ...dataSources].map((entity, index) => ({
    entity,
    isDataSource: index >= resources.length,
    proposals: isHuge(entity) ? [] : [...proposalsFor(entity)],
  }));
  const places = await firstValid(
    all.map(({ entity: { name }, isDataSource, proposals }) => ({
      name,
      isDataSource,
      proposals: proposals.map(({ inputs }) => inputs),
    })),
  );
  for (const [index, { entity, proposals }] of all.entries()) {
    entity.validExample = proposals[places[index] ?? -1]?.label ?? false;
  }
}
