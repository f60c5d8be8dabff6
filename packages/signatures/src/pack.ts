/** A catalogue as plain data. The build packs the built-in one, so that a run unpacks only the signatures that it meets. */
import { collectTriggers, type Triggers } from "./match/triggers.ts";
import { type PackedList, packList } from "./packed-list.ts";
import type { Signature } from "./schema.ts";

export interface Packed {
  /** In the order of their ids. */
  signatures: PackedList;
  /** By id and by alias. */
  places: Record<string, number>;
  triggers: Triggers;
}

export function pack(signatures: readonly Signature[]): Packed {
  const sorted = signatures.toSorted((a, b) => (a.id < b.id ? -1 : 1));
  const aliases = sorted.flatMap((signature, place) => signature.aliases.map((alias) => [alias, place]));
  return {
    signatures: packList(sorted.map((signature) => ({ ...signature, examples: undefined }))),
    places: Object.fromEntries([...aliases, ...sorted.map(({ id }, place) => [id, place])]),
    triggers: collectTriggers(sorted),
  };
}
