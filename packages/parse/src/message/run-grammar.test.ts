import fc from "fast-check";
import nearley from "nearley";
import { expect, it } from "vitest";
import errorChain from "../generated/error-chain.ts";
import schedulerMessage from "../generated/scheduler-message.ts";
import { grammarRunner } from "./run-grammar.ts";

function plainly(rules, text) {
  try {
    return new nearley.Parser(nearley.Grammar.fromCompiled(rules)).feed(text).results[0];
  } catch {
    return undefined;
  }
}

it.each([
  ["an error", errorChain, "", ': |: desc = |Get "https://a/b"|dial tcp |read udp a:1->|lookup |db| on |b:53|"| |EOF'],
  ["a verdict", schedulerMessage, "0/3 nodes are available: ", ', |1 |22 |taint |cpu|{a: b}|.|"| preemption: |{|\n'],
])(
  "gives for %s just what nearley gives, though it has met the same types of tokens before",
  (_, rules, start, pieces) => {
    const run = grammarRunner(rules);
    const compiled = rules();
    const outcomes = new Set();
    fc.assert(
      fc.property(fc.array(fc.constantFrom(...pieces.split("|")), { maxLength: 8 }), (parts) => {
        const text = start + parts.join("");
        for (const each of [text, text.replace(/db|cpu/g, "other")]) expect(run(each)).toEqual(plainly(compiled, each));
        outcomes.add(run(text) === undefined);
      }),
      { seed: 5, numRuns: 500 },
    );
    expect(outcomes).toContain(false);
  },
);
