/** Lists. Node 20 runs `flatMap` and `flat` several times slower than a loop, which tells in a cluster of thousands. */

/** Tens of thousands of empty lists weigh on the garbage collector, and a literal that holds one is slow to make. */
export const NONE: readonly never[] = [];

export function flatMap<Item, Result>(items: readonly Item[], resultsOf: (item: Item) => readonly Result[]): Result[] {
  const all: Result[] = [];
  for (let at = 0; at < items.length; at += 1) {
    const results = resultsOf(items[at] as Item);
    for (let each = 0; each < results.length; each += 1) all.push(results[each] as Result);
  }
  return all;
}

export function append<Key, Item>(index: Map<Key, Item[]>, key: Key, item: Item): void {
  const items = index.get(key);
  if (items) items.push(item);
  else index.set(key, [item]);
}
