import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { parse } from "yaml";
import { isFoundIn, regExp } from "./patterns.ts";

const read = (name) => parse(readFileSync(new URL(`../../advice/${name}.yaml`, import.meta.url), "utf8"));

it("finds the general advice's patterns just where they are found ignoring case", () => {
  const entries = [...read("errors").kinds, ...read("writers")];
  // Some patterns are for a program's name alone.
  const samples = entries.flatMap(({ example }) => [example, ...example.split(/[^\w-]+/)]);
  const texts = samples.flatMap((text) => [text, text.toUpperCase(), text.toLowerCase()]);
  for (const source of entries.flatMap(({ when, unless }) => [when, unless ?? []].flat())) {
    const found = texts.filter((text) => isFoundIn(text, source));
    expect(found, source).toEqual(texts.filter((text) => regExp(source).exec(text)));
  }
  expect(entries.filter(({ when }) => !texts.some((text) => isFoundIn(text, when)))).toEqual([]);
});
