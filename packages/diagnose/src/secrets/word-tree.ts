/** Finds which of a hundred short words a text has, in one pass. A RegExp of them all takes several times as long. */

const ASCII = 128;

export class WordTree<Meaning> {
  /** For each node and character, the next node, or 0. */
  readonly #next: Uint16Array;
  readonly #meanings: Meaning[][] = [[]];

  /** The words are ASCII. */
  constructor(words: readonly [word: string, meaning: Meaning][]) {
    this.#next = new Uint16Array(ASCII * words.reduce((nodes, [word]) => nodes + word.length, 1));
    for (const [word, meaning] of words) {
      let node = 0;
      for (let at = 0; at < word.length; at += 1) {
        const edge = node * ASCII + word.charCodeAt(at);
        this.#next[edge] ||= this.#meanings.push([]) - 1;
        node = this.#next[edge] as number;
      }
      this.#meanings[node]?.push(meaning);
    }
  }

  /** Each once. Words may overlap. */
  meaningsIn(text: string): Meaning[] {
    const next = this.#next;
    const found: Meaning[] = [];
    for (let start = 0; start < text.length; start += 1) {
      for (let at = start, node = 0; at < text.length; at += 1) {
        const code = text.charCodeAt(at);
        node = code < ASCII ? (next[node * ASCII + code] as number) : 0;
        if (node === 0) break;
        const meanings = this.#meanings[node] as Meaning[];
        if (meanings.length > 0) for (const meaning of meanings) if (!found.includes(meaning)) found.push(meaning);
      }
    }
    return found;
  }
}
