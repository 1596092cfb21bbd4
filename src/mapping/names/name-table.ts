import { type Names, type Space, SPACES } from "../../languages/claims.js";

const LONGEST_TOKEN = 150;

/** What one thing takes up in a module of the SDKs. Two claims may block the same name, but not be it. */
export interface Claim {
  is: Names;
  /** The names of the helpers that are generated for it. */
  blocks: Names;
}

/** The owner of each name. */
type Owners = Record<Space, Map<string, string>>;

/** The names in use in each module, and who uses them. */
export class NameTable {
  private readonly modules = new Map<string, { held: Owners; blocked: Owners }>();

  constructor(private readonly packageName: string) {}

  /** A token is PACKAGE:MODULE/Name:Name. The SDKs make file names of it, which have to fit a path on Windows. */
  longestNameIn(module: string): number {
    return Math.floor((LONGEST_TOKEN - `${this.packageName}:${module}/:`.length) / 2);
  }

  /** Who is in the way of a claim, if anyone is. */
  rivalOf(module: string, { is, blocks }: Claim): string | undefined {
    const used = this.modules.get(module);
    return used && (ownerOf(is, used.held) ?? ownerOf(is, used.blocked) ?? ownerOf(blocks, used.held));
  }

  holds(module: string, space: Space, name: string): boolean {
    return this.modules.get(module)?.held[space].has(name) ?? false;
  }

  add(module: string, { is, blocks }: Claim, owner: string): void {
    const used = this.modules.get(module) ?? { held: noOwners(), blocked: noOwners() };
    this.modules.set(module, used);
    for (const space of SPACES) {
      for (const name of is[space] ?? []) used.held[space].set(name, owner);
      for (const name of blocks[space] ?? []) used.blocked[space].set(name, owner);
    }
  }
}

function noOwners(): Owners {
  return Object.fromEntries(SPACES.map((space) => [space, new Map()])) as Owners;
}

function ownerOf(names: Names, owners: Owners): string | undefined {
  for (const space of SPACES) {
    const taken = names[space]?.find((name) => owners[space].has(name));
    if (taken !== undefined) return owners[space].get(taken);
  }
  return undefined;
}
