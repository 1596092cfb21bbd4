import type { SchemaChange } from "./change-list.js";
import { ShapeComparer } from "./compare-shapes.js";
import { providerToken, successors, type PackageSchema } from "./package-schema.js";
import { type Member, type SchemaFunction, type Shape, type Type, typeText } from "./types.js";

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

/** A value that is returned by itself, as if it were the one output of an object. */
function resultShape(type: Type): Shape {
  return {
    properties: new Map([["result", { type, secret: false, hasDefault: false }]]),
    required: new Set(["result"]),
  };
}

function compareSignatures(
  comparer: ShapeComparer,
  token: string,
  before: SchemaFunction,
  after: SchemaFunction,
): void {
  const changed = (what: string): void => comparer.breaking.ofToken("signature-changed", token, what);
  const [olds, news] = [before, after].map(({ positions }) => positions && `(${positions.join(", ")})`);
  if (before.inputs.properties.size === 0 && after.inputs.properties.size > 0) {
    changed("now takes arguments, which changes its signature");
  } else if (olds !== news) {
    // Even an optional one at the end counts: the options come after it, and Go and Java have no optional parameters.
    changed(`now takes ${news ?? "no arguments by position"}, and took ${olds ?? "one object of arguments"}`);
  }

  if (before.returns && after.returns) {
    comparer.shapes(token, "output", resultShape(before.returns), resultShape(after.returns));
  } else if (before.returns ?? after.returns) {
    const [from, to] = [before, after].map(({ returns }) => (returns ? typeText(returns) : "an object"));
    changed(`now returns ${to}, and returned ${from}`);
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
    compareSignatures(comparer, token, old, current);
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
    ...[...functions.values()].flatMap(({ returns }) => (returns ? [resultShape(returns)] : [])),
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
