import fc from "fast-check";
import { expect, it } from "vitest";
import { WordSearch } from "./word-search.ts";

const textOf = (units: string, minLength: number, maxLength: number) =>
  fc.string({ unit: fc.constantFrom(...units), minLength, maxLength, size: "max" });

it("finds the words that a search for each does", () => {
  fc.assert(
    fc.property(fc.uniqueArray(textOf("ab-", 1, 5)), textOf("ab-é\u0161", 0, 20), (words, text) => {
      const search = new WordSearch(words.map((word): [string, string] => [word, word]));
      expect([...search.meaningsIn(text)].sort()).toEqual(words.filter((word) => text.includes(word)).sort());
    }),
    { seed: 1, numRuns: 500 },
  );
});
