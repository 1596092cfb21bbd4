import { type Holder, isInput, type Property, visibleShapeOf } from "../property-tree.js";
import { PYTHON_KEYWORDS, TYPESCRIPT_KEYWORDS } from "./keywords.js";

/** The kind of class that a property is a member of. */
export type Scope = Holder["kind"] | "nested";

interface Rule {
  names: string[];
  scopes: Scope[];
  why: string;
  when?: (property: Property, siblings: Property[]) => boolean;
}

const EVERYWHERE: Scope[] = ["config", "resource", "dataSource", "nested"];
/** The config is also the inputs and outputs of the provider resource. */
const RESOURCES: Scope[] = ["config", "resource"];
const PYTHON_TYPES: Record<string, string> = { list: "list", set: "list", bool: "bool", int: "int", float: "float" };

const isNotOwnId = ({ attribute }: Property): boolean => attribute.name !== "id";

/** A result checks its values against these types. The generator copes only when a number or flag hides its own. */
function hidesPythonType({ attribute, earlierName }: Property, siblings: Property[]): boolean {
  const affected = siblings.filter((sibling) => sibling.attribute !== attribute || attribute.name === "list");
  const types = affected.map((sibling) => PYTHON_TYPES[visibleShapeOf(sibling.attribute).kind]);
  return earlierName === undefined && types.includes(attribute.name);
}

const RULES: Rule[] = [
  { names: ["pulumi"], scopes: EVERYWHERE, why: "is reserved in Pulumi schemas" },
  { names: ["urn"], scopes: RESOURCES, why: "is a property of every Pulumi resource" },
  { names: ["id", "version"], scopes: ["config"], why: "is a property of every Pulumi provider" },
  { names: ["id"], scopes: ["resource", "dataSource"], why: "is taken by the ID", when: isNotOwnId },
  {
    names: ["id"],
    scopes: ["resource"],
    why: "is the resource's ID in Pulumi, which is a string and no input",
    when: (property) => isInput(property) || !["string", "int", "float"].includes(property.attribute.kind),
  },
  {
    names: ["constructor", "getProvider", "translateInputProperty", "translateOutputProperty"],
    scopes: RESOURCES,
    why: "is a method of every resource in TypeScript or Python",
  },
  { names: ["get"], scopes: ["resource"], why: "is the method that looks a resource up" },
  { names: ["terraformConfig"], scopes: ["config"], why: "is a method of the provider" },
  {
    names: ["outputState", "applyT", "applyTWithContext"],
    scopes: EVERYWHERE,
    why: "is a member of every output in Go",
  },
  { names: ["customResourceState"], scopes: ["resource"], why: "is a field of every resource in Go" },
  { names: ["providerResourceState"], scopes: ["config"], why: "is a field of every provider in Go" },
  { names: ["elem"], scopes: ["nested"], why: "is a method of optional outputs in Go" },
  { names: ["super", "isinstance"], scopes: RESOURCES, why: "would hide a Python built-in", when: isInput },
  { names: ["dict", "str", "isinstance"], scopes: ["dataSource"], why: "would hide a Python built-in" },
  {
    names: ["list", "bool", "int", "float"],
    scopes: ["dataSource"],
    why: "would hide a Python built-in",
    when: hidesPythonType,
  },
  { names: ["opts"], scopes: ["dataSource"], why: "is a parameter of every function in Python", when: isInput },
  {
    names: [...TYPESCRIPT_KEYWORDS, ...PYTHON_KEYWORDS, "utilities"],
    scopes: ["config"],
    why: "cannot be a variable of the config module in TypeScript or Python",
  },
  {
    names: ["inputs", "outputs", "types"],
    scopes: ["config"],
    why: "is where the config module keeps its nested types",
    when: (_, siblings) => siblings.some(({ children }) => children),
  },
  // The .NET generator ignores a C# name on the provider's outputs and on the arguments of Invoke.
  { names: ["provider"], scopes: ["config"], why: "cannot be a member of the C# class Provider" },
  { names: ["empty"], scopes: ["dataSource"], why: "is a member of every C# class of arguments", when: isInput },
];

const rulesByName = new Map<string, Rule[]>();
for (const rule of RULES) {
  for (const name of rule.names) rulesByName.set(name, [...(rulesByName.get(name) ?? []), rule]);
}

/** Why this property cannot have this name, if that is so. */
export function whyPropertyIsReserved(
  name: string,
  scope: Scope,
  property: Property,
  siblings: Property[],
): string | undefined {
  // Python, Go and C# do not keep the case of the first letter, and Python none of a name in capitals.
  const spelling = /[a-z]/.test(name) ? name.charAt(0).toLowerCase() + name.slice(1) : name.toLowerCase();
  const rule = rulesByName
    .get(spelling)
    ?.find(({ scopes, when }) => scopes.includes(scope) && (when?.(property, siblings) ?? true));
  return rule && `"${name}" ${rule.why}.`;
}
