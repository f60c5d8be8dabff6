/** A list kept as bytes, of which a run parses only the items that it meets. */
import { readSync } from "node:fs";

export interface PackedList {
  /** Each item as JSON, one after another, and where each ends. A long list stays in an open file. */
  json: Uint8Array | { file: number; at: number };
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

  constructor(private readonly list: PackedList) {
    this.items = new Array(list.ends.length);
  }

  /** The same object each time. */
  at(index: number): Item {
    this.items[index] ??= JSON.parse(this.bytesOf(index).toString()) as Item;
    return this.items[index];
  }

  all(): Item[] {
    return Array.from(this.list.ends, (_, index) => this.at(index));
  }

  private bytesOf(index: number): Buffer {
    const { json, ends } = this.list;
    const from = ends[index - 1] ?? 0;
    const length = (ends[index] as number) - from;
    if (json instanceof Uint8Array) return Buffer.from(json.buffer, json.byteOffset + from, length);
    const bytes = Buffer.allocUnsafe(length);
    return bytes.subarray(0, readSync(json.file, bytes, 0, length, json.at + from));
  }
}
