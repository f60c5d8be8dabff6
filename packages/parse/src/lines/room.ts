/** Bounds what a block may hold while it waits for its end. */
import { indentOf } from "./undecorate.ts";

/** The API server stores no object of more than 1.5 MB, which prints in less than this, indentation apart. */
const MOST_CHARACTERS = 3_000_000;
const FREE_INDENT = 200;

export class Room {
  private lines = 0;
  private characters = 0;

  constructor(private readonly mostLines: number) {}

  /** Counts the line, and says whether it still fits. */
  takes(text: string, indent = indentOf(text)): boolean {
    this.lines += 1;
    this.characters += text.length - Math.min(indent, FREE_INDENT);
    return this.lines <= this.mostLines && this.characters <= MOST_CHARACTERS;
  }
}
