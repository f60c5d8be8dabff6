import { readFileSync } from "node:fs";
import fc from "fast-check";
import glob from "fast-glob";
import { expect, it } from "vitest";
import { parseChunks, parseLines } from "./parse-text.test-support.ts";

const SEEDED = { seed: 7, numRuns: 150 };
const samples = glob
  .sync([
    "corpus/incidents/*/input.log",
    "corpus/formats/journal/{short,export,verbose,json-pretty}.log",
    "corpus/formats/kubectl/*.{txt,yaml}",
  ])
  .sort()
  .map((file) => readFileSync(file, "utf8").slice(0, 6000));

const two = (min: number, max: number) => fc.integer({ min, max }).map((value) => String(value).padStart(2, "0"));
const name = fc.stringMatching(/^[a-z][a-z0-9]{0,8}$/);
const value = fc.string({ unit: fc.constantFrom(...'ab é"\\=:{}\n\t<'), maxLength: 20 });
const entry = fc.record({
  month: two(1, 12),
  day: two(1, 28),
  clock: fc.tuple(two(0, 23), two(0, 59), two(0, 59)).map((parts) => `${parts.join(":")}.000100`),
  level: fc.constantFrom("info", "warning", "error", "fatal"),
  pid: fc.integer({ min: 1, max: 4_000_000 }),
  message: value,
  fields: fc.dictionary(
    name.map((key) => `k${key}`),
    value,
    { minKeys: 1, maxKeys: 3, noNullPrototype: true },
  ),
});

it("gives back an entry that was printed as klog, logfmt or JSON, bare or in a journal", () => {
  fc.assert(
    fc.property(entry, name, ({ month, day, clock, level, pid, message, fields }, node) => {
      const pairs = Object.entries(fields)
        .map(([key, text]) => `${key}=${JSON.stringify(text)}`)
        .join(" ");
      const time = `2025-${month}-${day}T${clock}Z`;
      const printed = [
        [
          `${level[0].toUpperCase()}${month}${day} ${clock} ${String(pid).padStart(7)} a.go:1] ${JSON.stringify(message)} ${pairs}`,
          `--${month}-${day}T${clock}`,
        ],
        [`time="${time}" level=${level} msg=${JSON.stringify(message)} ${pairs}`, time],
        [JSON.stringify({ level, ts: time, msg: message, ...fields }), time],
      ];
      for (const [line, own] of printed) {
        expect(parseLines(line)).toMatchObject([{ level, message, fields, time: own }]);
        expect(parseLines(`${time} ${node} unit[${pid}]: ${line}`)).toMatchObject([
          { level, message, fields, time, pid, writer: { node } },
        ]);
      }
    }),
    SEEDED,
  );
});

it("gives an entry the same record whether or not the line before has its journal header", () => {
  const lines = samples
    .flatMap((sample) => sample.split("\n"))
    .filter((line) => /^\w+ \d+ \S+ \S+ kubelet\[\d+\]: [EI]\d{4}.*[^<]$/.test(line));
  expect(lines.length).toBeGreaterThan(5);
  for (const line of lines) expect(parseLines(line, line)[1]).toEqual(parseLines("", line)[0]);
});

it("gives an entry its own time when its journal header differs from the last only in the clock", () => {
  const line = (clock: string) =>
    `Mar 04 ${clock} birch kubelet[812]: E0304 ${clock}.100200     812 run.go:74] stopped`;
  const times = parseLines(line("05:46:21"), line("05:46:22"), line("05:47:00")).map(({ time }) => time);
  expect(times).toEqual(["--03-04T05:46:21", "--03-04T05:46:22", "--03-04T05:47:00"]);
});

it("gives a repeated line of plain text the record that it would have had after any other", () => {
  const lines = ["connection refused by the peer", "  x", "Error: no such file", "done"];
  for (const line of lines) {
    expect(parseLines(line, line, line)).toHaveLength(3);
    expect(parseLines(line, line, line)[2]).toEqual(parseLines("other", "other", line)[2]);
  }
});

it("gives the same records wherever the chunks are cut", () => {
  fc.assert(
    fc.property(
      fc.constantFrom(...samples),
      fc.boolean(),
      fc.array(fc.nat(6000), { maxLength: 12 }),
      (sample, windows, cuts) => {
        const text = windows ? `\x1b[31m${sample.replaceAll("\n", "\x1b[0m\r\n")}` : sample;
        const ends = [...cuts.toSorted((a, b) => a - b), text.length];
        expect(parseChunks(...ends.map((end, index) => text.slice(ends[index - 1] ?? 0, end)))).toEqual(
          parseChunks(text),
        );
      },
    ),
    SEEDED,
  );
});

it("reads any jumble of lines without throwing, and cites only lines that exist", () => {
  const line = fc.oneof(
    fc
      .tuple(fc.constantFrom(...samples.flatMap((sample) => sample.split("\n"))), fc.nat(40), fc.nat(400))
      .map(([text, from, to]) => text.slice(from % 3 ? 0 : from, to)),
    fc.string({ unit: "binary", maxLength: 30 }),
    fc.constantFrom("{", "}", "", " >", "$ x \\", "---", "items:"),
  );
  fc.assert(
    fc.property(fc.array(line, { maxLength: 40 }), (lines) => {
      const count = lines.join("\n").split("\n").length;
      for (const { line: first, endLine = first } of parseLines(...lines))
        expect(first >= 1 && first <= endLine && endLine <= count).toBe(true);
    }),
    { ...SEEDED, numRuns: 400 },
  );
});
