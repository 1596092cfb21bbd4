import { goLookupName } from "../../languages/go.js";
import { upperFirst } from "../../support/words.js";
import { goImports } from "../go-syntax.js";
import type { Project } from "../project.js";
import { itemsOf, type Example, type Field, type Item, type Value } from "./example.js";
import { block, importName, indented, literal, moduleParts, sequence, stringLiteral } from "./layout.js";

const SCALAR_TYPES = { string: "String", int: "Int", float: "Float64", bool: "Bool" };
const RESERVED_FIELDS = ["ID", "URN", "GetProvider", "ElementType"];
const USED_NAMES = ["ctx", "err", "error", "nil", "true", "false"];

function fieldName(name: string): string {
  return upperFirst(name) + (RESERVED_FIELDS.includes(upperFirst(name)) ? "_" : "");
}

/** gofmt lines up the values of neighbouring entries that take one line each. */
function composite(type: string, entries: [key: string, value: string][]): string {
  const groups: [string, string][][] = [[]];
  for (const entry of entries) {
    if (entry[1].includes("\n")) groups.push([entry], []);
    else groups.at(-1)?.push(entry);
  }
  const members = groups.flatMap((group) => {
    const width = Math.max(...group.map(([key]) => key.length));
    return group.map(([key, value]) => `${`${key}:`.padEnd(width + 1)} ${value}`);
  });
  return block(`${type}{`, members, "}", "\t");
}

function struct(type: string, fields: Field[], sdk: string): string {
  const entries = fields.map(({ name, value }): [string, string] => [fieldName(name), print(value, sdk)]);
  return composite(`${sdk}.${type}`, entries);
}

function print(value: Value, sdk: string): string {
  const first = itemsOf(value)[0] as Item;
  const type = first.kind === "object" ? `${sdk}.${first.typeName}` : `pulumi.${SCALAR_TYPES[first.kind]}`;
  if (value.kind === "object") return `&${struct(`${value.typeName}Args`, value.fields, sdk)}`;
  if (value.kind === "list") return sequence(`${type}Array{`, value.items, (item) => print(item, sdk), "}", "\t");
  if (value.kind !== "map") return `${type}(${literal(value)})`;
  const entries = value.entries.map(([key, item]): [string, string] => [stringLiteral(key), print(item, sdk)]);
  return composite(`${type}Map`, entries);
}

function resourceStatements({ name, inputs }: Example, sdk: string): string[] {
  const args = inputs.length > 0 ? `&${struct(`${name}Args`, inputs, sdk)}` : "nil";
  return [
    `example, err := ${sdk}.New${name}(ctx, "example", ${args})`,
    "if err != nil {\n\treturn err\n}",
    'ctx.Export("id", example.ID())',
  ];
}

function dataSourceStatements({ name, inputs, exported, takesArguments, isLookup }: Example, sdk: string): string[] {
  const callee = `${isLookup ? goLookupName(upperFirst(name)) : upperFirst(name)}Output`;
  const call = `${sdk}.${callee}(ctx${takesArguments ? `, ${struct(`${callee}Args`, inputs, sdk)}` : ""})`;
  return exported ? [`example := ${call}`, `ctx.Export("id", example.${fieldName(exported.name)}())`] : [call];
}

export function goProgram(example: Example, { goImportPath, packages }: Project): string {
  const folders = moduleParts(example.module.toLowerCase());
  const packageName = folders[0] ?? packages.go.name;
  const sdk = importName(packageName, USED_NAMES);
  const imports = goImports([
    { path: [goImportPath, ...folders].join("/"), name: sdk === packageName ? undefined : sdk },
    { path: "github.com/pulumi/pulumi/sdk/v3/go/pulumi" },
  ]);
  const statements = (example.kind === "dataSource" ? dataSourceStatements : resourceStatements)(example, sdk);
  const body = indented([...statements, "return nil"].join("\n"), "\t\t");
  return `package main\n\n${imports}\n\nfunc main() {\n\tpulumi.Run(func(ctx *pulumi.Context) error {\n${body}\n\t})\n}`;
}
