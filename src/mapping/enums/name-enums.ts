import { GO_SUFFIXES } from "../../languages/go.js";
import { files, suffixed } from "../../languages/claims.js";
import { firstFree, pascalCase, singular, upperFirst } from "../../support/words.js";
import type { Claim, NameTable } from "../names/name-table.js";
import { type EntityDraft, isInput, isList, nameOf, type Property } from "../property-tree.js";
import { nameMembers } from "./member-names.js";

/** An input that accepts an enum, as the generated enums.json has it. */
export interface EnumMapping {
  kind: "resource" | "dataSource";
  name: string;
  /** In Pulumi's names. */
  path: string[];
  token: string;
  anyCase?: boolean;
  members: { name: string; value: string }[];
}

/** An enum is declared beside the resources in Python, C# and Node.js, and beside the types too in Go. */
function enumClaim(name: string): Claim {
  const helpers = suffixed(name, [...GO_SUFFIXES.type, "Args", "Enum"]);
  return {
    is: { entity: [name], type: [name], entityFile: files(name), typeFile: files(name) },
    blocks: { entity: helpers, type: helpers },
  };
}

/** Go declares each member beside the types, after the name of its enum. */
function memberClaim(name: string): Claim {
  return { is: { entity: [name], type: [name] }, blocks: {} };
}

function valuesOf(property: Property, isOn: boolean): string[] | undefined {
  const { attribute, override } = property;
  if (Array.isArray(override?.enum)) return [...new Set(override.enum)];
  const isWanted = (override?.enum ?? isOn) && !override?.document && isInput(property);
  return isWanted ? attribute.values : undefined;
}

type Visit = (property: Property, parentType: string, path: string[]) => void;

function eachInput(properties: Property[], parentType: string, visit: Visit, above: string[] = []): void {
  for (const property of properties.filter(isInput)) {
    const path = [...above, nameOf(property)];
    visit(property, parentType, path);
    if (property.children) eachInput(property.children, property.typeName ?? parentType, visit, path);
  }
}

/** The names of an enum stay its own while it is off or has lost members, since programs may hold them. */
export function claimGivenEnums(draft: EntityDraft, table: NameTable): void {
  if (draft.given?.module !== draft.module) return;
  for (const [path, { enum: given }] of Object.entries(draft.given.properties ?? {})) {
    if (!given) continue;
    const owner = `the enum of ${path} of ${draft.label}`;
    table.add(draft.module, enumClaim(given.name), owner);
    for (const [, member] of given.members) table.add(draft.module, memberClaim(given.name + member), owner);
  }
}

/** Names the enums of an entity. They come last, so none costs anything else its name. */
export function nameEnums(draft: EntityDraft, table: NameTable, packageName: string, isOn: boolean): EnumMapping[] {
  const { kind, module, entity } = draft;
  if (kind === "function") return [];
  const enums: EnumMapping[] = [];
  const isFree = (claim: Claim): boolean => table.rivalOf(module, claim) === undefined;
  eachInput(draft.properties, upperFirst(draft.name), (property, parentType, path) => {
    if (draft.given?.module !== module) delete property.renames.enum;
    const values = valuesOf(property, isOn);
    if (!values) return;
    const given = property.renames.enum;
    const last = pascalCase(isList(property) ? singular(nameOf(property)) : nameOf(property));
    const room = table.longestNameIn(module) - "Kind00".length;
    const wanted =
      (parentType + last).length <= room ? parentType + last : (upperFirst(draft.name) + last).slice(0, room);
    const name = given?.name ?? firstFree([wanted, `${wanted}Kind`], (one) => isFree(enumClaim(one)));
    const owner = `the enum of ${property.path} of ${draft.label}`;
    table.add(module, enumClaim(name), owner);
    // C# forbids a member that is named like its type.
    const members = nameMembers(
      values,
      new Map(given?.members),
      (one) => one !== name && isFree(memberClaim(name + one)),
    );
    for (const member of members.values()) table.add(module, memberClaim(name + member), owner);
    property.renames.enum = { name, members: [...members] };
    enums.push({
      kind,
      name: entity.name,
      path,
      token: `${packageName}:${module}/${name}:${name}`,
      anyCase: property.attribute.anyCase,
      members: values.map((value) => ({ name: members.get(value) ?? "", value })),
    });
  });
  return enums;
}
