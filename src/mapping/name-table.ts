/** What one thing takes up in a module of the SDKs. Two claims may block the same key, but not be it. */
export interface Claim {
  is: string[];
  /** The keys of the helpers that are generated for it. */
  blocks: string[];
}

/** The names in use in each module, and who uses them. */
export class NameTable {
  private readonly modules = new Map<string, { held: Map<string, string>; blocked: Map<string, string> }>();

  /** Who is in the way of a claim, if anyone is. */
  rivalOf(module: string, claim: Claim): string | undefined {
    const names = this.modules.get(module);
    if (!names) return undefined;
    for (const key of claim.is) {
      const rival = names.held.get(key) ?? names.blocked.get(key);
      if (rival !== undefined) return rival;
    }
    return claim.blocks.map((key) => names.held.get(key)).find((rival) => rival !== undefined);
  }

  holds(module: string, key: string): boolean {
    return this.modules.get(module)?.held.has(key) ?? false;
  }

  add(module: string, claim: Claim, owner: string): void {
    const names = this.modules.get(module) ?? { held: new Map<string, string>(), blocked: new Map<string, string>() };
    this.modules.set(module, names);
    for (const key of claim.is) names.held.set(key, owner);
    for (const key of claim.blocks) names.blocked.set(key, owner);
  }
}
