import fc from "fast-check";
import { expect, it } from "vitest";
import { phraseSearch } from "./phrase-search.ts";
import { indexPhrases, SHORTEST_INDEXED } from "./phrase-table.ts";

it("finds exactly the phrases that a plain search finds, in any case and at any offset", () => {
  const text = (minLength: number, maxLength: number) =>
    fc.string({ unit: fc.constantFrom(..."abAB :é"), minLength, maxLength });
  const phrases = fc.array(text(SHORTEST_INDEXED, 20), { minLength: 1, maxLength: 8 });
  fc.assert(
    fc.property(phrases, fc.array(fc.tuple(fc.nat(), fc.nat(2), text(0, 5)), { maxLength: 5 }), (all, pieces) => {
      const haystack = pieces.map(([pick, cut, filler]) => filler + all[pick % all.length].slice(cut)).join("");
      const found = new Set(phraseSearch(indexPhrases(all))(haystack, 0, haystack.length));
      expect(found).toEqual(
        new Set(all.flatMap((phrase, index) => (haystack.toLowerCase().includes(phrase.toLowerCase()) ? index : []))),
      );
    }),
    { seed: 3, numRuns: 300 },
  );
});

it("finds a phrase once wherever it lies in a long text, and only within the range", () => {
  const phrases = ["no route to host", "x509: c"];
  const search = phraseSearch(indexPhrases(phrases));
  for (const [number, phrase] of phrases.entries()) {
    for (let at = 16_350; at < 16_420; at += 1) {
      const text = `${"-".repeat(at)}${phrase}${"-".repeat(20_000)}`;
      expect(search(text, 0, text.length)).toEqual([number]);
      expect(search(text, at, at + phrase.length)).toEqual([number]);
      expect([search(text, at + 1, text.length), search(text, 0, at + phrase.length - 1)]).toEqual([[], []]);
    }
  }
});

it("still finds a phrase after near misses have moved its windows", () => {
  const phrase = "failed to open the store of things";
  const search = phraseSearch(indexPhrases([phrase]));
  const nearMisses = `${phrase.slice(1)}|${phrase.slice(0, -1)}|`.repeat(2000);
  for (let round = 0; round < 8; round += 1) {
    expect(search(nearMisses + phrase, 0, nearMisses.length + phrase.length)).toEqual([0]);
  }
});

it("gives phrases in the order of the text, whatever it has searched before", () => {
  const word = fc.string({ unit: fc.constantFrom(..."ab"), minLength: SHORTEST_INDEXED, maxLength: 16 });
  let moved = 0;
  fc.assert(
    fc.property(fc.array(word, { minLength: 2, maxLength: 12 }), (phrases) => {
      const table = indexPhrases(phrases);
      const [search, before] = [phraseSearch(table), table.starts.join()];
      const text = phrases.join("");
      const nearMisses = phrases.map((phrase) => `${phrase.slice(1)}|${phrase.slice(0, -1)}|`).join("");
      const expected = Array.from(text).flatMap((_, at) =>
        phrases.flatMap((phrase, number) => (text.startsWith(phrase, at) ? number : [])),
      );
      for (let round = 0; round < 10; round += 1) {
        search(nearMisses.repeat(60), 0, 60 * nearMisses.length);
        expect(search(text, 0, text.length)).toEqual(expected);
      }
      moved += Number(table.starts.join() !== before);
    }),
    { seed: 4, numRuns: 60 },
  );
  expect(moved).toBeGreaterThan(20);
});
