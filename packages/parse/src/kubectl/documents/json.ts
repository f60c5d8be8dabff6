/** Reads JSON, on one line or a line at a time, and hands over a list's items as each one ends. */
import type { Block, Line } from "../../block.ts";
import { jsonPartStart, jsonToken } from "../../generated/documents.ts";
import { foreignLine } from "../../generated/tables.ts";
import { indentOf } from "../values.ts";
import { Brackets, type Token } from "./brackets.ts";
import type { Document } from "./document.ts";
import { DEEPEST } from "./tree.ts";

/** More than fit in the 1.5 MB that the API server stores of one object. */
const MOST_TOKENS = 500_000;
const LONGEST_TOKEN = 1_500_000;

export class JsonBlock implements Block {
  readonly #document: Document;
  readonly #brackets: Brackets;
  /** How many brackets the paste began inside, and so need not close. */
  readonly #implied: number;
  /** The start of a string that KYAML continues on the next line. */
  #unfinished: string[] = [];
  #lastLine: number;

  private constructor(document: Document, first: Line) {
    this.#document = document;
    this.#brackets = new Brackets(document);
    this.#lastLine = first.number;
    this.#implied = jsonPartStart(first.text) ? 1 : 0;
    if (this.#implied) this.#brackets.read({ bracket: "{" }, first);
  }

  static open(document: Document, first: Line): JsonBlock | undefined {
    const block = new JsonBlock(document, first);
    return block.accept(first) ? block : undefined;
  }

  /** Reads a document on one line, from `start` and as far as it is JSON. False if it is no object and no list. */
  static readAlone(document: Document, line: Line, start: number): boolean {
    const block = new JsonBlock(document, line);
    const brackets = block.#brackets;
    let [objects, tokens] = [0, 0];
    for (const token of tokensFrom(line.text, start)) {
      if (brackets.hasEnded || brackets.open.length >= DEEPEST || tokens++ >= MOST_TOKENS) {
        document.noteCut(brackets.root, line.number);
        break;
      }
      brackets.read(token, line);
      if (document.objects > objects) [objects, tokens] = [document.objects, 0];
    }
    block.close();
    return document.isUnderstood;
  }

  accept(line: Line): boolean {
    const brackets = this.#brackets;
    const indent = indentOf(line.text);
    if (brackets.hasEnded || !this.#document.hasRoomFor(line, indent < 0 ? line.text.length : indent)) return false;
    const tokens = this.#tokensOf(line.text, indent);
    if (tokens === undefined || !this.#expects(tokens[0], line.text)) return false;
    const room = DEEPEST - brackets.open.length;
    if (tokens.length > room && tokens.filter(({ bracket }) => bracket === "{" || bracket === "[").length > room)
      return false;
    this.#document.take(line);
    this.#lastLine = line.number;
    for (const token of tokens) if (!brackets.hasEnded) brackets.read(token, line);
    return true;
  }

  close(): void {
    const { root, open } = this.#brackets;
    const isCut = open.length > this.#implied;
    // Whoever marks a cut knows of it, and seldom minds the brackets.
    if (isCut && !root?.isTrimmed) this.#document.noteCut(root, this.#lastLine);
    if (root && open.length > 0) root.endLine = this.#lastLine;
    if (root && isCut) root.isTrimmed = true;
    this.#document.finish(root);
  }

  #tokensOf(text: string, indent: number): Token[] | undefined {
    const unfinished = this.#unfinished;
    if (unfinished.length === 0 && !text.endsWith(': "\\')) return tokensOf(text, indent);
    unfinished.push(text);
    return text.endsWith("\\") ? [] : tokensOf(unfinished.splice(0).join("\n"));
  }

  /** A document that was cut short must not swallow the next one, nor a log in JSON. */
  #expects(token: Token | undefined, text: string): boolean {
    if (token === undefined || token.bracket === "}" || token.bracket === "]" || (token.comment ?? token.cut))
      return true;
    const { open, root } = this.#brackets;
    // After a cut, what follows may belong to a collection whose opening is gone.
    if (root?.isTrimmed && indentOf(text) > indentOf(root.line.text)) return foreignLine(text) === undefined;
    const inMap = open.at(-1)?.value instanceof Map;
    return inMap ? token.key !== undefined : token.key === undefined && foreignLine(text) === undefined;
  }
}

/** The grammar sees a window of the line at a time, since millions of escapes in one string would overflow its stack. */
function* tokensFrom(line: string, start: number): Generator<Token> {
  for (let from = start; ; ) {
    const window = line.slice(from, from + 2 * LONGEST_TOKEN);
    let at = 0;
    while (at < LONGEST_TOKEN) {
      const token = jsonToken(window, at);
      if (token === undefined) return;
      yield token;
      at = token.end;
    }
    from += at;
  }
}

/** Undefined unless the whole line is JSON. */
function tokensOf(text: string, from = indentOf(text)): Token[] | undefined {
  if (from < 0) return [];
  const first = jsonToken(text, from);
  if (first === undefined) return undefined;
  const tokens: Token[] = [first];
  for (let at = first.end; at < text.length; ) {
    const token = jsonToken(text, at);
    if (token === undefined) return undefined;
    tokens.push(token);
    at = token.end;
  }
  return tokens;
}
