/** Finds which of a hundred short words a text has, in one pass. A RegExp of them all takes several times as long. */
import { append } from "@k8slog/cluster";

/** Words are known by the hash of their first three characters. */
const START = 3;
const HASHES = 2 ** 15;

type Entry<Meaning> = [word: string, meaning: Meaning];

export class WordSearch<Meaning> {
  readonly #isStart = new Uint8Array(HASHES);
  readonly #byStart = new Map<number, Entry<Meaning>[]>();
  readonly #tooShort: Entry<Meaning>[];

  constructor(words: readonly Entry<Meaning>[]) {
    this.#tooShort = words.filter(([word]) => word.length < START);
    for (const entry of words.filter(([word]) => word.length >= START)) {
      let hash = 0;
      for (let at = 0; at < START; at += 1) hash = rolled(hash, entry[0].charCodeAt(at));
      this.#isStart[hash] = 1;
      append(this.#byStart, hash, entry);
    }
  }

  /** Words may overlap. */
  meaningsIn(text: string): Set<Meaning> {
    const found = new Set<Meaning>();
    for (const [word, meaning] of this.#tooShort) if (text.includes(word)) found.add(meaning);
    const isStart = this.#isStart;
    for (let at = 0, hash = 0; at < text.length; at += 1) {
      hash = rolled(hash, text.charCodeAt(at));
      if (isStart[hash] === 0) continue;
      for (const [word, meaning] of this.#byStart.get(hash) ?? [])
        if (text.startsWith(word, at + 1 - START)) found.add(meaning);
    }
    return found;
  }
}

/** After three characters, nothing is left of the one before them. */
function rolled(hash: number, code: number): number {
  return ((hash << 5) ^ code) & 0x7fff;
}
