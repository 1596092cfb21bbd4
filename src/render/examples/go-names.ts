import { suffixed } from "../../languages/claims.js";
import { GO_SUFFIXES } from "../../languages/go.js";
import type { EntityMapping } from "../../mapping/types.js";
import { upperFirst } from "../../support/words.js";
import { nestedTypeNames } from "./properties.js";

/** Go's generator settles some clashes by itself, with names that no other language has. */
export class GoNames {
  private readonly resources = new Set<string>();
  private readonly helpers = new Set<string>();

  constructor(resources: EntityMapping[]) {
    for (const { module, name } of resources) {
      this.resources.add(`${module}.${name}`);
      for (const helper of [`New${name}`, `Get${name}`, ...suffixed(name, GO_SUFFIXES.resolvedForResource)]) {
        this.helpers.add(`${module}.${helper}`);
      }
    }
  }

  /** Whether the generator would rename this resource or one of these types. */
  renames({ module, name }: EntityMapping, typeNames: string[]): boolean {
    const isTaken = (type: string): boolean =>
      GO_SUFFIXES.resolvedForType.some((suffix) => this.has(`${module}.${type}${suffix}`));
    return this.helpers.has(`${module}.${name}`) || typeNames.some(isTaken);
  }

  /** `GetX` becomes `LookupX` when a resource's getter or a nested type has one of its names. */
  isLookup({ module, name }: EntityMapping, dataSources: EntityMapping[]): boolean {
    const types = new Set(
      dataSources
        .filter((other) => other.module === module)
        .flatMap(({ name, entity, fields }) =>
          nestedTypeNames({ typeName: upperFirst(name), attributes: entity.attributes, fields }),
        ),
    );
    const wanted = suffixed(upperFirst(name), GO_SUFFIXES.resolvedForFunction);
    return wanted.some((candidate) => types.has(candidate) || this.has(`${module}.${candidate}`));
  }

  private has(qualified: string): boolean {
    return this.resources.has(qualified) || this.helpers.has(qualified);
  }
}
