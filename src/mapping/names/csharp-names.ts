import {
  CSHARP_USED_FOR_SECRETS,
  type CSharpClasses,
  csharpClassesOf,
  csharpClassesOfType,
} from "../../languages/dotnet.js";
import { FieldError } from "../../support/errors.js";
import { type Holder, isInput, isSecret, nameOf, type Property, rename } from "../property-tree.js";
import { firstFree, upperFirst } from "../../support/words.js";

/** Renames, for C# only, a member that is named like its class (CS0542) or like something the class needs. */
export function nameCSharpMembers(holder: Holder): void {
  // A function's parameters are members of no class.
  if (holder.kind === "function") return;
  const visit = (properties: Property[], parentConfigType: string): void => {
    for (const property of properties) {
      const { children, typeName = "" } = property;
      if (!children) continue;
      // The Config class has its own copy of each nested type, named without "Provider".
      const configType = property.renames.typeName ?? configTypeOf(property, parentConfigType);
      const classes = csharpClassesOfType(typeName, holder.kind === "dataSource");
      if (holder.kind === "config") classes.names.push(configType);
      nameMembers(holder, children, classes);
      visit(children, configType);
    }
  };
  nameMembers(holder, holder.properties, csharpClassesOf(holder.kind, holder.name));
  visit(holder.properties, "");
}

function configTypeOf(property: Property, parentType: string): string {
  const { singularName, kind, maxItemsOne } = property.attribute;
  const isItem = parentType !== "" && ["list", "set"].includes(kind) && !maxItemsOne;
  return parentType + upperFirst((isItem ? singularName : undefined) ?? nameOf(property));
}

function csharpNameOf(property: Property): string {
  return property.override?.csharpName ?? property.renames.csharpName ?? upperFirst(nameOf(property));
}

function nameMembers(holder: Holder, properties: Property[], classes: CSharpClasses): void {
  // The SDK's base class holds a resource's own ID.
  const members = properties.filter(
    (property) => !(holder.kind === "resource" && property.path === "id" && nameOf(property) === "id"),
  );
  const hasSecrets = members.some(
    (member) => isSecret(member) && (holder.kind !== "dataSource" || member.path.includes(".") || isInput(member)),
  );
  const owners = new Map<string, Property>();
  const problemWith = (name: string): string | undefined => {
    if (classes.names.includes(name)) return `C# forbids a member named like its class, ${name}.`;
    if (classes.members.includes(name) || (hasSecrets && CSHARP_USED_FOR_SECRETS.includes(name))) {
      return `The C# class needs the name ${name} itself.`;
    }
    const rival = owners.get(name);
    return rival && `${name} is the C# name of ${rival.path}.`;
  };

  const blocked: [Property, string][] = [];
  for (const property of members.sort((left, right) => turnOf(left) - turnOf(right))) {
    const name = csharpNameOf(property);
    const problem = problemWith(name);
    if (problem === undefined) owners.set(name, property);
    else if (property.override?.csharpName === undefined) blocked.push([property, problem]);
    else throw new FieldError(`${holder.field}.${property.path}`, `${problem} Choose another csharpName.`);
  }
  for (const [property, problem] of blocked) {
    const csharpName = firstFree([`${csharpNameOf(property)}Value`], (name) => problemWith(name) === undefined);
    rename(property, { csharpName }, problem);
    owners.set(csharpName, property);
  }
}

/** Names that were given out come first, then those that bridge.yaml chose for the same attributes, then the new. */
function turnOf({ override, renames, earlierName }: Property): number {
  const isOld = earlierName !== undefined;
  if (override?.csharpName !== undefined) return isOld ? 2 : 4;
  if (renames.csharpName !== undefined) return 0;
  return isOld ? 1 : 3;
}
