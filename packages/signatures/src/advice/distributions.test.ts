import { parseRegExpLiteral } from "@eslint-community/regexpp";
import { expect, it } from "vitest";
import { distributions } from "../generated/advice.ts";

/** The runs of plain characters in each alternative. */
function literalsOf(source: string): string[] {
  return parseRegExpLiteral(new RegExp(source)).pattern.alternatives.map(({ elements }) =>
    elements
      .map((each) => (each.type === "Quantifier" && each.min === 1 ? each.element : each))
      .map((each) => (each.type === "Character" ? String.fromCharCode(each.value).toLowerCase() : "\0"))
      .join(""),
  );
}

it.each(Object.entries(distributions()))("every clue to %s holds one of its words", (_, { clues, words }) => {
  expect(literalsOf(clues).filter((literal) => !words.some((word) => literal.includes(word)))).toEqual([]);
});
