/**
 * Writes a parsing expression as a RegExp with the same meaning.
 * A PEG never gives back what a choice or repetition took. Negative lookaheads close those ways back, and unlike
 * emulated atomic groups they capture nothing. Each is left out where going back could not succeed anyway, since the
 * size of these RegExps is much of the start-up time.
 */
import { type CharSet, charSetSource, EVERY_CHAR, overlap, union } from "./char-set.ts";
import type { Expression } from "./expression.ts";

export interface CompiledRule {
  source: string;
  /** The field that each capturing group fills, in order. */
  groups: string[];
}

/** What comes after an expression: the characters that it can begin with, or `done` when nothing there can fail. */
type Next = CharSet | "done";

export function toRegExp(rule: Expression): CompiledRule {
  const groups: string[] = [];
  return { source: write(rule, "done", groups), groups };
}

/** Without `groups`, fields are not captured. */
function write(expression: Expression, next: Next, groups?: string[]): string {
  switch (expression.is) {
    case "char":
      return charSetSource(expression.set);
    case "end":
      return "$";
    case "sequence":
      return writeSequence(expression.parts, next, groups);
    case "choice": {
      const { parts } = expression;
      return `(?:${parts.map((part, index) => guard(parts.slice(0, index), part, next) + write(part, next, groups)).join("|")})`;
    }
    case "star": {
      const { body } = expression;
      if (fieldsOf(body).length > 0) throw new Error(`field ${fieldsOf(body)} is repeated`);
      return `${grouped(body, write(body, before(expression, next)))}*${guard([body], NOTHING, next)}`;
    }
    case "optional": {
      const [body, otherwise] = [write(expression.body, next, groups), guard([expression.body], NOTHING, next)];
      return otherwise === "" ? `${grouped(expression.body, body)}?` : `(?:${body}|${otherwise})`;
    }
    case "not":
      return `(?!${write(expression.body, "done")})`;
    case "lookahead":
      return `(?=${write(expression.body, "done", groups)})`;
    case "field":
      groups?.push(expression.name);
      return groups ? `(${write(expression.body, next, groups)})` : write(expression.body, next);
  }
}

const NOTHING: Expression = { is: "sequence", parts: [] };

function grouped(expression: Expression, source: string): string {
  return expression.is === "char" ? source : `(?:${source})`;
}

function writeSequence(parts: Expression[], next: Next, groups?: string[]): string {
  const written = parts.map((part, index) =>
    write(part, before({ is: "sequence", parts: parts.slice(index + 1) }, next), groups),
  );
  // `x x*` is how a plus arrives here.
  const isPlus = (index: number): boolean =>
    parts[index]?.is === "char" && written[index + 1]?.startsWith(`${written[index]}*`) === true;
  return written
    .map((source, index) =>
      isPlus(index)
        ? ""
        : isPlus(index - 1)
          ? `${written[index - 1]}+${source.slice((written[index - 1] as string).length + 1)}`
          : source,
    )
    .join("");
}

/** Keeps `alternative` from being tried where an earlier one matched. */
function guard(earlier: Expression[], alternative: Expression, next: Next): string {
  if (next === "done") return "";
  const start = before(alternative, next) as CharSet;
  const rivals = earlier.filter(
    (rival) =>
      mayBothMatch(rival, alternative) && (shortestMatch(rival) === 0 || overlap(before(rival, []) as CharSet, start)),
  );
  return rivals.length > 0 ? `(?!${rivals.map((rival) => write(rival, "done")).join("|")})` : "";
}

/** What comes after a point that has `expression` and then `next` ahead of it. */
function before(expression: Expression, next: Next): Next {
  if (next === "done" && neverFails(expression)) return "done";
  const after = next === "done" ? EVERY_CHAR : next;
  const starts = (each: Expression): CharSet => before(each, after) as CharSet;
  switch (expression.is) {
    case "char":
      return expression.set;
    case "end":
      return [];
    case "sequence":
      return expression.parts.reduceRight<CharSet>((set, part) => before(part, set) as CharSet, after);
    case "choice":
      return union(...expression.parts.map(starts));
    case "star":
    case "optional":
      return union(starts(expression.body), after);
    case "field":
      return starts(expression.body);
    default:
      return after;
  }
}

function neverFails(expression: Expression): boolean {
  if (expression.is === "sequence") return expression.parts.every(neverFails);
  return expression.is === "field"
    ? neverFails(expression.body)
    : expression.is === "star" || expression.is === "optional";
}

export function shortestMatch(expression: Expression): number {
  if (expression.is === "sequence") return expression.parts.reduce((sum, part) => sum + shortestMatch(part), 0);
  if (expression.is === "choice") return Math.min(...expression.parts.map(shortestMatch));
  return expression.is === "field" ? shortestMatch(expression.body) : Number(expression.is === "char");
}

function mayBothMatch(a: Expression, b: Expression): boolean {
  const other = opening(b).sets;
  return opening(a).sets.every((set, index) => overlap(set, other[index] ?? EVERY_CHAR));
}

/** The characters that a match must begin with, by position, and whether they are the whole of it. */
function opening(expression: Expression): { sets: CharSet[]; whole: boolean } {
  if (expression.is === "char") return { sets: [expression.set], whole: true };
  if (expression.is === "field") return opening(expression.body);
  if (expression.is === "not" || expression.is === "lookahead") return { sets: [], whole: true };
  if (expression.is === "choice") {
    const firsts = expression.parts.map((part) => opening(part).sets[0]);
    return { sets: firsts.every((set) => set !== undefined) ? [union(...firsts)] : [], whole: false };
  }
  if (expression.is !== "sequence") return { sets: [], whole: false };
  const sets: CharSet[] = [];
  for (const part of expression.parts.map(opening)) {
    sets.push(...part.sets);
    if (!part.whole) return { sets, whole: false };
  }
  return { sets, whole: true };
}

/** With `certain`, only the fields that every match fills. */
export function fieldsOf(expression: Expression, certain = false): string[] {
  switch (expression.is) {
    case "field":
      return [expression.name, ...fieldsOf(expression.body, certain)];
    case "sequence":
      return expression.parts.flatMap((part) => fieldsOf(part, certain));
    case "choice": {
      const each = expression.parts.map((part) => fieldsOf(part, certain));
      return each.flat().filter((name) => !certain || each.every((names) => names.includes(name)));
    }
    case "lookahead":
      return fieldsOf(expression.body, certain);
    case "optional":
    case "star":
      return certain ? [] : fieldsOf(expression.body);
    default:
      return [];
  }
}
