/** Decides whether a phrase is where the sieve says it may be, and moves the windows that mislead too often. */
import { enterWindows, FOLD, type PhraseTable, removeWindows, STRIDE, spanOf } from "./phrase-table.ts";

/** A move costs about as much as five misses. */
const MISSES_BEFORE_MOVE = 100;
const WINDOW_STEP = 5;

export class PhraseIndex {
  /** The phrases that `compare` has found, and where each starts. They are in that order wherever their windows are. */
  private phrases: number[] = [];
  private places: number[] = [];
  /** How often each phrase's windows have matched where the phrase did not. */
  private readonly misses: Uint8Array;
  /** A phrase that has missed too often, and the letter of it that the text lacked. */
  private misleading = -1;
  private lacking = 0;

  constructor(private readonly table: PhraseTable) {
    this.misses = new Uint8Array(table.starts.length);
  }

  /** Notes the phrases that have a window with this hash at this offset, and lie within the range. */
  compare(slot: number, hash: number, text: Uint8Array, at: number, from: number, to: number): void {
    const { letters, bounds, starts, hashes, first, next } = this.table;
    for (let window = (first[slot] as number) - 1; window >= 0; window = (next[window] as number) - 1) {
      if (hashes[window] !== hash) continue;
      const phrase = window >> 2;
      const shift = at - (starts[phrase] as number) - (window & 3);
      const begin = bounds[phrase] as number;
      const end = bounds[phrase + 1] as number;
      let letter = begin;
      if (begin + shift >= from && end + shift <= to)
        while (letter < end && ((text[letter + shift] as number) | FOLD) === letters[letter]) letter += 1;
      if (letter === end) this.noteFind(phrase, begin + shift);
      else this.noteMiss(phrase, letter);
    }
  }

  /** Ends a search, and gives what it found. */
  finish(): readonly number[] {
    if (this.misleading >= 0) this.moveWindows(this.misleading);
    const { phrases } = this;
    if (phrases.length === 0) return NONE;
    this.phrases = [];
    return phrases;
  }

  private noteFind(phrase: number, place: number): void {
    const { phrases, places } = this;
    let at = phrases.length;
    for (; at > 0 && ((places[at - 1] as number) - place || (phrases[at - 1] as number) - phrase) > 0; at -= 1) {
      phrases[at] = phrases[at - 1] as number;
      places[at] = places[at - 1] as number;
    }
    phrases[at] = phrase;
    places[at] = place;
  }

  private noteMiss(phrase: number, letter: number): void {
    if ((this.misses[phrase] as number) < MISSES_BEFORE_MOVE) (this.misses[phrase] as number) += 1;
    else {
      this.misleading = phrase;
      this.lacking = letter;
    }
  }

  /** Which part of a phrase is rare depends on the log. The best guess is the part that it lacked. */
  private moveWindows(phrase: number): void {
    const { bounds, starts } = this.table;
    const begin = bounds[phrase] as number;
    const span = spanOf(bounds, phrase);
    const last = (bounds[phrase + 1] as number) - span;
    const around = Math.max(begin, Math.min(this.lacking - (STRIDE - 1), last));
    const isThere = around === starts[phrase];
    removeWindows(this.table, phrase);
    starts[phrase] = isThere ? begin + ((around - begin + WINDOW_STEP) % (last - begin + 1)) : around;
    enterWindows(this.table, phrase);
    this.misses[phrase] = 0;
    this.misleading = -1;
  }
}

const NONE: readonly number[] = [];
