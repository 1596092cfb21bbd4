import { PYTHON_KEYWORDS, snakeCase } from "../../languages/python.js";
import type { Project } from "../project.js";
import type { Example, Value } from "./example.js";
import { block, importName, literal, moduleParts, sequence, stringLiteral } from "./layout.js";

/** The generator still avoids two keywords of Python 2. */
const FORMER_KEYWORDS = ["exec", "print"];
const CONSTRUCTOR_PARAMETERS = ["resource_name", "opts"];

function pythonName(name: string, taken: string[] = []): string {
  const spelt = snakeCase(name);
  return PYTHON_KEYWORDS.has(spelt) || [...FORMER_KEYWORDS, ...taken].includes(spelt) ? `${spelt}_` : spelt;
}

function dictionary(entries: [key: string, value: Value][]): string {
  const members = entries.map(([key, value]) => `${stringLiteral(key)}: ${print(value)}`);
  return block("{", members, "}");
}

function print(value: Value): string {
  if (value.kind === "object") return dictionary(value.fields.map((field) => [pythonName(field.name), field.value]));
  if (value.kind === "map") return dictionary(value.entries);
  if (value.kind === "list") return sequence("[", value.items, print, "]");
  if (value.kind === "bool") return value.value ? "True" : "False";
  return literal(value);
}

export function pythonProgram({ kind, module, name, inputs, exported }: Example, { packages }: Project): string {
  const sdk = importName(packages.go.name, PYTHON_KEYWORDS);
  const isFunction = kind === "dataSource";
  const member = [sdk, ...moduleParts(module.toLowerCase()), isFunction ? `${pythonName(name)}_output` : name].join(
    ".",
  );
  const args = [
    ...(isFunction ? [] : ['"example"']),
    ...inputs.map(
      (field) => `${pythonName(field.name, isFunction ? [] : CONSTRUCTOR_PARAMETERS)}=${print(field.value)}`,
    ),
  ];
  const call = inputs.length > 0 ? block(`${member}(`, args, ")") : `${member}(${args.join()})`;
  const imported = `import ${packages.python.name} as ${sdk}`;
  if (!exported) return `${imported}\n\n${call}`;
  return `import pulumi\n${imported}\n\nexample = ${call}\n\npulumi.export("id", example.${pythonName(exported.name)})`;
}
