import type { Attribute, Shape } from "../manifest/outline.js";

/** With more nested objects than this, a resource's repeats share their types. go/probe has the same number. */
const MOST_UNSHARED = 200;

/** The object that an attribute holds, inside any lists and maps. */
function objectIn(shape: Shape): Shape | undefined {
  return shape.kind === "object" ? shape : shape.element && objectIn(shape.element);
}

/** The nested blocks of one resource, and which of them can have one type: those with the same name and shape. */
export class RepeatedBlocks {
  private readonly measured = new Map<Attribute[], number>();
  private readonly shapes = new Map<string, number>();
  /** The places that have a type of their own, by kind of block. */
  private readonly owners = new Map<string, string[]>();
  private readonly owning = new Set<string>();

  constructor(private readonly root: Attribute[]) {}

  /** Those of the attribute's object. The outline spells out a repeat only at its first place. */
  attributesOf(attribute: Attribute): Attribute[] | undefined {
    const object = objectIn(attribute);
    if (object?.sameAs === undefined) return object && (object.attributes ?? []);
    return object.sameAs.split(".").reduce((siblings, step) => {
      const found = siblings.find(({ name }) => name === step);
      return (found && objectIn(found)?.attributes) ?? [];
    }, this.root);
  }

  explodes(): boolean {
    const count = (attributes: Attribute[], budget: number): number =>
      attributes.reduce((left, attribute) => {
        const nested = left >= 0 && this.attributesOf(attribute);
        return nested ? count(nested, left - 1) : left;
      }, budget);
    return count(this.root, MOST_UNSHARED) < 0;
  }

  /** Chooses the places that have a type of their own: those that had one, and then the shallowest of each kind. */
  chooseOwners(hadOwnType: (path: string) => boolean): void {
    const isFirst = (_: string, attribute: Attribute): boolean => !this.owners.has(this.kindOf(attribute));
    for (const deserves of [hadOwnType, isFirst]) {
      const queue = this.root.map((attribute) => ({ attribute, path: attribute.name }));
      for (const { attribute, path } of queue) {
        const nested = this.attributesOf(attribute);
        if (nested && !this.owns(path) && deserves(path, attribute)) this.own(attribute, path);
        if (nested && this.owns(path))
          queue.push(...nested.map((inner) => ({ attribute: inner, path: `${path}.${inner.name}` })));
      }
    }
  }

  owns(path: string): boolean {
    return this.owning.has(path);
  }

  /** The place whose type this one takes: the former one, if that still fits. */
  ownerFor(attribute: Attribute, path: string, former?: string): string | undefined {
    if (this.owns(path)) return undefined;
    const owners = this.owners.get(this.kindOf(attribute));
    return owners?.find((owner) => owner === former) ?? owners?.[0];
  }

  private own(attribute: Attribute, path: string): void {
    const kind = this.kindOf(attribute);
    this.owners
      .set(kind, this.owners.get(kind) ?? [])
      .get(kind)
      ?.push(path);
    this.owning.add(path);
  }

  private kindOf(attribute: Attribute): string {
    return `${this.shapeOf(this.attributesOf(attribute) ?? [])} ${attribute.name}`;
  }

  /** A number that is the same for equal lists of attributes, at any depth. */
  private shapeOf(attributes: Attribute[]): number {
    const known = this.measured.get(attributes);
    if (known !== undefined) return known;
    const flat = (key: string, value: unknown): unknown =>
      key === "attributes" || key === "sameAs" ? undefined : value;
    const key = attributes
      .map((attribute) => JSON.stringify(attribute, flat) + (objectIn(attribute) ? this.kindOf(attribute) : ""))
      .join();
    const shape = this.shapes.get(key) ?? this.shapes.size;
    this.shapes.set(key, shape);
    this.measured.set(attributes, shape);
    return shape;
  }
}
