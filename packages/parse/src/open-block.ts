/** Keeps the block that is being read, and knows which lines may belong to it. */
import type { Block, Line } from "./block.ts";
import { envelopeOf, NO_ENVELOPE, sameVoice } from "./envelopes/envelope.ts";
import { indentOf } from "./lines/undecorate.ts";

export class OpenBlock {
  /** Of the block's first line, or else of the line being read: what the records made now came in. */
  envelope = NO_ENVELOPE;
  private block: Block | undefined;
  private indent = 0;

  get isOpen(): boolean {
    return this.block !== undefined;
  }

  /** Ends the block, if there is one. What is recorded next comes from this line. */
  turnTo(line: Line): void {
    this.close();
    this.envelope = envelopeOf(line);
  }

  open(block: Block | undefined, indent: number): void {
    this.block = block;
    this.indent = indent;
  }

  /** The line has the block's writer and test, and no prefix that its first line lacked. */
  mayHave(line: Line): boolean {
    const envelope = envelopeOf(line);
    return this.isOpen && envelope.depth <= this.envelope.depth && sameVoice(envelope, this.envelope);
  }

  isAround({ text }: Line): boolean {
    if (!this.isOpen) return false;
    return this.indent === 0 ? text.startsWith(" ") || text.startsWith("\t") : indentOf(text) > this.indent;
  }

  get makesClaims(): boolean {
    return this.block?.claim !== undefined;
  }

  claims(line: Line): boolean {
    return this.block?.claim?.(line) === true;
  }

  /** A line that the block does not take ends it. */
  offer(line: Line): boolean {
    if ((line.text === "" || this.mayHave(line)) && this.block?.accept(line)) return true;
    this.close();
    return false;
  }

  /** An entry ends the block, unless their prefixes show that another writer put it between the block's lines. */
  closeForEntry(line: Line): void {
    if (!this.block) return;
    const [own, other] = [this.envelope, envelopeOf(line)];
    if (own.depth === 0 || other.depth === 0 || own.test !== other.test || sameVoice(own, other)) this.close();
  }

  /** Runs `read` as if no block were open. */
  aside(read: () => void): void {
    const { block } = this;
    this.block = undefined;
    read();
    this.block = block;
  }

  close(): void {
    const { block } = this;
    if (!block) return;
    this.block = undefined;
    block.close();
  }
}
