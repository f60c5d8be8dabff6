/** Reads YAML a line at a time, as kubectl prints it and as people trim it, and hands over a list's items as each one ends. */
import type { Block, Line } from "../../block.ts";
import { properties, shortMember, spacedKey, yamlKey } from "../../generated/documents.ts";
import { elision, foreignLine } from "../../generated/tables.ts";
import { indentOf } from "../values.ts";
import { flowOf } from "./brackets.ts";
import { type Document, holdsItems } from "./document.ts";
import { DEEPEST, Tree } from "./tree.ts";
import { closingQuote, isBlockScalar, scalarOf } from "./yaml-scalar.ts";

/** The top-level members whose value may be a sentence. Any other such line is a message printed after the document. */
const SENTENCE_KEYS = ["message", "note", "description", "action", "reason", "textPayload"];
/** Much of a bundle's YAML is beneath these keys, and nothing there is read. */
const UNREAD_KEYS = new Set(["managedFields", "openAPIV3Schema", "relatedObjects"]);
const MOST_ALIASES = 100;
const TAB_WIDTHS = [8, 4, 2];

/** A key or dash, whose value may go on, or start, in the lines below. */
interface Entry {
  tree: Tree;
  column: number;
  parts: string[];
}

type Key = ReturnType<typeof yamlKey>;
type Receiver = Pick<Document, "take" | "hasRoomFor" | "item" | "finish">;

export class YamlBlock implements Block {
  readonly #document: Receiver;
  readonly #root: Tree;
  /** The collections that are open, outermost first, and the column at which the entries of each stand. */
  readonly #open: Tree[];
  readonly #columns: number[];
  readonly #anchors = new Map<string, Tree>();
  #aliases = 0;
  #entry: Entry | undefined;
  #isUnread = false;
  #lastLine = 0;
  #tabWidth: number | undefined;

  constructor(document: Receiver, first: Line) {
    const column = indentOf(first.text);
    this.#document = document;
    this.#root = new Tree("", first, isDash(first.text, column) ? [] : new Map());
    this.#open = [this.#root];
    this.#columns = [column];
    document.take(first);
    this.#readEntries(first, column, keyAt(first.text, column));
  }

