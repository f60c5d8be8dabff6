/** Tells whether a part of a text holds a word. The lines of a text are asked about in turn, and one search serves many. */
export class NextWord {
  private text = "";
  private from = 0;
  /** Where it next stands after `from`, or the text's end. */
  private at = 0;

  constructor(private readonly word: string) {}

  isIn(text: string, from: number, to: number): boolean {
    if (to - from === text.length) return text.includes(this.word);
    if (text !== this.text || from < this.from || from > this.at) {
      const at = text.indexOf(this.word, from);
      this.text = text;
      this.from = from;
      this.at = at < 0 ? text.length : at;
    }
    return this.at + this.word.length <= to;
  }
}
