import fc from "fast-check";
import { expect, it } from "vitest";
import { jsonPieces, toJson } from "./printable.ts";

it("writes the same JSON in pieces as at once", () => {
  const list = fc
    .tuple(fc.constantFrom(0, 200, 201, 400, 401), fc.jsonValue({ maxDepth: 2 }))
    .map(([length, item]) => Array.from({ length }, (_, index) => ({ index, item, text: "##[a]\u202e" })));
  const field = fc.oneof(list, fc.jsonValue({ maxDepth: 2 }), fc.constant(undefined));
  fc.assert(
    fc.property(fc.record({ first: field, second: field, third: field }), (value) => {
      expect([...jsonPieces(value)].join("")).toBe(toJson(value));
    }),
    { seed: 1, numRuns: 60 },
  );
  expect([...jsonPieces({ list: Array(401).fill(0) })].length).toBeGreaterThan(3);
});
