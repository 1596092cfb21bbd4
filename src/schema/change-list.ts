export interface SchemaChange {
  kind: string;
  token: string;
  property?: string;
  /** A whole sentence, which names the token and the property. */
  message: string;
}

export type Side = "input" | "output";

export interface Place {
  token: string;
  property: string;
  side: Side;
}

/** Changes without repeats: the same change to an input and to the output of that name is one change. */
export class ChangeList {
  readonly #changes = new Map<string, SchemaChange & { side?: Side }>();

  ofToken(kind: string, token: string, what: string): void {
    const message = `${token} ${what}.`;
    this.#changes.set(message, { kind, token, message });
  }

  ofProperty(kind: string, { token, property, side }: Place, what: string): void {
    const key = JSON.stringify([token, property, what]);
    const earlier = this.#changes.get(key);
    const onlySide = earlier && earlier.side !== side ? undefined : side;
    const message = `${token}: ${onlySide ?? "property"} "${property}" ${what}.`;
    this.#changes.set(key, { kind, token, property, message, side: onlySide });
  }

  sorted(): SchemaChange[] {
    const order = ({ token, property = "", kind }: SchemaChange): string => `${token} ${property} ${kind}`;
    return [...this.#changes.values()]
      .map(({ kind, token, property, message }) => ({ kind, token, ...(property && { property }), message }))
      .sort((a, b) => Number(order(a) > order(b)) - Number(order(a) < order(b)));
  }
}
