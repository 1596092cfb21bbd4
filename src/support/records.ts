/** Terraform names may be `constructor` or `__proto__`, so records by name have no prototype. */
export function emptyRecord<Value>(): Record<string, Value> {
  return Object.create(null) as Record<string, Value>;
}

/** Reads a record that was made elsewhere, and may have a prototype. */
export function own<Value>(record: Record<string, Value> | undefined, key: string): Value | undefined {
  return record !== undefined && Object.hasOwn(record, key) ? record[key] : undefined;
}

export function sortedRecord<Value>(record: Record<string, Value>): Record<string, Value> {
  const sorted = emptyRecord<Value>();
  for (const key of Object.keys(record).sort()) sorted[key] = record[key] as Value;
  return sorted;
}

export function isEmpty(record: object): boolean {
  return Object.keys(record).length === 0;
}

export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** The value that occurs most often. A tie goes to the first in the alphabet. */
export function mostCommon(values: string[]): string | undefined {
  const groups = groupBy([...values].sort(), (value) => value);
  return [...groups.values()].sort((left, right) => right.length - left.length)[0]?.[0];
}
