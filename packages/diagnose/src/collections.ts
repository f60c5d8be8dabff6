/** Grouping and ordering. */

export function groupBy<Item>(items: Iterable<Item>, keyOf: (item: Item) => unknown): Item[][] {
  const groups = new Map<unknown, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return [...groups.values()];
}

export function uniqueBy<Item>(items: Iterable<Item>, keyOf: (item: Item) => unknown): Item[] {
  const firsts = new Map<unknown, Item>();
  for (const item of items) {
    const key = keyOf(item);
    if (!firsts.has(key)) firsts.set(key, item);
  }
  return [...firsts.values()];
}

export function shares<Item>(a: readonly Item[], b: readonly Item[]): boolean {
  if (a.length === 0 || b.length === 0) return false;
  if (a.length === 1) return b.includes(a[0] as Item);
  if (a.length * b.length < 1000) return a.some((item) => b.includes(item));
  const others = new Set(b);
  return a.some((item) => others.has(item));
}

/** Orders by each score in turn, the highest first. */
export function byScores(a: readonly number[], b: readonly number[]): number {
  for (let at = 0; at < a.length; at += 1) if (a[at] !== b[at]) return (b[at] as number) - (a[at] as number);
  return 0;
}

/** Stable, and works out each item's scores once. */
export function sortByScores<Item>(items: readonly Item[], scoresOf: (item: Item) => readonly number[]): Item[] {
  if (items.length < 2) return items.slice();
  const scored = items.map((item) => ({ item, scores: scoresOf(item) }));
  return scored.sort((a, b) => byScores(a.scores, b.scores)).map(({ item }) => item);
}

/** The fields that have a value. */
export function knownOf(fields: Readonly<Record<string, string | undefined>>): Record<string, string> {
  const known: Record<string, string> = {};
  for (const name in fields) {
    const value = fields[name];
    if (value !== undefined) known[name] = value;
  }
  return known;
}
