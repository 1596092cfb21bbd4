import { fromEveryLanguage } from "../../languages/index.js";
import { EVERYWHERE, type Member, type PropertyRule, RESOURCES, type Scope } from "../../languages/language.js";
import { TYPESCRIPT_KEYWORDS } from "../../languages/nodejs.js";
import { PYTHON_KEYWORDS } from "../../languages/python.js";
import { isInput, type Property, visibleShapeOf } from "../property-tree.js";

/** What Pulumi itself reserves, or several languages do for one reason. */
const SHARED_RULES: PropertyRule[] = [
  { names: ["pulumi"], scopes: [...EVERYWHERE, "function"], why: "is reserved in Pulumi schemas" },
  { names: ["urn"], scopes: RESOURCES, why: "is a property of every Pulumi resource" },
  { names: ["id", "version"], scopes: ["config"], why: "is a property of every Pulumi provider" },
  {
    names: ["id"],
    scopes: ["resource", "dataSource"],
    why: "is taken by the ID",
    when: ({ terraformName }) => terraformName !== "id",
  },
  {
    names: ["id"],
    scopes: ["resource"],
    why: "is the resource's ID in Pulumi, which is a string and no input",
    when: (member) => member.isInput || !["string", "int", "float"].includes(member.kind),
  },
  {
    names: ["constructor", "getProvider", "translateInputProperty", "translateOutputProperty"],
    scopes: RESOURCES,
    why: "is a method of every resource in TypeScript or Python",
  },
  { names: ["get"], scopes: ["resource"], why: "is the method that looks a resource up" },
  { names: ["terraformConfig"], scopes: ["config"], why: "is a method of the provider" },
  {
    names: [...TYPESCRIPT_KEYWORDS, ...PYTHON_KEYWORDS, "utilities"],
    scopes: ["config"],
    why: "cannot be a variable of the config module in TypeScript or Python",
  },
  {
    names: ["inputs", "outputs", "types"],
    scopes: ["config"],
    why: "is where the config module keeps its nested types",
    when: (_, siblings) => siblings.some(({ hasNestedType }) => hasNestedType),
  },
];

const rulesByName = new Map<string, PropertyRule[]>();
for (const rule of [...fromEveryLanguage(({ reservedProperties }) => reservedProperties), ...SHARED_RULES]) {
  for (const name of rule.names) rulesByName.set(name, [...(rulesByName.get(name) ?? []), rule]);
}

function memberOf(property: Property): Member {
  const { attribute, earlierName, children, sharesWith } = property;
  return {
    terraformName: attribute.name,
    kind: attribute.kind,
    shownKind: visibleShapeOf(attribute).kind,
    isInput: isInput(property),
    isNew: earlierName === undefined,
    hasNestedType: (children ?? sharesWith) !== undefined,
  };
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
    ?.find(
      ({ scopes, when }) => scopes.includes(scope) && (when?.(memberOf(property), siblings.map(memberOf)) ?? true),
    );
  return rule && `"${name}" ${rule.why}.`;
}
