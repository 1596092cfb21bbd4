import { upperFirst } from "../../support/words.js";
import type { Project } from "../project.js";
import type { Example, Field, Value } from "./example.js";
import { block, indented, literal, moduleParts, stringLiteral } from "./layout.js";

/** The class of a nested type. */
type ClassOf = (typeName: string) => string;

function initializer(head: string, members: string[]): string {
  return members.length > 0 ? block(`${head}\n{`, members, "}") : `${head} { }`;
}

function assignments(fields: Field[], classOf: ClassOf): string[] {
  return fields.map(
    ({ csharpName, value }) => `${csharpName} =${value.kind === "map" ? "" : " "}${print(value, classOf)}`,
  );
}

function print(value: Value, classOf: ClassOf): string {
  if (value.kind === "object") return initializer(`new ${classOf(value.typeName)}`, assignments(value.fields, classOf));
  if (value.kind === "map") {
    const entries = value.entries.map(([key, item]) => `{ ${stringLiteral(key)}, ${print(item, classOf)} }`);
    return initializer("", entries);
  }
  if (value.kind !== "list") return literal(value);
  const items = value.items.map((item) => print(item, classOf));
  return value.items[0]?.kind === "object" ? initializer("new[]", items) : `new[] { ${items.join(", ")} }`;
}

export function csharpProgram({ kind, module, name, inputs, exported }: Example, { packages }: Project): string {
  const { rootNamespace, namespace: last } = packages.dotnet;
  const namespace = [rootNamespace, last, ...moduleParts(module).map(upperFirst)].join(".");
  const isFunction = kind === "dataSource";
  const classOf: ClassOf = (typeName) => `${namespace}.Inputs.${typeName}${isFunction ? "InputArgs" : "Args"}`;
  // The generator ignores a C# name on the arguments of Invoke.
  const fields = isFunction ? inputs.map((field) => ({ ...field, csharpName: upperFirst(field.name) })) : inputs;
  const args = fields.length > 0 ? [initializer("new()", assignments(fields, classOf))] : [];
  const call = isFunction
    ? `${namespace}.${upperFirst(name)}.Invoke(${args.join()})`
    : `new ${namespace}.${name}(${['"example"', ...args].join(", ")})`;
  const id = isFunction ? `example.Apply(result => result.${exported?.csharpName})` : "example.Id";
  const body = exported
    ? `var example = ${call};\n\nreturn new Dictionary<string, object?> { ["id"] = ${id} };`
    : `${call};`;
  return `using System.Collections.Generic;\nusing Pulumi;\n\nreturn await Deployment.RunAsync(() =>\n{\n${indented(body)}\n});`;
}
