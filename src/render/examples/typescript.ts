import { TYPESCRIPT_KEYWORDS } from "../../languages/nodejs.js";
import type { Project } from "../project.js";
import type { Example, Field, Value } from "./example.js";
import { block, importName, literal, moduleParts, sequence, stringLiteral } from "./layout.js";

function object(fields: Field[]): string {
  const members = fields.map(({ name, value }) => `${name}: ${print(value)}`);
  return block("{", members, "}");
}

function print(value: Value): string {
  if (value.kind === "object") return object(value.fields);
  if (value.kind === "list") return sequence("[", value.items, print, "]");
  if (value.kind !== "map") return literal(value);
  const members = value.entries.map(([key, item]) => `${stringLiteral(key)}: ${print(item)}`);
  return block("{", members, "}");
}

export function typescriptProgram({ kind, module, name, inputs, exported }: Example, { packages }: Project): string {
  const sdk = importName(packages.go.name, TYPESCRIPT_KEYWORDS);
  const member = [sdk, ...moduleParts(module.toLowerCase()), name].join(".");
  const args = inputs.length > 0 ? [object(inputs)] : [];
  const call =
    kind === "dataSource" ? `${member}Output(${args.join()})` : `new ${member}(${['"example"', ...args].join(", ")})`;
  return [
    `import * as ${sdk} from ${stringLiteral(packages.nodejs.name)};`,
    ...(exported ? [`const example = ${call};`, `export const id = example.${exported.name};`] : [`${call};`]),
  ].join("\n\n");
}
