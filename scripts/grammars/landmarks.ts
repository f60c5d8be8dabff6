/** Finds what a text must have for an expression to match it: a length, and one of a few words. */
import type { Expression } from "./expression.ts";
import { shortestMatch } from "./to-regexp.ts";

const MOST_LANDMARKS = 12;
/** Nearly every line has one of these. */
const COMMON = /^[\w\s:./=,"-]?$/;

/** What it only looks ahead at counts too. */
export function shortestText(expression: Expression): number {
  switch (expression.is) {
    case "field":
    case "lookahead":
      return shortestText(expression.body);
    case "choice":
      return Math.min(...expression.parts.map(shortestText));
    case "sequence":
      return expression.parts.reduceRight((rest, part) => Math.max(shortestText(part), shortestMatch(part) + rest), 0);
    default:
      return shortestMatch(expression);
  }
}

/** Unset where there are none that would turn many lines away. */
export function landmarksOf(expression: Expression): string[] | undefined {
  switch (expression.is) {
    case "char":
      return telling(letterOf(expression) ?? "");
    case "field":
    case "lookahead":
      return landmarksOf(expression.body);
    case "choice": {
      const each = expression.parts.map(landmarksOf);
      const all = new Set(each.flatMap((words) => words ?? []));
      return each.includes(undefined) || all.size > MOST_LANDMARKS ? undefined : [...all];
    }
    case "sequence": {
      const words = expression.parts.map((part) => letterOf(part) ?? "\0").join("");
      const options = [...words.split("\0").map(telling), ...expression.parts.map(landmarksOf)];
      return options.filter((each) => each !== undefined).sort((a, b) => shortest(b) - shortest(a))[0];
    }
    default:
      return undefined;
  }
}

function letterOf(expression: Expression): string | undefined {
  const [range, ...others] = expression.is === "char" ? expression.set : [];
  return range && range[0] === range[1] && others.length === 0 ? String.fromCharCode(range[0]) : undefined;
}

function telling(word: string): string[] | undefined {
  return COMMON.test(word) ? undefined : [word];
}

function shortest(words: readonly string[]): number {
  return Math.min(...words.map(({ length }) => length));
}
