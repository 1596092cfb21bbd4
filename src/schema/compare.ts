import type { SchemaChange } from "./change-list.js";
import { ShapeComparer } from "./compare-shapes.js";
import { providerToken, successors, type PackageSchema } from "./package-schema.js";
import type { Member, Type } from "./types.js";

export type { SchemaChange };

export interface Comparison {
  added: SchemaChange[];
  breaking: SchemaChange[];
  bump: "major" | "minor" | "patch";
}

function compareMembers(comparer: ShapeComparer, token: string, before: Member, after: Member): void {
  comparer.shapes(token, "input", before.inputs, after.inputs);
  comparer.shapes(token, "output", before.outputs, after.outputs);
}

function compareResources(comparer: ShapeComparer, before: PackageSchema, after: PackageSchema): void {
  const successorOf = successors(after);
  const accountedFor = new Set<string>();
  for (const [token, resource] of before.resources) {
    const newToken = after.resources.has(token) ? token : (successorOf.get(token) ?? token);
    const current = after.resources.get(newToken);
    if (!current) {
      comparer.breaking.ofToken("resource-removed", token, "was removed. Stacks that hold one can no longer manage it");
      continue;
    }
    if (newToken !== token) {
      const what = `is now ${newToken}. An alias keeps live resources safe, but programs must change`;
      comparer.breaking.ofToken("resource-renamed", token, what);
    }
    accountedFor.add(newToken);
    compareMembers(comparer, newToken, resource, current);
  }
  for (const [token, { aliases }] of after.resources) {
    if (accountedFor.has(token)) continue;
    const former = aliases.find((alias) => before.resources.has(alias) && after.resources.has(alias));
    const what = former ? `is the new name of ${former}, which still works` : "is a new resource";
    comparer.added.ofToken("resource-added", token, what);
  }
}

function compareFunctions(comparer: ShapeComparer, before: PackageSchema, after: PackageSchema): void {
  for (const [token, old] of before.functions) {
    const current = after.functions.get(token);
    if (!current) {
      comparer.breaking.ofToken("function-removed", token, "was removed");
      continue;
    }
    compareMembers(comparer, token, old, current);
    if (old.inputs.properties.size === 0 && current.inputs.properties.size > 0) {
      comparer.breaking.ofToken("signature-changed", token, "now takes arguments, which changes its signature");
    }
  }
  for (const token of after.functions.keys()) {
    if (!before.functions.has(token)) comparer.added.ofToken("function-added", token, "is a new function");
  }
}

function tokensIn(type: Type): string[] {
  if (type.kind === "named") return [type.token];
  if (type.kind === "union") return type.branches.flatMap(tokensIn);
  return "element" in type ? tokensIn(type.element) : [];
}

/** The types that no property leads to. A program may use them in either direction. */
function freeStandingTypes({ config, provider, resources, functions, types }: PackageSchema): string[] {
  const members = [provider, ...resources.values(), ...functions.values()];
  const shapes = [
    config,
    ...members.flatMap(({ inputs, outputs }) => [inputs, outputs]),
    ...[...types.values()].filter((type) => type.kind === "object"),
  ];
  const used = new Set(
    shapes.flatMap(({ properties }) => [...properties.values()].flatMap(({ type }) => tokensIn(type))),
  );
  return [...types.keys()].filter((token) => !used.has(token));
}

/** What changes for a provider's users. A type that comes or goes with its property is not listed a second time. */
export function compareSchemas(before: PackageSchema, after: PackageSchema): Comparison {
  const comparer = new ShapeComparer(before, after);
  if (before.name !== after.name) {
    comparer.breaking.ofToken("package-renamed", before.name, `is now ${after.name}. Programs and config must change`);
  }
  comparer.shapes(`${after.name}:config`, "input", before.config, after.config);
  compareMembers(comparer, providerToken(after), before.provider, after.provider);
  compareResources(comparer, before, after);
  compareFunctions(comparer, before, after);
  for (const token of freeStandingTypes(before)) {
    for (const side of ["input", "output"] as const) comparer.queueTypes(token, token, side);
  }
  comparer.compareQueuedTypes();

  const [added, breaking] = [comparer.added.sorted(), comparer.breaking.sorted()];
  return { added, breaking, bump: breaking.length > 0 ? "major" : added.length > 0 ? "minor" : "patch" };
}