  accept(given: Line): boolean {
    const line = given.text.startsWith("\t") ? this.#withoutTabs(given) : given;
    const { text } = line;
    const column = indentOf(text);
    if (!this.#document.hasRoomFor(line, column < 0 ? text.length : column)) return false;
    const entry = this.#entry;
    if (entry && this.#isUnread && isBeneath(entry, column, isDash(text, column))) this.#lastLine = line.number;
    else if (entry && continues(entry, text, column)) {
      entry.parts.push(text);
      if (column >= 0) entry.tree.endLine = this.#lastLine = line.number;
    } else if (isCut(text, column)) this.#noteTrimmed();
    else if (column >= 0 && !isIgnored(text, column)) {
      const key = keyAt(text, column);
      if (!this.#belongs(text, column, key)) return false;
      this.#readEntries(line, column, key);
    }
    this.#document.take(given);
    return true;
  }

  close(): void {
    this.#endEntry();
    while (this.#open.length > 0) this.#endCollection();
    this.#document.finish(this.#root);
  }

  /** An editor's tabs are as wide as makes the first of them fit. Those of a margin that every line has stay. */
  #withoutTabs(line: Line): Line {
    if (this.#root.line.text.startsWith("\t")) return line;
    const rest = line.text.replace(/^\t+/, "");
    const tabs = line.text.length - rest.length;
    const valueAt = this.#entry?.parts.length === 0 ? this.#entry.column + 2 : undefined;
    const fits = (width: number): boolean => [valueAt, ...this.#columns].includes(tabs * width + indentOf(rest));
    this.#tabWidth ??= TAB_WIDTHS.find(fits);
    return this.#tabWidth ? { ...line, text: " ".repeat(tabs * this.#tabWidth) + rest } : line;
  }

  #readEntries(line: Line, start: number, first: Key): void {
    const { text } = line;
    let column = start;
    while (isDash(text, column) && this.#open.length < DEEPEST) {
      this.#add(new Tree("", line), column, true);
      column += 1 + Math.max(0, indentOf(text.slice(column + 1)));
    }
    const key = column === start ? (first ?? this.#spacedKey(text, column)) : yamlKey(text, column);
    if (key) this.#add(new Tree(keyOf(key.key), line), column, false);
    this.#startValue(text.slice(key?.end ?? column));
    this.#lastLine = line.number;
  }

  #spacedKey(text: string, column: number): ReturnType<typeof spacedKey> {
    return this.#columns.includes(column) ? spacedKey(text, column) : undefined;
  }

  #startValue(given: string): void {
    const entry = this.#entry;
    if (entry === undefined) return;
    const found = given.startsWith("&") || given.startsWith("!") ? properties(given) : undefined;
    if (found?.anchor) this.#anchors.set(found.anchor, entry.tree);
    const value = found ? given.slice(found.end) : given;
    if (isCut(value, 0)) this.#noteTrimmed();
    else if (value !== "" && !value.startsWith("#")) entry.parts = [value];
    this.#isUnread = value === "" && UNREAD_KEYS.has(entry.tree.key);
  }

  #belongs(text: string, column: number, key: Key): boolean {
    const margin = this.#columns[0] ?? 0;
    if (column < margin || this.#open.length >= DEEPEST) return false;
    const startsValue = this.#entry?.parts.length === 0 && column >= this.#entry.column;
    if (isDash(text, column)) {
      return startsValue || this.#hasListAt(column) || (column > margin && shortMember(text, column) !== undefined);
    }
    if (column > margin) {
      if (key && (startsValue || this.#columns.includes(column))) return true;
      const mayFit = startsValue || key !== undefined || this.#spacedKey(text, column) !== undefined;
      return mayFit && !foreignLine(text);
    }
    if (key === undefined || Array.isArray(this.#root.value) || this.#root.get(key.key).exists) return false;
    const isSentence = /^[^"'{[|>&#]\S* +[^ #<]/.test(text.slice(key.end, key.end + 500));
    return /^[a-z]\w*$/.test(key.key) && !foreignLine(text) && (!isSentence || SENTENCE_KEYS.includes(key.key));
  }

  #hasListAt(column: number): boolean {
    return this.#columns.some((at, depth) => at === column && Array.isArray(this.#open[depth]?.value));
  }

  #add(tree: Tree, column: number, isItem: boolean): void {
    const parent = this.#entry;
    if (parent?.parts.length === 0 && isBeneath(parent, column, isItem)) this.#enter(parent.tree, column, isItem);
    else {
      this.#endEntry();
      while (this.#open.length > 1 && this.#endsAt(column, isItem)) this.#endCollection();
      if (column !== this.#columns.at(-1) || isItem !== Array.isArray(this.#open.at(-1)?.value))
        this.#adopt(tree.line, column, isItem);
    }
    if (!holdsItems(this.#open)) this.#open.at(-1)?.add(tree);
    this.#entry = { tree, column, parts: [] };
  }

  #enter(tree: Tree, column: number, isList: boolean): void {
    tree.value = isList ? [] : new Map();
    this.#open.push(tree);
    this.#columns.push(column);
  }

  /** Makes a place for a line that fits no open collection. */
  #adopt(line: Line, column: number, isItem: boolean): void {
    // A paste often loses the indentation of its first line alone.
    if (!isItem && this.#open.length === 1 && this.#lastLine === this.#root.line.number) {
      this.#columns[0] = column;
      return;
    }
    this.#noteTrimmed();
    const parent = new Tree("", line);
    this.#open.at(-1)?.add(parent);
    this.#enter(parent, column, isItem);
  }

  #noteTrimmed(): void {
    for (const tree of this.#open) tree.isTrimmed = true;
  }

  #endsAt(column: number, isItem: boolean): boolean {
    const own = this.#columns.at(-1) ?? 0;
    return own > column || (own === column && !isItem && Array.isArray(this.#open.at(-1)?.value));
  }

  #endEntry(): void {
    const first = this.#entry?.parts[0];
    if (first === undefined) return;
    const { tree, parts, column } = this.#entry as Entry;
    const flow = first.startsWith("[") || first.startsWith("{") ? flowOf(parts, tree.line) : undefined;
    if (flow?.isTrimmed) this.#noteTrimmed();
    const node = flow ?? (first.startsWith("*") ? this.#aliased(first) : undefined);
    tree.value = node ? node.value : scalarOf(parts, column);
    if (holdsItems(this.#open)) this.#document.item(tree, this.#root);
    else if (flow && holdsItems([...this.#open, tree]))
      for (const item of tree.children()) this.#document.item(item, this.#root);
  }

  /** What holds an alias, or is still open, cannot be repeated. So no document grows into a bomb or a circle. */
  #aliased(alias: string): Tree | undefined {
    const anchor = this.#anchors.get(alias.slice(1).split(" ", 1)[0] ?? "");
    if (anchor === undefined || this.#aliases >= MOST_ALIASES) return undefined;
    this.#aliases += 1;
    for (const [name, tree] of this.#anchors) if (this.#open.includes(tree)) this.#anchors.delete(name);
    return this.#open.includes(anchor) ? undefined : anchor;
  }

  #endCollection(): void {
    const tree = this.#open.pop();
    this.#columns.pop();
    if (tree === undefined) return;
    tree.endLine = this.#lastLine;
    if (holdsItems(this.#open)) this.#document.item(tree, this.#root);
  }
}

/** A list may stand at the same column as its key. */
function isBeneath({ column: own, tree }: Entry, column: number, isItem: boolean): boolean {
  return column > own || (isItem && column === own && tree.key !== "");
}

/** Whether the line is more of the entry's scalar or flow collection. */
function continues({ column: own, parts }: Entry, text: string, column: number): boolean {
  const first = parts[0];
  if (first === undefined) return false;
  const isFlow = first.startsWith("[") || first.startsWith("{");
  if (column >= 0 && column <= own) return isFlow && column === own && (text[column] === "]" || text[column] === "}");
  if (isFlow || isBlockScalar(first)) return true;
  if (first.startsWith('"') || first.startsWith("'"))
    return closingQuote(parts.at(-1) ?? "", first.charAt(0), parts.length === 1 ? 1 : 0) === undefined;
  return column < 0 || !(text[column] === "#" || isCut(text, column) || shortMember(text, column));
}

function keyAt(text: string, column: number): Key {
  return isDash(text, column) ? undefined : yamlKey(text, column);
}

function keyOf(key: string): string {
  return key.startsWith('"') || key.startsWith("'") ? (scalarOf([key]) ?? "") : key;
}

function isDash(text: string, column: number): boolean {
  return text[column] === "-" && (text[column + 1] ?? " ") === " ";
}

function isCut(text: string, column: number): boolean {
  return ".…[(<#".includes(text[column] ?? "a") && elision(text) !== undefined;
}

/** A comment, or the `? key` and `: value` that very long keys are written as. */
function isIgnored(text: string, column: number): boolean {
  return text[column] === "#" || (column > 0 && (text.startsWith("? ", column) || text.startsWith(": ", column)));
}
