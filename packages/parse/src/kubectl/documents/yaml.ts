/** Reads the block-style YAML that kubectl prints, a line at a time. Aliases, tags and nested flow style stay text. */
import type { Block, Line } from "../../block.ts";
import { yamlKey } from "../../generated/documents.ts";
import { elision, foreignLine } from "../../generated/tables.ts";
import { indentOf } from "../values.ts";
import { type Document, holdsItems } from "./document.ts";
import { DEEPEST, Tree } from "./tree.ts";
import { scalarOf } from "./yaml-scalar.ts";

/** The top-level members whose value may be a sentence. Any other such line is a message printed after the document. */
const SENTENCE_KEYS = ["message", "note", "description", "action", "reason"];

export class YamlBlock implements Block {
  readonly #document: Document;
  readonly #root: Tree;
  /** The collections that are open, outermost first, and the column at which the entries of each stand. */
  readonly #open: Tree[];
  readonly #columns: number[];
  /** The last key or dash, whose value may go on, or start, in the lines below. */
  #entry: { tree: Tree; column: number; parts: string[] } | undefined;
  #lastLine = 0;
  #cut = false;

  constructor(document: Document, first: Line) {
    const column = indentOf(first.text);
    this.#document = document;
    this.#root = new Tree("", first, isDash(first.text, column) ? [] : new Map());
    this.#open = [this.#root];
    this.#columns = [column];
    this.accept(first);
  }

  accept(line: Line): boolean {
    if (!this.#document.hasRoomFor(line)) return false;
    const { text } = line;
    const column = indentOf(text);
    const entry = this.#entry;
    if (entry !== undefined && entry.parts.length > 0 && (column < 0 || column > entry.column)) {
      entry.parts.push(text);
      if (column >= 0) entry.tree.endLine = this.#lastLine = line.number;
    } else if (elision(text)) this.#cut = true;
    else if (column >= 0 && !isIgnored(text, column) && !this.#readEntries(line, column)) return false;
    this.#document.take(line);
    return true;
  }

  close(): void {
    this.#endEntry();
    while (this.#open.length > 0) this.#endCollection();
    this.#document.finish(this.#root, this.#cut);
  }

  #readEntries(line: Line, start: number): boolean {
    const { text } = line;
    if (!this.#belongs(text, start)) return false;
    let column = start;
    while (isDash(text, column) && this.#open.length < DEEPEST) {
      this.#add(new Tree("", line), column, true);
      column += 1 + Math.max(0, indentOf(text.slice(column + 1)));
    }
    const key = yamlKey(text, column);
    if (key) this.#add(new Tree(scalarOf([key.key]) ?? "", line), column, false);
    const value = text.slice(key?.end ?? column);
    if (value !== "" && !value.startsWith("#")) this.#entry?.parts.push(value);
    this.#lastLine = line.number;
    return true;
  }

  #belongs(text: string, column: number): boolean {
    const margin = this.#columns[0] ?? 0;
    if (column < margin || this.#open.length >= DEEPEST) return false;
    const startsValue = this.#entry?.parts.length === 0 && column >= this.#entry.column;
    if (isDash(text, column))
      return startsValue || this.#columns.some((at, depth) => at === column && Array.isArray(this.#open[depth]?.value));
    const key = yamlKey(text, column);
    if (column > margin) return key ? startsValue || this.#columns.includes(column) : startsValue && !foreignLine(text);
    if (key === undefined || Array.isArray(this.#root.value) || this.#root.get(key.key).exists) return false;
    const isSentence = text.slice(key.end).replace(/ #.*/, "").trim().includes(" ");
    return /^[a-z]\w*$/.test(key.key) && !foreignLine(text) && (!isSentence || SENTENCE_KEYS.includes(key.key));
  }

  #add(tree: Tree, column: number, isItem: boolean): void {
    const parent = this.#entry;
    // A list may stand at the same column as its key.
    const isBelow =
      parent && (column > parent.column || (isItem && column === parent.column && parent.tree.key !== ""));
    if (isBelow && parent.parts.length === 0) {
      parent.tree.value = isItem ? [] : new Map();
      this.#open.push(parent.tree);
      this.#columns.push(column);
    } else {
      this.#endEntry();
      while (this.#open.length > 1 && this.#endsAt(column, isItem)) this.#endCollection();
    }
    if (!holdsItems(this.#open)) this.#open.at(-1)?.add(tree);
    this.#entry = { tree, column, parts: [] };
  }

  #endsAt(column: number, isItem: boolean): boolean {
    const own = this.#columns.at(-1) ?? 0;
    return own > column || (own === column && !isItem && Array.isArray(this.#open.at(-1)?.value));
  }

  #endEntry(): void {
    if (this.#entry === undefined || this.#entry.parts.length === 0) return;
    const { tree, parts } = this.#entry;
    const text = scalarOf(parts);
    tree.value = text !== undefined && /^[[{]/.test(parts[0] ?? "") ? flowOf(text, tree.line) : text;
  }

  #endCollection(): void {
    const tree = this.#open.pop();
    this.#columns.pop();
    if (tree === undefined) return;
    tree.endLine = this.#lastLine;
    if (holdsItems(this.#open)) this.#document.item(tree, this.#root);
  }
}

function isDash(text: string, column: number): boolean {
  return text[column] === "-" && (text[column + 1] ?? " ") === " ";
}

/** An indented comment, or the `? key` and `: value` that very long keys are written as. */
function isIgnored(text: string, column: number): boolean {
  return column > 0 && (text[column] === "#" || text.startsWith("? ", column) || text.startsWith(": ", column));
}

/** `[a, b]` or `{a: b}`, one level deep. */
function flowOf(text: string, line: Line): Tree["value"] {
  const parts = text
    .slice(1, -1)
    .split(",")
    .map((part) => part.trim())
    .filter((part) => part !== "");
  if (text.startsWith("[")) return parts.map((part) => new Tree("", line, scalarOf([part])));
  const members = parts.flatMap((part) => {
    const key = yamlKey(part);
    return key ? new Tree(scalarOf([key.key]) ?? "", line, scalarOf([part.slice(key.end)])) : [];
  });
  return new Map(members.map((member) => [member.key, member]));
}
