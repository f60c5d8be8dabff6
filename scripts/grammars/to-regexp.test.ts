import fc from "fast-check";
import { type Grammar, grammar, type Node } from "ohm-js";
import { describe, expect, it } from "vitest";
import { type Expression, expandRule, fieldName } from "./expression.ts";
import { landmarksOf, shortestText } from "./landmarks.ts";
import { exportedRules, loadOhmGrammars } from "./ohm.ts";
import { toRegExp } from "./to-regexp.ts";

/** Text that follows the expression, but may hold what it rules out. */
function derivation(expression: Expression): fc.Arbitrary<string> {
  switch (expression.is) {
    case "char":
      return fc
        .constantFrom(...expression.set)
        .chain(([min, max]) => fc.integer({ min, max: Math.min(max, Math.max(min + 20, 126)) }))
        .map((code) => String.fromCharCode(code));
    case "sequence":
      return fc.tuple(...expression.parts.map(derivation)).map((parts) => parts.join(""));
    case "choice":
      return fc.oneof(...expression.parts.map(derivation));
    case "star":
    case "optional":
      return fc
        .array(derivation(expression.body), { maxLength: expression.is === "star" ? 3 : 1 })
        .map((parts) => parts.join(""));
    case "field":
      return derivation(expression.body);
    case "lookahead":
      // At the end of a rule its text has to be added. Before the end, the next parts give it.
      return fc.oneof(derivation(expression.body), fc.constant(""));
    default:
      return fc.constant("");
  }
}

function mutated(text: fc.Arbitrary<string>) {
  const edit = fc.tuple(fc.nat(), fc.nat(2), fc.constantFrom("", " ", ":", "-", "0", "a", "Z", '"', "]", "月"));
  return fc.tuple(text, fc.array(edit, { maxLength: 2 }), fc.constantFrom("", " tail", "1")).map(
    ([start, edits, tail]) =>
      edits.reduce((each, [at, cut, put]) => {
        const index = at % (each.length + 1);
        return each.slice(0, index) + put + each.slice(index + cut);
      }, start) + tail,
  );
}

/** Ohm's own answer for the start of a text. */
function ohmReader(Base: Grammar, rule: string) {
  const probe = grammar(`Probe <: Base { startOfText = ${rule} any* }`, { Base });
  const fieldsIn = (node: Node): [string, string][] => {
    const name = node.isNonterminal() ? fieldName(probe, node.ctorName) : undefined;
    return [...(name ? [[name, node.sourceString] as [string, string]] : []), ...node.children.flatMap(fieldsIn)];
  };
  const semantics = probe.createSemantics().addOperation("read", {
    startOfText: (matched, _) => ({ end: matched.sourceString.length, fields: Object.fromEntries(fieldsIn(matched)) }),
  });
  return (text: string) => {
    const result = probe.match(text, "startOfText");
    return result.succeeded() ? semantics(result).read() : undefined;
  };
}

function regExpReader(from: Grammar, rule: string) {
  const expression = expandRule(from, rule);
  const { source, groups } = toRegExp(expression);
  const shortest = shortestText(expression);
  const landmarks = landmarksOf(expression) ?? [""];
  const pattern = new RegExp(`^${source}`);
  return (text: string) => {
    const isHopeless = text.length < shortest || !landmarks.some((word) => text.includes(word));
    const found = isHopeless ? null : pattern.exec(text);
    const fields = groups.map((name, index) => [name, found?.[index + 1]]).filter(([, value]) => value !== undefined);
    return found ? { end: found[0].length, fields: Object.fromEntries(fields) } : undefined;
  };
}

describe.each([...loadOhmGrammars()])("%s.ohm", (_, from) => {
  it.each(exportedRules(from))("has a RegExp for %s that agrees with Ohm", (rule) => {
    const [byOhm, byRegExp] = [ohmReader(from, rule), regExpReader(from, rule)];
    const derived = derivation(expandRule(from, rule));
    const fitting = fc.sample(derived, { seed: 1, numRuns: 500 }).filter(byRegExp).slice(0, 30);
    // Two readers that refuse everything agree too.
    expect(fitting.length, "derived texts that the rule matches").toBeGreaterThanOrEqual(10);
    const changed = fc.sample(mutated(fc.oneof(derived, fc.constantFrom(...fitting))), { seed: 1, numRuns: 100 });
    for (const text of [...fitting, ...changed]) expect(byRegExp(text), JSON.stringify(text)).toEqual(byOhm(text));
  });
});

describe("the meaning of a PEG", () => {
  const read = (body: string, text: string) => regExpReader(grammar(`G { rule = ${body} }`), "rule")(text)?.end;

  it("does not give back what a repetition took", () => expect(read('"a"* "a"', "aaa")).toBeUndefined());
  it("does not give back an optional part", () => expect(read('"a"? "ab"', "ab")).toBeUndefined());
  it("keeps to the first alternative that matches", () => expect(read('("a" | "ab") "c"', "abc")).toBeUndefined());
  it("tries the next alternative when the first fails", () => expect(read('("ab" | "a") "c"', "ac")).toBe(2));
  it("refuses a recursive rule", () => expect(() => read('"(" rule? ")"', "()")).toThrow("not regular"));
});
