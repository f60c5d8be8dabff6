/** Lists. Node 20 runs `flatMap` and `flat` several times slower than a loop, which tells in a cluster of thousands. */

export function flatMap<Item, Result>(items: readonly Item[], resultsOf: (item: Item) => readonly Result[]): Result[] {
  const all: Result[] = [];
  for (const item of items) for (const result of resultsOf(item)) all.push(result);
  return all;
}

export function append<Key, Item>(index: Map<Key, Item[]>, key: Key, item: Item): void {
  const items = index.get(key);
  if (items) items.push(item);
  else index.set(key, [item]);
}
