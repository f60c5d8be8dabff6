/** Finds which of thousands of phrases a text holds, whatever their case. */
import { PhraseIndex } from "./phrase-index.ts";
import { mix, narrowSlot, type PhraseTable, STRIDE, stopped, wideSlot } from "./phrase-table.ts";

/** Gives the numbers of the phrases in that part of the text, in its order. */
export type PhraseSearch = (text: string, from: number, to: number) => readonly number[];

/** At least this much of a text is loaded, since the next search is usually of its next line. */
const READ_AHEAD = 16_384;

/** A closure rather than a class: V8 then compiles the arrays in as constants. */
export function phraseSearch(table: PhraseTable): PhraseSearch {
  const { sieve, letters, bounds } = table;
  const index = new PhraseIndex(table);
  // Room for any one phrase. A longer range is searched in overlapping pieces.
  const capacity = READ_AHEAD + letters.length;
  const words = new Int32Array(Math.ceil((2 * capacity) / STRIDE) + 2);
  /** One byte for each character: a range of a long text, and after that room for a whole text, which is searched once. */
  const bytes = Buffer.from(words.buffer);
  const passed = new Int32Array(Math.ceil(capacity / STRIDE) + 1);
  let loaded = "";
  let loadedAt = 0;
  let loadedTo = 0;

  /** Lists the words that the sieve lets through. Every byte of input passes here, and a call in the loop would halve its speed. */
  function sift(from: number, to: number): number {
    let count = 0;
    let mixed = mix(words[from] as number);
    for (let at = from | 0; at < to; at = (at + 1) | 0) {
      const after = mix(words[(at + 1) | 0] as number);
      if (!stopped(sieve, wideSlot(mixed, after), after) || !stopped(sieve, narrowSlot(mixed), mixed))
        passed[count++] = at;
      mixed = after;
    }
    return count;
  }

  function searchBytes(from: number, to: number): readonly number[] {
    const count = sift(from >> 2, to >> 2);
    for (let each = 0; each < count; each += 1) {
      const at = passed[each] as number;
      const mixed = mix(words[at] as number);
      const after = mix(words[at + 1] as number);
      const wide = wideSlot(mixed, after);
      const narrow = narrowSlot(mixed);
      if (!stopped(sieve, wide, after)) index.compare(wide, after, bytes, at * STRIDE, from, to);
      if (!stopped(sieve, narrow, mixed)) index.compare(narrow, mixed, bytes, at * STRIDE, from, to);
    }
    return index.finish();
  }

  function search(text: string, from: number, to: number): readonly number[] {
    if (to - from > capacity) return searchPieces(text, from, to);
    if (to - from === text.length) return searchBytes(capacity, capacity + bytes.write(text, capacity, "latin1"));
    if (text !== loaded || from < loadedAt || to > loadedTo) {
      loaded = text;
      loadedAt = from;
      loadedTo = Math.max(to, from + READ_AHEAD);
      bytes.write(text.slice(from, loadedTo), "latin1");
    }
    return searchBytes(from - loadedAt, to - loadedAt);
  }

  function searchPieces(text: string, from: number, to: number): number[] {
    const found = new Set<number>();
    const longest = bounds.reduce((most, end, number) => Math.max(most, end - (bounds[number - 1] ?? 0)), 0);
    for (let at = from; at < to; at += capacity - longest)
      for (const phrase of search(text, at, Math.min(at + capacity, to))) found.add(phrase);
    return [...found];
  }

  return search;
}
