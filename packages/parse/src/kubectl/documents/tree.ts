/** A JSON or YAML value that knows its lines. Asking for what is not there gives an empty tree, never an error. */
import type { Line } from "../../block.ts";
import type { Citation, Fact, Labels } from "../object-state.ts";
import { cite } from "../values.ts";

/** No Kubernetes object nests deeper, apart from schemas, which are not read. */
export const DEEPEST = 200;
const LONGEST_CITED_LINE = 2000;
const MOST_CITED = 12;

/** There is one for each line of a dump, so its fields are only declared: otherwise each would be set twice. */
export class Tree {
  declare readonly key: string;
  declare readonly line: Line;
  declare endLine: number;
  /** Numbers and booleans are kept as text, and null is undefined. */
  declare value: string | Tree[] | Map<string, Tree> | undefined;
  /** Something within it was cut out, so a member that is not there may still have existed. */
  declare isTrimmed: boolean;

  constructor(key: string, line: Line, value?: Tree["value"]) {
    this.key = key;
    this.line = line;
    this.endLine = line.number;
    this.value = value;
    this.isTrimmed = false;
  }

  /** A member whose key was cut out is kept too. */
  add(child: Tree): void {
    if (Array.isArray(this.value)) this.value.push(child);
    else if (this.value instanceof Map) this.value.set(child.key || `line ${child.line.number}`, child);
  }

  get exists(): boolean {
    return this.value !== undefined;
  }

  get(...path: string[]): Tree {
    return follow(this, path);
  }

  /** The first of these members that is there. */
  either(...keys: string[]): Tree {
    for (const key of keys) {
      const member = this.value instanceof Map ? this.value.get(key) : undefined;
      if (member?.value) return member;
    }
    return NOTHING;
  }

  text(...path: string[]): string | undefined {
    const { value } = follow(this, path);
    return typeof value === "string" ? value : undefined;
  }

  number(...path: string[]): number | undefined {
    const number = Number(this.text(...path) || Number.NaN);
    return Number.isNaN(number) ? undefined : number;
  }

  /** A list's items, or a map's members. */
  children(...path: string[]): Tree[] {
    const { value } = follow(this, path);
    return value instanceof Map ? [...value.values()] : Array.isArray(value) ? value : [];
  }

  texts(...path: string[]): string[] {
    return this.children(...path)
      .map((child) => child.text())
      .filter((text) => text !== undefined);
  }

  labels(...path: string[]): Labels {
    return Object.fromEntries(this.children(...path).map((child) => [child.key, child.text() ?? ""]));
  }
}

/** Much of this runs before V8 has optimised it, when an iterator costs more than the look-up. */
function follow(from: Tree, path: string[]): Tree {
  let tree = from;
  for (let at = 0; at < path.length; at += 1)
    tree = (tree.value instanceof Map && tree.value.get(path[at] as string)) || NOTHING;
  return tree;
}

const NOTHING = new Tree("", { number: 0, text: "" });

/** Makes citations and facts of the trees of one source. */
export class Citer {
  readonly #source: string;

  constructor(source: string) {
    this.#source = source;
  }

  /** A scalar's lines, or those of the scalars within. */
  at(tree: Tree): Citation {
    const scalars = addScalars([], tree);
    const { source, line, text } =
      scalars.length > 1
        ? cite(this.#source, ...(scalars.map(shownLine) as [Line]))
        : cite(this.#source, shownLine(scalars[0] ?? tree));
    const { endLine } = scalars.at(-1) ?? tree;
    return { source, line, endLine: endLine > line ? endLine : undefined, text };
  }

  fact<Value>(tree: Tree, value: Value | undefined): Fact<Value> | undefined {
    return tree.exists && value !== undefined ? { value, at: this.at(tree) } : undefined;
  }

  text(tree: Tree): Fact<string> | undefined {
    return this.fact(tree, tree.text());
  }

  /** A map of scalars, each with its own line. */
  each(tree: Tree): Record<string, Fact<string>> | undefined {
    if (!tree.exists) return undefined;
    const facts = tree.children().map((child) => [child.key, { value: child.text() ?? "", at: this.at(child) }]);
    return facts.length > 0 ? Object.fromEntries(facts) : undefined;
  }
}

function addScalars(found: Tree[], tree: Tree): Tree[] {
  if (typeof tree.value === "string") found.push(tree);
  else for (const child of tree.children()) if (found.length < MOST_CITED) addScalars(found, child);
  return found;
}

/** A line that holds a whole object, which may be a Secret, or only the start of a value, is not shown as it is. */
function shownLine({ key, line, endLine, value }: Tree): Line {
  const whole = endLine === line.number && line.text.length < LONGEST_CITED_LINE && !/^[\s[-]*\{/.test(line.text);
  return whole ? line : { number: line.number, text: `${key}: ${typeof value === "string" ? value : ""}` };
}
