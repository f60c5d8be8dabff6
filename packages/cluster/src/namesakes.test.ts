import fc from "fast-check";
import { expect, it } from "vitest";
import { sameNamespace } from "./entity.ts";
import { Namesakes } from "./namesakes.ts";

it("finds what a search of every item does, between additions too", () => {
  const namespace = fc.oneof({ arbitrary: fc.constantFrom("x", "y", "z"), weight: 30 }, fc.constant(undefined));
  const item = fc.record({ name: fc.constantFrom("a", "b"), namespace });
  fc.assert(
    fc.property(fc.array(fc.tuple(item, item), { minLength: 30, maxLength: 60 }), (steps) => {
      const index = new Namesakes<{ name: string; namespace: string | undefined }>((each) => each.namespace);
      const all = steps.map(([added]) => added);
      for (const [at, [added, asked]] of steps.entries()) {
        index.add(added.name, added);
        expect(index.get(asked.name, asked.namespace)).toEqual(
          all
            .slice(0, at + 1)
            .filter((each) => each.name === asked.name && sameNamespace(each.namespace, asked.namespace)),
        );
      }
    }),
    { seed: 1, numRuns: 50 },
  );
});
