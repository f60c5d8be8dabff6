/**
 * Prepares phrases for a search that hashes the text at every fourth byte only. Each phrase is entered under four
 * neighbouring windows, so that one of them always lines up. It is all typed arrays, which a run loads without parsing.
 */

export interface PhraseTable {
  /** The phrases, folded, one after another, and where each begins. The last bound is the end. */
  letters: Uint8Array;
  bounds: Int32Array;
  /** For each phrase, where in `letters` its first window starts. */
  starts: Int32Array;
  /** For the 8-byte windows and for the 4-byte ones: each slot has the bits that none of its windows' hashes has. */
  wideSieve: Int32Array;
  narrowSieve: Int32Array;
  /** The windows' hashes, chained by bucket and counted from 1. */
  hashes: Int32Array;
  first: Int32Array;
  next: Int32Array;
}

export const STRIDE = 4;
/** A phrase with room for four 8-byte windows is entered by those; a shorter one by 4-byte windows, which hit more often. */
const WIDE = 8;
const NARROW = 4;
export const SHORTEST_INDEXED = NARROW + STRIDE - 1;
const SHORTEST_WIDE = WIDE + STRIDE - 1;
/** Setting this bit makes letters lower case. */
export const FOLD = 0x20;
const BUCKET_BITS = 15;

// The search calls these for every word of input, and a named constant would be a load from memory each time.
export const mix = (word: number): number => Math.imul(word | 0x20202020, 0x9e3779b1 | 0);
export const wideHash = (mixed: number, after: number): number => mixed ^ Math.imul(after, 0x85ebca6b | 0);
export const bucketOf = (hash: number): number => hash >>> (32 - BUCKET_BITS);

/** The bits of a window's hash that its slot stops: none, if it was entered. V8 tests a number faster than a boolean. */
export function stoppedWide(sieve: Int32Array, mixed: number, after: number): number {
  return (sieve[(mixed ^ after) >>> 17] as number) & after;
}

export function stoppedNarrow(sieve: Int32Array, mixed: number): number {
  return (sieve[mixed >>> 20] as number) & mixed;
}

/** Each phrase has at least SHORTEST_INDEXED characters. */
export function indexPhrases(phrases: string[]): PhraseTable {
  const letters = Uint8Array.from(Buffer.from(phrases.join(""), "latin1"), (byte) => byte | FOLD);
  const bounds = new Int32Array(phrases.length + 1);
  for (const [number, { length }] of phrases.entries()) bounds[number + 1] = (bounds[number] as number) + length;
  const table = {
    letters,
    bounds,
    starts: rarestStarts(letters, bounds),
    wideSieve: new Int32Array(2 ** 15),
    narrowSieve: new Int32Array(2 ** 12),
    hashes: new Int32Array(phrases.length * STRIDE),
    first: new Int32Array(2 ** BUCKET_BITS),
    next: new Int32Array(phrases.length * STRIDE),
  };
  enterWindows(table);
  return table;
}

/** Fills the sieves and the buckets afresh from `starts`. */
export function enterWindows({
  letters,
  bounds,
  starts,
  wideSieve,
  narrowSieve,
  hashes,
  first,
  next,
}: PhraseTable): void {
  wideSieve.fill(~0);
  narrowSieve.fill(~0);
  first.fill(0);
  for (let window = 0; window < hashes.length; window += 1) {
    const at = (starts[window >> 2] as number) + (window % STRIDE);
    const mixed = mix(wordAt(letters, at));
    let hash = mixed;
    if (spanOf(bounds, window >> 2) === SHORTEST_WIDE) {
      const after = mix(wordAt(letters, at + NARROW));
      (wideSieve[(mixed ^ after) >>> 17] as number) &= ~after;
      hash = wideHash(mixed, after);
    } else (narrowSieve[mixed >>> 20] as number) &= ~mixed;
    hashes[window] = hash;
    next[window] = first[bucketOf(hash)] as number;
    first[bucketOf(hash)] = window + 1;
  }
}

/** How many letters of a phrase its windows cover. */
export function spanOf(bounds: Int32Array, number: number): number {
  return (bounds[number + 1] as number) - (bounds[number] as number) >= SHORTEST_WIDE
    ? SHORTEST_WIDE
    : SHORTEST_INDEXED;
}

function wordAt(letters: Uint8Array, at: number): number {
  const low = (letters[at] as number) | ((letters[at + 1] as number) << 8);
  return low | ((letters[at + 2] as number) << 16) | ((letters[at + 3] as number) << 24);
}

/** What many phrases share, such as "container" or "failed", logs are full of too. */
function rarestStarts(letters: Uint8Array, bounds: Int32Array): Int32Array {
  const words = Array.from(letters, (_, at) => wordAt(letters, at));
  const popularity = new Map<number, number>();
  for (const word of words) popularity.set(word, (popularity.get(word) ?? 0) + 1);
  const counts = words.map((word) => popularity.get(word) ?? 0);
  return bounds.slice(0, -1).map((begin, number) => {
    const span = spanOf(bounds, number);
    const scores = Array.from({ length: (bounds[number + 1] as number) - begin - span + 1 }, (_, step) =>
      counts.slice(begin + step, begin + step + span - NARROW + 1).reduce((sum, count) => sum + count),
    );
    return begin + scores.indexOf(Math.min(...scores));
  });
}
