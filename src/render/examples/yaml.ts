import { tokenOf } from "../../mapping/names/tokens.js";
import type { Project } from "../project.js";
import type { Example, Field, Value } from "./example.js";
import { indented, literal, moduleParts, stringLiteral } from "./layout.js";

/** Names that YAML 1.1 would read as something else than a string. */
const NOT_A_STRING = /^(\d.*|y|n|yes|no|on|off|true|false|null)$/i;

function mapping(entries: [key: string, value: Value][]): string {
  const lines = entries.map(([key, value]) => {
    const printed = print(value);
    const isInline = value.kind !== "list" && value.kind !== "map" && (value.kind !== "object" || printed === "{}");
    return `${NOT_A_STRING.test(key) ? stringLiteral(key) : key}:${isInline ? ` ${printed}` : `\n${indented(printed, "  ")}`}`;
  });
  return lines.join("\n") || "{}";
}

function properties(fields: Field[]): string {
  return mapping(fields.map(({ name, value }) => [name, value]));
}

function print(value: Value): string {
  if (value.kind === "object") return properties(value.fields);
  if (value.kind === "map") return mapping(value.entries);
  if (value.kind === "list")
    return value.items.map((item) => `- ${indented(print(item), "  ").trimStart()}`).join("\n");
  // Pulumi YAML reads ${...} as a reference, and $$ as one dollar sign.
  return value.kind === "string" ? stringLiteral(value.value.replaceAll("$", "$$$$")) : literal(value);
}

/** The part of Pulumi.yaml that is the program. */
export function yamlProgram(example: Example, project: Project): string {
  const { kind, module, name, inputs, exported } = example;
  const section = (key: string, indent: string): string[] =>
    inputs.length > 0 ? [indented(`${key}:\n${indented(properties(inputs), "  ")}`, indent)] : [];
  const token = moduleParts(module).length > 0 ? tokenOf(project.name, example) : `${project.name}:${name}`;
  const declaration =
    kind === "dataSource"
      ? ["variables:", "  example:", "    fn::invoke:", `      function: ${token}`, ...section("arguments", "      ")]
      : [
          "resources:",
          "  example:",
          `    type: ${kind === "provider" ? `pulumi:providers:${project.name}` : token}`,
          ...section("properties", "    "),
        ];
  const outputs = exported ? ["outputs:", `  id: \${example.${exported.name}}`] : [];
  return [...declaration, ...outputs].join("\n");
}
