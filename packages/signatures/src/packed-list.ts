/** A list kept as bytes, of which a run parses only the items that it meets. */

export interface PackedList {
  /** Each item as JSON, one after another, and where each ends. */
  json: Uint8Array;
  ends: Int32Array;
}

export function packList(items: readonly unknown[]): PackedList {
  const each = items.map((item) => Buffer.from(JSON.stringify(item)));
  const ends = new Int32Array(each.length);
  for (const [index, { length }] of each.entries()) ends[index] = (ends[index - 1] ?? 0) + length;
  return { json: Buffer.concat(each), ends };
}

export class Unpacker<Item> {
  private readonly items: (Item | undefined)[];
  private readonly json: Buffer;

  constructor(private readonly list: PackedList) {
    this.items = new Array(list.ends.length);
    this.json = Buffer.from(list.json.buffer, list.json.byteOffset, list.json.length);
  }

  /** The same object each time. */
  at(index: number): Item {
    const { ends } = this.list;
    this.items[index] ??= JSON.parse(this.json.toString("utf8", ends[index - 1], ends[index])) as Item;
    return this.items[index];
  }

  all(): Item[] {
    return Array.from(this.list.ends, (_, index) => this.at(index));
  }
}
