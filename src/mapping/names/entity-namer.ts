import type { GivenEntity } from "../../manifest/given-names.js";
import { FieldError } from "../../support/errors.js";
import { claimsInModule, functionClaim, moduleClaim, resourceClaim, typeClaim } from "./claims.js";
import { type FunctionType, functionTypesOf } from "./function-types.js";
import { type EntityDraft, fieldOf } from "../property-tree.js";
import type { ModuleChoice } from "../modules/module-chooser.js";
import type { Claim, NameTable } from "./name-table.js";
import { whyEntityIsReserved } from "./reserved-entities.js";
import { ROOT_MODULE, tokenOf } from "./tokens.js";
import { firstFree, lowerFirst, pascalCase, spellLeadingDigit, upperFirst } from "../../support/words.js";

/** The name that bridge.yaml chose, with the first letter that Pulumi expects of its kind. */
export function chosenNameOf({ kind, override }: EntityDraft): string | undefined {
  return override?.name && (kind === "resource" ? upperFirst : lowerFirst)(override.name);
}

/** Hands out the names of entities. What is named first is never renamed for what comes later. */
export class EntityNamer {
  private readonly openModules = new Set([ROOT_MODULE]);
  private readonly aliasOwners = new Map<string, string>();

  constructor(
    private readonly table: NameTable,
    private readonly packageName: string,
  ) {
    table.add(ROOT_MODULE, resourceClaim("Provider"), "the provider");
    for (const [claim, owner] of claimsInModule(packageName)) table.add(ROOT_MODULE, claim, owner);
  }

  /** Takes a name that was given out as it is. */
  keep(
    kind: EntityDraft["kind"],
    label: string,
    { module, name, aliases = [] }: GivenEntity,
    types: FunctionType[] = [],
  ): void {
    this.openModule(module);
    for (const [place, claim] of this.claimsOf({ kind, module }, name, types)) this.table.add(place, claim, label);
    for (const alias of aliases) this.aliasOwners.set(alias, label);
  }

  /** Moves a draft to its module, or to the root when a class there has the module's name already. */
  enter(draft: EntityDraft, choice: ModuleChoice): ModuleChoice {
    const rival = this.openModules.has(choice.module)
      ? undefined
      : this.table.rivalOf(ROOT_MODULE, moduleClaim(choice.module));
    if (rival === undefined) {
      this.openModule(choice.module);
      draft.module = choice.module;
      return choice;
    }
    const reason = `In C#, the module ${choice.module} would clash with ${rival}.`;
    if (draft.override?.module !== undefined) throw new FieldError(fieldOf(draft), `${reason} Move that one too.`);
    draft.module = ROOT_MODULE;
    return { module: ROOT_MODULE, words: draft.stem, reason };
  }

  takeChosen(draft: EntityDraft, name: string): void {
    const problem = this.problemWith(draft, name);
    if (problem !== undefined) throw new FieldError(fieldOf(draft), `${problem} Choose another name.`);
    this.take(draft, name);
  }

  /** Names the drafts that can have their plain name, and only then the others, so that no rename causes another. */
  takeFree(drafts: [EntityDraft, ModuleChoice][]): void {
    const blocked: [EntityDraft, string, string][] = [];
    for (const [draft, { words, reason }] of drafts) {
      const plain = plainNameOf(draft, words);
      const name = draft.given && !draft.given.overridden?.includes("name") ? draft.given.name : plain;
      const problem = this.problemWithNew(draft, name);
      if (problem !== undefined) blocked.push([draft, plain, problem]);
      else this.take(draft, name, reason ?? (name === plain ? whySpelledOut(draft, words) : draft.given?.reason));
    }
    for (const [draft, plain, problem] of blocked) {
      const isFree = (name: string): boolean => this.problemWithNew(draft, name) === undefined;
      this.take(draft, firstFree(this.alternativesFor(draft, plain), isFree), problem);
    }
  }

  private alternativesFor(draft: EntityDraft, plain: string): string[] {
    const whole = plainNameOf(draft, draft.stem);
    if (draft.kind === "dataSource") return [whole, `${plain}DataSource`];
    if (draft.kind === "function") return [whole, `${plain}Function`];
    // The bridge's own fix-up makes AcmeProvider of a resource named Provider.
    const qualified = whyEntityIsReserved(draft.module, plain) ? [pascalCase(this.packageName) + plain] : [];
    return [whole, ...qualified, `${plain}Resource`];
  }

  private take(draft: EntityDraft, name: string, reason?: string): void {
    draft.name = name;
    draft.reason = reason;
    for (const [module, claim] of this.claimsOf(draft, name, functionTypesOf(draft))) {
      this.table.add(module, claim, draft.label);
    }
  }

  private problemWith(draft: EntityDraft, name: string): string | undefined {
    const reserved = whyEntityIsReserved(draft.module, name);
    if (reserved !== undefined) return reserved;
    const rival = this.claimsOf(draft, name, functionTypesOf(draft))
      .map(([module, claim]) => this.table.rivalOf(module, claim))
      .find(Boolean);
    return rival && `${name} would clash with what is generated for ${rival}.`;
  }

  private problemWithNew(draft: EntityDraft, name: string): string | undefined {
    const owner = this.aliasOwners.get(tokenOf(this.packageName, { module: draft.module, name })) ?? draft.label;
    return owner === draft.label ? this.problemWith(draft, name) : `${name} is an earlier name of ${owner}.`;
  }

  /** Each claim with its module. A function's types are in the root, wherever the function is. */
  private claimsOf(
    { kind, module }: Pick<EntityDraft, "kind" | "module">,
    name: string,
    types: FunctionType[],
  ): [string, Claim][] {
    if (kind === "resource") return [[module, resourceClaim(name)]];
    return [
      [module, functionClaim(name, (resource) => this.table.holds(module, "entity", resource))],
      ...types.map(({ suffix, use }): [string, Claim] => [ROOT_MODULE, typeClaim(upperFirst(name) + suffix, use)]),
    ];
  }

  private openModule(module: string): void {
    if (this.openModules.has(module)) return;
    this.openModules.add(module);
    this.table.add(ROOT_MODULE, moduleClaim(module), `the module ${module}`);
    for (const [claim, owner] of claimsInModule(module)) this.table.add(module, claim, owner);
  }
}

function plainNameOf({ kind }: EntityDraft, words: string[]): string {
  const noun = pascalCase(words.join("_")) || "Unnamed";
  return kind === "dataSource"
    ? `get${noun}`
    : (kind === "resource" ? upperFirst : lowerFirst)(spellLeadingDigit(noun));
}

function whySpelledOut({ kind }: EntityDraft, [first = ""]: string[]): string | undefined {
  return kind !== "dataSource" && /^\d/.test(first)
    ? `A ${kind === "resource" ? "class" : kind} name cannot start with a digit.`
    : undefined;
}
