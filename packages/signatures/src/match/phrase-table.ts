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
  /** Slots for the 8-byte windows, and then for the 4-byte ones. Each has the bits that none of its windows' hashes has. */
  sieve: Int32Array;
  /** The windows' hashes, chained by slot and counted from 1. */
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
const SLOTS = 2 ** 15 + 2 ** 12;

// The search calls these for every word of input. A constant, or a function held in one, would be loaded each time.
export function mix(word: number): number {
  return Math.imul(word | 0x20202020, 0x9e3779b1 | 0);
}

export function wideSlot(mixed: number, after: number): number {
  return (mixed ^ after) >>> 17;
}

export function narrowSlot(mixed: number): number {
  return 0x8000 + (mixed >>> 20);
}

/** The bits of a window's hash that its slot stops: none, if it was entered. V8 tests a number faster than a boolean. */
export function stopped(sieve: Int32Array, slot: number, hash: number): number {
  return (sieve[slot] as number) & hash;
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
    sieve: new Int32Array(SLOTS).fill(~0),
    hashes: new Int32Array(phrases.length * STRIDE),
    first: new Int32Array(SLOTS),
    next: new Int32Array(phrases.length * STRIDE),
  };
  for (const phrase of phrases.keys()) enterWindows(table, phrase);
  return table;
}

export function enterWindows(table: PhraseTable, phrase: number): void {
  const { sieve, hashes, first, next } = table;
  for (let window = phrase * STRIDE; window < (phrase + 1) * STRIDE; window += 1) {
    const { slot, hash } = placeOf(table, window);
    (sieve[slot] as number) &= ~hash;
    hashes[window] = hash;
    next[window] = first[slot] as number;
    first[slot] = window + 1;
  }
}

export function removeWindows(table: PhraseTable, phrase: number): void {
  const { sieve, hashes, first, next } = table;
  for (let window = phrase * STRIDE; window < (phrase + 1) * STRIDE; window += 1) {
    const { slot } = placeOf(table, window);
    if (first[slot] === window + 1) first[slot] = next[window] as number;
    sieve[slot] = ~0;
    for (let other = (first[slot] as number) - 1; other >= 0; other = (next[other] as number) - 1) {
      if (next[other] === window + 1) next[other] = next[window] as number;
      (sieve[slot] as number) &= ~(hashes[other] as number);
    }
  }
}

function placeOf({ letters, bounds, starts }: PhraseTable, window: number): { slot: number; hash: number } {
  const at = (starts[window >> 2] as number) + (window % STRIDE);
  const mixed = mix(wordAt(letters, at));
  if (spanOf(bounds, window >> 2) < SHORTEST_WIDE) return { slot: narrowSlot(mixed), hash: mixed };
  const after = mix(wordAt(letters, at + NARROW));
  return { slot: wideSlot(mixed, after), hash: after };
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
