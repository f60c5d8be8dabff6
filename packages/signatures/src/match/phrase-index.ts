/** Decides whether a phrase is where the sieves say it may be, and moves the windows that mislead too often. */
import { bucketOf, enterWindows, FOLD, type PhraseTable, STRIDE, spanOf } from "./phrase-table.ts";

const FIRST_BATCH = 2000;
const LARGEST_BATCH = 100_000;
/** A phrase's windows move when they are to blame for more than this share of a batch of misses. */
const TOO_MANY = 1 / 200;
const WINDOW_STEP = 5;

export class PhraseIndex {
  /** How often each phrase's windows matched where the phrase did not. */
  private readonly misses: Int32Array;
  private missesSinceMove = 0;
  private batch = FIRST_BATCH;

  constructor(private readonly table: PhraseTable) {
    this.misses = new Int32Array(table.starts.length);
  }

  /** Which part of a phrase is rare depends on the log, so windows that keep missing move on. Call between searches. */
  adapt(): void {
    if (this.missesSinceMove >= this.batch) this.moveWindows();
  }

  private moveWindows(): void {
    const { bounds, starts } = this.table;
    for (let phrase = 0; phrase < starts.length; phrase += 1) {
      if ((this.misses[phrase] as number) <= TOO_MANY * this.missesSinceMove) continue;
      const begin = bounds[phrase] as number;
      const places = (bounds[phrase + 1] as number) - begin - spanOf(bounds, phrase) + 1;
      starts[phrase] = begin + (((starts[phrase] as number) - begin + WINDOW_STEP) % places);
    }
    enterWindows(this.table);
    // That costs as much as searching a megabyte, and some phrases have no rare part.
    this.batch = Math.min(this.batch + FIRST_BATCH, LARGEST_BATCH);
    this.misses.fill(0);
    this.missesSinceMove = 0;
  }

  /** Adds the phrases that have a window with this hash at this offset, and lie within the range. */
  compare(hash: number, text: Uint8Array, at: number, from: number, to: number, found: number[]): void {
    const { letters, bounds, starts, hashes, first, next } = this.table;
    for (let window = (first[bucketOf(hash)] as number) - 1; window >= 0; window = (next[window] as number) - 1) {
      if (hashes[window] !== hash) continue;
      const phrase = window >> 2;
      const shift = at - (starts[phrase] as number) - (window % STRIDE);
      const end = bounds[phrase + 1] as number;
      let letter = bounds[phrase] as number;
      if (letter + shift >= from && end + shift <= to)
        while (letter < end && ((text[letter + shift] as number) | FOLD) === letters[letter]) letter += 1;
      if (letter === end) found.push(phrase);
      else this.noteMiss(phrase);
    }
  }

  private noteMiss(phrase: number): void {
    this.misses[phrase] = (this.misses[phrase] as number) + 1;
    this.missesSinceMove += 1;
  }
}
