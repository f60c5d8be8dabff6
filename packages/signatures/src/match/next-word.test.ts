import fc from "fast-check";
import { expect, it } from "vitest";
import { NextWord } from "./next-word.ts";

it("agrees with a search of each part, in whatever order they are asked about", () => {
  const texts = fc.array(fc.string({ unit: fc.constantFrom("EOF", "E", "x"), size: "medium" }), { minLength: 2 });
  const asked = fc.array(fc.tuple(fc.nat(1), fc.nat(40), fc.nat(12)), { size: "medium" });
  fc.assert(
    fc.property(texts, asked, (each, parts) => {
      const word = new NextWord("EOF");
      for (const [which, start, length] of parts) {
        const text = each[which];
        const [from, to] = [start, start + length].map((at) => Math.min(at, text.length));
        expect(word.isIn(text, from, to)).toBe(text.slice(from, to).includes("EOF"));
      }
    }),
    { seed: 3, numRuns: 200 },
  );
});
