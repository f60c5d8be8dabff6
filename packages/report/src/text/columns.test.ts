import fc from "fast-check";
import { eastAsianWidth } from "get-east-asian-width";
import { expect, test } from "vitest";
import widthOf, { shorten, wrap, wrapWithin } from "./columns.ts";

const text = fc.string({
  unit: fc.constantFrom("a", "bcdefg", " ", "月", "e\u0301", "🔥"),
  maxLength: 120,
  size: "max",
});
const width = fc.integer({ min: 10, max: 60 });

test("counts wide characters twice, and marks and colours not at all", () => {
  expect(["11月", "e\u0301", "\x1b[1mab\x1b[22m"].map(widthOf)).toEqual([4, 1, 2]);
});

test("the marks and lines of a report take one column each", () => {
  const marks = ["✖", "▲", ...Array.from({ length: 128 }, (_, index) => String.fromCharCode(0x2500 + index))];
  expect(marks.map(widthOf)).toEqual(marks.map((mark) => eastAsianWidth(mark.charCodeAt(0))));
});

test("shortens in the middle and keeps more of the end", () => {
  expect(shorten("failed to pull: dial tcp: i/o timeout", 21)).toBe("failed … i/o timeout");
});

test("wrapping fits the width and loses nothing", () => {
  const property = fc.property(text, width, (text, width) => {
    const lines = wrap(text, width);
    expect(Math.max(0, ...lines.map(widthOf))).toBeLessThanOrEqual(width);
    expect(lines.join("").replaceAll(" ", "")).toBe(text.replaceAll(" ", ""));
  });
  fc.assert(property, { seed: 1 });
});

test("wrapping within a number of lines keeps the end and splits no character", () => {
  const property = fc.property(text, width, fc.integer({ min: 1, max: 3 }), (text, width, most) => {
    const lines = wrapWithin(`${text}z`, width, most);
    expect(lines.length).toBeLessThanOrEqual(most);
    expect(lines.join("")).toMatch(/^\P{Surrogate}*z$/u);
  });
  fc.assert(property, { seed: 1 });
});
