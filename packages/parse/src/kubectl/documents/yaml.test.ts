/** Holds the YAML reader to the `yaml` library, in every style that the library can write. */
import fc from "fast-check";
import { expect, it } from "vitest";
import { parse, stringify } from "yaml";
import type { Document } from "./document.ts";
import type { Tree } from "./tree.ts";
import { YamlBlock } from "./yaml.ts";

function plain({ value }: Tree): unknown {
  if (value instanceof Map) return Object.fromEntries([...value].map(([key, tree]) => [key, plain(tree)]));
  return Array.isArray(value) ? value.map(plain) : (value ?? null);
}

function read(text: string): unknown {
  let root: Tree | undefined;
  const document = { hasRoomFor: () => true, take() {}, finish: (tree: Tree) => (root = tree) };
  const [first, ...lines] = text.split("\n").map((line, index) => ({ number: index + 1, text: line }));
  const block = new YamlBlock(document as unknown as Document, first);
  for (const line of lines) expect(block.accept(line), line.text).toBe(true);
  block.close();
  return plain(root);
}

const PIECES = ["a", "word ", " ", "\n", "\n\n", ": ", "- ", " #", "> ", "| ", "&", "*", "!", ",", "é", "\x1b", "\t"];
const piece = fc.constantFrom(...PIECES, ..."\"'\\{}[]", "null", "a-long-word-that-folds ");
const text = fc.array(piece, { maxLength: 30, size: "max" }).map((pieces) => `${pieces.join("")}x`);
const key = fc.constantFrom("name", "a.b/c", "f:spec", "on", "8080", "-x", "#");
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 4 },
    text,
    fc.constant(null),
    fc.array(tie("value"), { maxLength: 3 }),
    fc.dictionary(key, tie("value"), { maxKeys: 3, noNullPrototype: true }),
  ),
}));

it.each([
  ["kubectl's style", { indentSeq: false, blockQuote: "literal" }, /\|-\n/],
  ["indented lists", { indent: 4 }, /\n +- /],
  ["folded blocks", { blockQuote: "folded" }, />-\n/],
  ["double quotes", { defaultStringType: "QUOTE_DOUBLE" }, /\\\n/],
  ["single quotes", { defaultStringType: "QUOTE_SINGLE" }, /''/],
  ["flow style", { collectionStyle: "flow" }, /[[{]\n/],
])("reads %s as the library does", (style, options, feature) => {
  let reached = 0;
  fc.assert(
    fc.property(value, (status) => {
      const written = stringify({ a: status }, { lineWidth: 40, ...options }).trimEnd();
      const whole = `kind: Thing\nstatus:${style === "flow style" ? " " : "\n  "}${written.replaceAll("\n", "\n  ")}`;
      reached += Number(feature.test(whole));
      expect(read(whole), whole).toEqual(parse(whole));
    }),
    { seed: 3, numRuns: 400 },
  );
  expect(reached).toBeGreaterThan(10);
});

it.each([
  [
    "comments",
    "kind: A # first\n# at the margin\nspec: # after a key\n    # deeper\n  a: 'b' # it's\n     # below\n  c: d\n   # e",
  ],
  [
    "anchors and tags",
    "kind: A\nspec: &shared\n  a: !!str b\n  c: &one d\nstatus:\n  copy: *shared\n  list:\n  - *one",
  ],
  ["a stated indentation", "kind: A\nstatus:\n  message: |2\n\n      deep\n    > shallow\n  next: b"],
  ["keys with spaces", "kind: A\ndata:\n  a: b\n  my key: c\n  'it''s': d"],
  ["flow with comments", "kind: A\nspec: {a: [b, {c: d}], # e\n  f: http://g:1/h, 'i':j,\n}\nstatus: []"],
])("reads %s as the library does", (_, written) => {
  expect(read(written)).toEqual(parse(written));
});

it("does not repeat what holds an alias", () => {
  const { b, c, d } = read("kind: A\na: &a [x]\nb: &b\n- *a\nc: *b\nd: &d\n  e: *d") as Record<string, unknown>;
  expect([b, c, d]).toEqual([[["x"]], "*b", { e: "*d" }]);
});

it("reads indentation that an editor has turned into tabs, on every line or on one", () => {
  const object = { parts: [{ a: "1", spec: { list: [{ b: "2", deep: { c: { d: "3", e: "4" } } }], f: "5" }, g: "6" }] };
  const written = stringify(object, { indentSeq: false }).trimEnd();
  for (const width of [2, 4, 8]) {
    const tabbed = written.replace(/^ +/gm, (indent) => indent.replaceAll(" ".repeat(width), "\t"));
    expect(tabbed).toContain("\t");
    expect(read(tabbed), `${width}`).toEqual(object);
  }
  expect(read(written.replace("\n  spec", "\n\tspec"))).toEqual(object);
});
