import { expect, it } from "vitest";
import { Memo } from "./memo.ts";

it("never answers with another key's value, however alike the keys and however full it is", () => {
  const memo = new Memo(50, (key) => `<${key}>`);
  // These differ only past the part that is fingerprinted, or only in a character's high byte.
  const alike = ["a", "b"].map((end) => `${"x".repeat(20_000)}${end}x`).concat("xAx", "x\u0141x");
  const keys = [...alike, ...Array.from({ length: 300 }, (_, id) => `pod ${id} failed`)];
  for (const key of [...alike, ...alike, ...keys, ...keys, ...keys]) expect(memo.get(key)).toBe(`<${key}>`);
});

it("makes the value of a key that keeps coming about twice, and no more", () => {
  let made = 0;
  const memo = new Memo(1000, () => (made += 1));
  const keys = Array.from({ length: 200 }, (_, id) => `pod ${id} failed for a reason that is always the same`);
  for (let round = 0; round < 10; round += 1) for (const key of keys) memo.get(key);
  expect(made).toBeLessThanOrEqual(2 * keys.length + 20);
});
