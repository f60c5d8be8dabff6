/** Finds which of thousands of phrases a text holds, whatever their case. */
import { PhraseIndex } from "./phrase-index.ts";
import { inNarrowSieve, inWideSieve, mix, type PhraseTable, STRIDE, wideHash } from "./phrase-table.ts";

/** Gives the numbers of the phrases in that part of the text, in its order. */
export type PhraseSearch = (text: string, from: number, to: number) => number[];

/** How many words are sifted at once. */
const GROUP = 4;
const PIECE = 4096;

/** A closure rather than a class: V8 then compiles the arrays in as constants. */
export function phraseSearch(table: PhraseTable): PhraseSearch {
  const { wideSieve: wide, narrowSieve: narrow } = table;
  const index = new PhraseIndex(table);
  const words = new Int32Array(PIECE / STRIDE + GROUP + 1);
  const bytes = Buffer.from(words.buffer);
  /** `words` holds a piece of this text from this offset on, one byte for each character. */
  let loaded = "";
  let loadedAt = 0;

  /** The next group of words that a sieve lets through. Every byte of input passes here, so the loop is unrolled. */
  function sift(from: number, count: number): number {
    let a = mix(words[from] as number);
    for (let at = from; at < count; at += 4) {
      const b = mix(words[at + 1] as number);
      const c = mix(words[at + 2] as number);
      const d = mix(words[at + 3] as number);
      const e = mix(words[at + 4] as number);
      if ((mayStart(a, b) | mayStart(b, c) | mayStart(c, d) | mayStart(d, e)) & 1) return at;
      a = e;
    }
    return count;
  }

  function mayStart(mixed: number, after: number): number {
    return inWideSieve(wide, mixed, after) | inNarrowSieve(narrow, mixed);
  }

  function load(text: string, at: number): void {
    bytes.write(text.slice(at, at + PIECE + STRIDE), "latin1");
    loaded = text;
    loadedAt = at;
  }

  return (text, from, to) => {
    const found: number[] = [];
    index.adapt();
    if (text !== loaded || from < loadedAt || to > loadedAt + PIECE) load(text, from);
    for (let at = (from - loadedAt) >> 2; ; at = 0) {
      const count = Math.min(to - loadedAt, PIECE) >> 2;
      for (at = sift(at, count); at < count; at = sift(at, count)) {
        for (const end = Math.min(at + GROUP, count); at < end; at += 1) {
          const mixed = mix(words[at] as number);
          const after = mix(words[at + 1] as number);
          const offset = loadedAt + at * STRIDE;
          if (inWideSieve(wide, mixed, after) & 1) index.compare(wideHash(mixed, after), text, offset, from, to, found);
          if (inNarrowSieve(narrow, mixed) & 1) index.compare(mixed, text, offset, from, to, found);
        }
      }
      if (to <= loadedAt + PIECE) return found;
      load(text, loadedAt + PIECE);
    }
  };
}
