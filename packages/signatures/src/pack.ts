/** A catalogue as plain data. The build packs the built-in one, so that a run unpacks only the signatures that it meets. */
import { collectTriggers, type Triggers } from "./match/triggers.ts";
import { type PackedList, packList } from "./packed-list.ts";
import type { Signature } from "./schema.ts";

export interface Packed {
  /** In the order of their ids. */
  signatures: PackedList;
  /** Every id and alias, in order, as a `Place`. */
  places: PackedList;
  triggers: Triggers;
}

export type Place = [name: string, place: number];

export function pack(signatures: readonly Signature[]): Packed {
  const sorted = signatures.toSorted((a, b) => (a.id < b.id ? -1 : 1));
  const aliases = sorted.flatMap((signature, place) => signature.aliases.map((alias): Place => [alias, place]));
  const places = new Map([...aliases, ...sorted.map(({ id }, place): Place => [id, place])]);
  return {
    signatures: packList(sorted.map((signature) => ({ ...signature, examples: undefined }))),
    places: packList([...places].sort(([a], [b]) => (a < b ? -1 : 1))),
    triggers: collectTriggers(sorted),
  };
}
