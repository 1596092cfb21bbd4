import type { GivenEntity, GivenNames } from "../../manifest/given-names.js";
import type { GoModule } from "../../manifest/go-module.js";
import type { StateParts } from "../../manifest/state.js";
import { tokenOf } from "../../mapping/names/tokens.js";
import { groupBy, isEmpty, sortedRecord } from "../../support/records.js";

export type Several<T> = [T, ...T[]];

/** The entries of all the records. The first to have a key decides it. */
function joined<T>(records: (Record<string, T> | undefined)[]): Record<string, T> {
  return Object.fromEntries(records.toReversed().flatMap((record) => Object.entries(record ?? {})));
}

/** The record that has seen the most renames, with every token of the others as an alias. */
function joinedEntity(packageName: string, versions: { entity: GivenEntity; token: string }[]): GivenEntity {
  const entities = versions.map(({ entity }) => entity);
  entities.sort((a, b) => (b.aliases?.length ?? 0) - (a.aliases?.length ?? 0));
  const [latest] = entities as Several<GivenEntity>;
  const aliases = new Set([...entities.flatMap(({ aliases = [] }) => aliases), ...versions.map(({ token }) => token)]);
  aliases.delete(tokenOf(packageName, latest));
  const properties = joined(entities.map((entity) => entity.properties));
  return {
    ...latest,
    aliases: aliases.size > 0 ? [...aliases] : undefined,
    properties: isEmpty(properties) ? undefined : properties,
    plainNames: latest.plainNames && { ...latest.plainNames, ...joined(entities.map(({ plainNames }) => plainNames)) },
  };
}

/** Every name that any branch has given out. */
export function joinedNames(versions: Several<GivenNames>): GivenNames {
  const [first] = versions;
  if (versions.length === 1) return first;
  const group = (key: "resources" | "dataSources" | "functions"): GivenNames["resources"] => {
    const all = versions.flatMap((names) =>
      Object.entries(names[key] ?? {}).map(([name, entity]) => ({
        name,
        entity,
        token: tokenOf(names.package, entity),
      })),
    );
    const entries = [...groupBy(all, ({ name }) => name)].map(
      ([name, own]) => [name, joinedEntity(first.package, own)] as const,
    );
    return sortedRecord(Object.fromEntries(entries));
  };
  return {
    ...first,
    resources: group("resources"),
    dataSources: group("dataSources"),
    functions: versions.some(({ functions }) => functions) ? group("functions") : undefined,
    config: joined(versions.map(({ config }) => config)),
    plainConfigNames: first.plainConfigNames && {
      ...first.plainConfigNames,
      ...joined(versions.map(({ plainConfigNames }) => plainConfigNames)),
    },
  };
}

/** Where the branches disagree, go.mod may hold either line. An empty value there makes the next run set it. */
function joinedGoModule(versions: GoModule[]): GoModule {
  const agreed = (values: (string | undefined)[]): string => (new Set(values).size === 1 ? (values[0] ?? "") : "");
  const lines = (verb: "require" | "replace"): Record<string, string> => {
    const paths = versions.flatMap((version) => Object.keys(version[verb]));
    return Object.fromEntries(paths.map((path) => [path, agreed(versions.map((version) => version[verb][path]))]));
  };
  return { module: agreed(versions.map(({ module }) => module)), require: lines("require"), replace: lines("replace") };
}

export function joinedSummary(versions: Several<StateParts["state"]>, name: string): StateParts["state"] {
  return {
    ...(versions.find((version) => version.name === name) ?? versions[0]),
    languages: [...new Set(versions.flatMap(({ languages }) => languages))],
    retired: [...new Set(versions.flatMap(({ retired }) => retired))],
    goModule: joinedGoModule(versions.map(({ goModule }) => goModule)),
  };
}
