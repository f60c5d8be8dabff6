/** Finds which of thousands of phrases a text holds, whatever their case. */
import { PhraseIndex } from "./phrase-index.ts";
import { mix, type PhraseTable, STRIDE, stoppedNarrow, stoppedWide, wideHash } from "./phrase-table.ts";

/** Gives the numbers of the phrases in that part of the text, in its order. */
export type PhraseSearch = (text: string, from: number, to: number) => number[];

/** How many words are sifted at once. */
const GROUP = 4;
/** At least this much of a text is loaded, since the next search is usually of its next line. */
const READ_AHEAD = 4096;

/** A closure rather than a class: V8 then compiles the arrays in as constants. */
export function phraseSearch(table: PhraseTable): PhraseSearch {
  const { wideSieve: wide, narrowSieve: narrow, letters, bounds } = table;
  const index = new PhraseIndex(table);
  // Room for any one phrase. A longer range is searched in overlapping pieces.
  const capacity = READ_AHEAD + letters.length;
  const words = new Int32Array(Math.ceil(capacity / STRIDE) + GROUP + 1);
  const bytes = Buffer.from(words.buffer);
  /** `bytes` holds this range of this text, one byte for each character. */
  let loaded = "";
  let loadedAt = 0;
  let loadedTo = 0;

  /** The next word that a sieve lets through. Every byte of input passes here, so the loop is unrolled. */
  function sift(from: number, count: number): number {
    let a = mix(words[from] as number);
    for (let at = from | 0; at < count; at += 4) {
      const b = mix(words[at + 1] as number);
      if (!stoppedWide(wide, a, b) || !stoppedNarrow(narrow, a)) return at;
      const c = mix(words[at + 2] as number);
      if (!stoppedWide(wide, b, c) || !stoppedNarrow(narrow, b)) return at + 1;
      const d = mix(words[at + 3] as number);
      if (!stoppedWide(wide, c, d) || !stoppedNarrow(narrow, c)) return at + 2;
      a = mix(words[at + 4] as number);
      if (!stoppedWide(wide, d, a) || !stoppedNarrow(narrow, d)) return at + 3;
    }
    return count;
  }

  function load(text: string, from: number, to: number): void {
    loaded = text;
    loadedAt = from;
    loadedTo = Math.max(to, from + READ_AHEAD);
    bytes.write(text.slice(from, loadedTo), "latin1");
  }

  function searchLoaded(from: number, to: number): number[] {
    const found: number[] = [];
    const count = to >> 2;
    for (let at = sift(from >> 2, count); at < count; at = sift(at + 1, count)) {
      const mixed = mix(words[at] as number);
      const after = mix(words[at + 1] as number);
      if (!stoppedWide(wide, mixed, after)) index.compare(wideHash(mixed, after), bytes, at * STRIDE, from, to, found);
      if (!stoppedNarrow(narrow, mixed)) index.compare(mixed, bytes, at * STRIDE, from, to, found);
    }
    return found;
  }

  function search(text: string, from: number, to: number): number[] {
    if (to - from > capacity) return searchPieces(text, from, to);
    index.adapt();
    if (text !== loaded || from < loadedAt || to > loadedTo) load(text, from, to);
    return searchLoaded(from - loadedAt, to - loadedAt);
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
