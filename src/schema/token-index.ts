import { nearest } from "../support/nearest.js";

/** `aws:s3/bucket:Bucket` as `aws:s3:Bucket`, and `random:index/id:Id` as `random:Id`. */
function shortName(token: string): string {
  return token.replace(/\/[^/:]*(?=:[^:]*$)/, "").replace(/:(index)?:/, ":");
}

/** Finds a resource or a function by any of the names that Pulumi YAML accepts for it. */
export class TokenIndex<T> {
  readonly #byFoldedName = new Map<string, T>();
  readonly #shortNames: string[];

  constructor(private readonly members: Map<string, T>) {
    this.#shortNames = [...members.keys()].map(shortName);
    // Full tokens come last, so that they win over another member's short name.
    for (const spell of [shortName, String]) {
      for (const [token, member] of members) this.#byFoldedName.set(spell(token).toLowerCase(), member);
    }
  }

  find(written: string): T | undefined {
    const folded = written.toLowerCase();
    return this.members.get(written) ?? this.#byFoldedName.get(folded) ?? this.#byFoldedName.get(shortName(folded));
  }

  nearest(written: string): string | undefined {
    const name = shortName(written);
    return nearest(name, this.#shortNames, Math.floor(name.length / 3));
  }
}
