import { expect, it } from "vitest";
import { Catalogue } from "./catalogue.ts";

const catalogue = new Catalogue();

it("finds each signature by its id and by its aliases", () => {
  const named = catalogue.signatures.flatMap(({ id, aliases }) => [id, ...aliases].map((name) => [name, id]));
  expect(named.map(([name]) => [name, catalogue.find(name)?.id])).toEqual(named);
});

it.each(["", "aaa/first", "network/", "zzz/last", "constructor"])("finds nothing called %j", (name) => {
  expect(catalogue.find(name)).toBeUndefined();
});
