/** Indexes by name. A cluster may have the same name in thousands of namespaces, and an input may leave the namespace out. */

import { type Entity, sameNamespace } from "./entity.ts";
import { append, NONE } from "./lists.ts";

/** So many are searched one by one. */
const FEW = 8;

export class Namesakes<Item> {
  readonly #byName = new Map<string, Item[]>();
  /** For the names that many have. */
  readonly #byNamespace = new Map<string, Map<string | undefined, Item[]>>();

  constructor(private readonly namespaceOf: (item: Item) => string | undefined) {}

  add(name: string, item: Item): void {
    append(this.#byName, name, item);
    const index = this.#byNamespace.get(name);
    if (index) append(index, this.namespaceOf(item), item);
  }

  /** Those that may be in the namespace, in the order in which they came. */
  get(name: string, namespace?: string): readonly Item[] {
    const all = this.#byName.get(name) ?? NONE;
    if (namespace === undefined || all.length === 0) return all;
    if (all.length === 1) return sameNamespace(this.namespaceOf(all[0] as Item), namespace) ? all : NONE;
    const index = all.length > FEW ? this.#indexOf(name, all) : undefined;
    if (index && !index.has(undefined)) return index.get(namespace) ?? NONE;
    return all.filter((item) => sameNamespace(this.namespaceOf(item), namespace));
  }

  /** Name by name. */
  all(): Item[] {
    const items: Item[] = [];
    for (const named of this.#byName.values()) for (const item of named) items.push(item);
    return items;
  }

  #indexOf(name: string, items: readonly Item[]): Map<string | undefined, Item[]> {
    let index = this.#byNamespace.get(name);
    if (index) return index;
    index = new Map();
    for (const item of items) append(index, this.namespaceOf(item), item);
    this.#byNamespace.set(name, index);
    return index;
  }
}

/** For looking objects up by any keys of theirs, within a namespace. */
export function indexBy<Item extends { namespace?: string | undefined }>(
  items: readonly Item[],
  keysOf: (item: Item) => readonly string[],
): Namesakes<Item> {
  const index = new Namesakes<Item>(({ namespace }) => namespace);
  for (const item of items) for (const key of keysOf(item)) index.add(key, item);
  return index;
}

/** `shareEntity`, for asking many times about one long list. */
export function sharesEntityWith(entities: readonly Entity[]): (others: readonly Entity[]) => boolean {
  const index = indexBy(entities, ({ name }) => [name]);
  return (others) => others.some(({ name, namespace }) => index.get(name, namespace).length > 0);
}
