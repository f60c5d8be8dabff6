/** Builds a tree from the tokens of JSON, or of YAML's flow style. */
import type { Line } from "../../block.ts";
import { flowToken } from "../../generated/documents.ts";
import { type Document, holdsItems } from "./document.ts";
import { DEEPEST, Tree } from "./tree.ts";
import { scalarOf } from "./yaml-scalar.ts";

/** As the grammar gives it. */
export interface Token {
  key?: string | undefined;
  string?: string | undefined;
  literal?: string | undefined;
  bracket?: string | undefined;
  comment?: string | undefined;
  cut?: string | undefined;
}

export class Brackets {
  /** The collections that are open, outermost first. */
  readonly open: Tree[] = [];
  root: Tree | undefined;

  /** With a document, the items of its list go there as each one ends, and are not kept. */
  constructor(private readonly document?: Document) {}

  get hasEnded(): boolean {
    return this.root !== undefined && this.open.length === 0;
  }

  read({ key, string, literal, bracket, comment, cut }: Token, line: Line): void {
    const { open, document } = this;
    if (comment !== undefined) return;
    if (cut !== undefined) for (const tree of open) tree.isTrimmed = true;
    else if (bracket === "}" || bracket === "]") this.#end(line);
    else {
      const value = string === undefined ? literalOf(literal, key) : textOf(string);
      const tree = new Tree(key === undefined ? "" : (textOf(key) ?? ""), line, value);
      if (!(document && holdsItems(open))) open.at(-1)?.add(tree);
      if (bracket === undefined) return;
      tree.value = bracket === "{" ? new Map() : [];
      this.root ??= tree;
      open.push(tree);
    }
  }

  #end(line: Line): void {
    const tree = this.open.pop();
    if (tree === undefined || this.root === undefined) return;
    tree.endLine = line.number;
    if (holdsItems(this.open)) this.document?.item(tree, this.root);
  }
}

function textOf(scalar: string): string | undefined {
  if (scalar.startsWith('"') && !scalar.includes("\\") && !scalar.includes("\n")) return scalar.slice(1, -1);
  return scalarOf(scalar.split("\n"));
}

/** Some tools write every number of JSON with a point, and 8080.0 is the port 8080. In YAML, 1.0 may be meant as text. */
function literalOf(literal: string | undefined, key: string | undefined): string | undefined {
  if (literal === "null") return undefined;
  const number = Number(literal);
  return Number.isSafeInteger(number) && key?.startsWith('"') ? String(number) : literal;
}

/** Reads a flow collection, given as a scalar's parts. Undefined when it is only text that begins with a bracket. */
export function flowOf(parts: string[], first: Line): Tree | undefined {
  const text = parts.join("\n");
  const brackets = new Brackets();
  let line = first;
  let lineEnd = parts[0]?.length ?? 0;
  let at = 0;
  for (let token = flowToken(text); token && token.end > at; token = flowToken(text, at)) {
    const start = at + text.slice(at, token.end).search(/\S/);
    while (start > lineEnd) {
      line = { number: line.number + 1, text: parts[line.number + 1 - first.number] ?? "" };
      lineEnd += line.text.length + 1;
    }
    brackets.read(token, line);
    at = token.end;
    if (brackets.hasEnded || brackets.open.length >= DEEPEST) break;
  }
  return brackets.hasEnded && /^\s*(#|$)/.test(text.slice(at)) ? brackets.root : undefined;
}
