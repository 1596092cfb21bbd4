import { JAVA_KEYWORDS, JAVA_METHODS } from "../../languages/java.js";
import { upperFirst } from "../../support/words.js";
import type { Project } from "../project.js";
import type { Example, Field, Value } from "./example.js";
import { indented, literal, moduleParts, stringLiteral } from "./layout.js";

function methodName(name: string): string {
  return JAVA_KEYWORDS.has(name) || JAVA_METHODS.has(name) ? `${name}_` : name;
}

export function javaProgram({ kind, module, name, inputs, exported }: Example, project: Project): string {
  const { basePackage, package: last } = project.packages.java;
  const home = [basePackage, last, ...moduleParts(module)].join(".");
  const imports = new Map([["Pulumi", "com.pulumi.Pulumi"]]);
  /** Imports a class, unless its simple name is taken. */
  const use = (from: string, simple: string): string => {
    const qualified = `${from}.${simple}`;
    if (!imports.has(simple) && !["App", "String"].includes(simple)) imports.set(simple, qualified);
    return imports.get(simple) === qualified ? simple : qualified;
  };
  const builder = (type: string, fields: Field[]): string => {
    const calls = fields.map((field) => `.${methodName(field.name)}(${print(field.value)})`);
    return `${type}.builder()\n${indented([...calls, ".build()"].join("\n"))}`;
  };
  const print = (value: Value): string => {
    if (value.kind === "object") return builder(use(`${home}.inputs`, `${value.typeName}Args`), value.fields);
    if (value.kind === "list") return value.items.map(print).join(", ");
    if (value.kind !== "map") return literal(value);
    const pairs = value.entries.map(([key, item]) => `${stringLiteral(key)}, ${print(item)}`);
    return `${use("java.util", "Map")}.of(${pairs.join(", ")})`;
  };

  const isFunction = kind === "dataSource";
  const argsPackage = isFunction ? `${home}.inputs` : home;
  const args = inputs.length > 0 ? [builder(use(argsPackage, `${upperFirst(name)}Args`), inputs)] : [];
  const functions = `${upperFirst(moduleParts(module)[0] ?? project.name.replaceAll("-", ""))}Functions`;
  const call = isFunction
    ? `${use(home, functions)}.${name}(${args.join()})`
    : `new ${use(home, name)}(${['"example"', ...args].join(", ")})`;
  const id = isFunction ? `example.applyValue(result -> result.${methodName(exported?.name ?? "")}())` : "example.id()";
  const body = exported ? `var example = ${call};\n\ncontext.export("id", ${id});` : `${call};`;
  const main = `public static void main(String[] args) {\n${indented(`Pulumi.run(context -> {\n${indented(body)}\n});`)}\n}`;
  const importLines = [...imports.values()].sort().map((qualified) => `import ${qualified};`);
  return `package example;\n\n${importLines.join("\n")}\n\npublic class App {\n${indented(main)}\n}`;
}
