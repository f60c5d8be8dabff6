import fc from "fast-check";
import { expect, it } from "vitest";
import { findSecrets } from "./find.ts";
import { atEveryDepth } from "./layers.ts";
import { printedBytes, randomTokens } from "./random.ts";

const envelope = fc.constantFrom(
  "",
  "[pod/web-0/web] ",
  "Mar 04 05:46:10 elm agent[7]: E0304 05:46:10.100200     7 a.go:1] ",
  "2025-03-04T05:46:10.1Z stderr F ",
  '{"log":"',
);
const piece = fc.constantFrom(
  ...["Zq9FAKEx7Lm2", "k3FaKe9Qw", "[102 97 107 101", " 119 111 114 100]", "id=", " ", ".", "-"],
  ...["\\n", "\\\\n", "%2B", "%252B", "%20", "\\u002f", '\\"', '\\n","stream":"stdout"}'],
);
const line = fc.tuple(envelope, fc.array(piece, { maxLength: 7 })).map((parts) => parts.flat().join(""));

it("a search of the changed lines misses no token that a search of each whole layer finds", () => {
  let foundOnlyDeeper = 0;
  const inWhole = (layer: string) => [...randomTokens(layer), ...printedBytes(layer)].map((span) => ({ span }));
  const property = fc.property(fc.array(line, { maxLength: 4 }), (lines) => {
    const text = lines.join("\n");
    const expected = atEveryDepth(text, inWhole).map(({ span }) => span);
    const found = findSecrets(text);
    foundOnlyDeeper += Number(expected.length > 0 && inWhole(text).length === 0);
    expect(expected.filter(([from, to]) => !found.some(([start, end]) => start <= from && to <= end))).toEqual([]);
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
  expect(foundOnlyDeeper).toBeGreaterThan(20);
});
