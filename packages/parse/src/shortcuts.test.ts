/** Each shortcut for the lines of a long log is held to the plain way of reading them. */
import fc from "fast-check";
import { expect, it, vi } from "vitest";
import { Precedent } from "./entries/precedent.ts";
import { Prefixes } from "./envelopes/prefixes.ts";
import { headlessTag, kernelHeader, otherHeader, shortHeader } from "./generated/journal.ts";
import { loggerStart } from "./generated/starts.ts";
import { containerHeader } from "./generated/wrappers.ts";
import { Parser } from "./parser.ts";

const SEEDED = { seed: 11, numRuns: 120 };
const MONTHS = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];

/** As Go prints it, less the fraction's last zeros. */
const nano = (iso) => iso.replace(/(\.000|0{0,2})Z$/, "Z");
const LOGGERS = {
  klog: (iso, level, pid) =>
    `${level[0].toUpperCase()}${iso.slice(5, 7)}${iso.slice(8, 10)} ${iso.slice(11, 23)}250 ${`${pid}`.padStart(7)} sync.go:41] `,
  logfmt: (iso, level) => `time="${nano(iso)}" level=${level} msg=`,
  kit: (iso, level) => `ts=${iso} caller=main.go:9 level=${level} msg=`,
  timeless: (_, level) => `level=${level} msg=`,
  calico: (iso, level) => `${iso.slice(0, 23).replace("T", " ")} [${level.toUpperCase()}][7] loop.go 12: `,
  zap: (iso, level) => `${iso}\t${level.toUpperCase()}\tsetup\t`,
  json: (iso, level) => `{"level":"${level}","ts":"${iso}","msg":`,
};
const WRAPPERS = {
  none: () => "",
  journal: (iso, pid) => `${MONTHS[iso.slice(5, 7) - 1]} ${iso.slice(8, 10)} ${iso.slice(11, 19)} elm agent[${pid}]: `,
  isoJournal: (iso, pid) => `${iso.slice(0, 23)}+00:00 elm agent[${pid}]: `,
  unixJournal: (iso, pid) => `${(Date.parse(iso) / 1000).toFixed(6)} elm agent[${pid}]: `,
  runtime: (iso) => `${nano(iso)} stderr F `,
  timestamps: (iso) => `${nano(iso)} `,
};

const mostly = (usual, ...rare) =>
  fc.oneof({ weight: 25, arbitrary: fc.constant(usual) }, { weight: 1, arbitrary: fc.constantFrom(...rare) });
const step = fc.record({
  pause: mostly(1370, 0, 240_000, 3_500_000, 86_400_000, -3_590_000, -9_000_000),
  level: mostly("info", "error", "warning", "fatal"),
  pid: mostly(812, 1812, 90),
  message: mostly('"Tick"', '"WANTED here"', '"Dump" data=<', '"see a.log: b[1]: c"'),
  ending: mostly("\n", "", "\n\n", "\n\tat a.B.c(B.java:1)\n", "\nplain words\n"),
  logger: mostly(undefined, ...Object.values(LOGGERS)),
});
const log = fc
  .record({
    logger: fc.constantFrom(...Object.values(LOGGERS)),
    wrapper: fc.constantFrom(...Object.values(WRAPPERS)),
    origin: fc.constantFrom({}, { pod: "web-0" }),
    heading: mostly("", "=== RUN   TestA\n"),
    steps: fc.array(step, { minLength: 220, maxLength: 260 }),
  })
  .map(({ logger: usual, wrapper, origin, heading, steps }) => {
    let time = Date.parse("2025-12-31T23:52:00Z");
    const lines = steps.map(({ pause, level, pid, message, ending, logger = usual }) => {
      time += pause;
      const iso = new Date(time).toISOString();
      return wrapper(iso, pid) + logger(iso, level, pid) + message + (logger === LOGGERS.json ? "}" : "") + ending;
    });
    return { text: heading + lines.join(""), origin };
  });

function read({ text, origin }, filter?) {
  const records = [];
  const parser = new Parser(
    { source: "-", origin, filter },
    { record: (record, position) => records.push({ ...record, index: position?.index, at: position?.at }) },
  );
  parser.write(text);
  parser.end();
  return { records, lines: parser.lines, formats: parser.formats };
}

it("gives the records that it would give if no line were known by its start, or by the line before", () => {
  const entryLike = vi.spyOn(Precedent.prototype, "entryLike");
  const ruleOut = vi.spyOn(Prefixes.prototype, "ruleOut");
  const taken = (spy) => spy.mock.results.filter(({ value }) => value).length;
  let [alike, known] = [0, 0];
  fc.assert(
    fc.property(log, (input) => {
      const quick = read(input);
      alike += taken(entryLike);
      known += taken(ruleOut);
      entryLike.mockReturnValue(undefined);
      ruleOut.mockReturnValue(false);
      const plain = read(input);
      for (const spy of [entryLike, ruleOut]) spy.mockReset();
      expect(quick).toEqual(plain);
    }),
    SEEDED,
  );
  vi.restoreAllMocks();
  expect(Math.min(alike, known)).toBeGreaterThan(1000);
});

it("passes over nothing but whole info lines without a phrase, and gives the rest their places and times", () => {
  const filter = (text, from, to) => text.slice(from, to).includes("WANTED");
  const passedOver = new Set();
  fc.assert(
    fc.property(log, (input) => {
      const [filtered, all] = [read(input, filter), read(input)];
      const kept = new Set(filtered.records.map(({ line }) => line));
      expect(filtered).toEqual({ ...all, records: all.records.filter(({ line }) => kept.has(line)) });
      for (const record of all.records.filter(({ line }) => !kept.has(line))) {
        expect(record).toMatchObject({ level: "info", endLine: undefined });
        expect(record.text).not.toContain("WANTED");
        passedOver.add(record.format);
      }
    }),
    SEEDED,
  );
  expect([...passedOver].sort()).toEqual(["calico", "json", "klog", "logfmt", "zap"]);
});

it("stops at a line of JSON whose phrase shows only behind an escape, or in an object", () => {
  const line = (members) => `{"level":"info","ts":"2025-03-04T05:46:21Z","msg":"Tick"${members}}\n`;
  const odd = [',"note":"outco\\u006de="', ',"pod":{"namespace":"shop","name":"web"}'];
  const text = odd.map((members) => line("").repeat(150) + line(members)).join("") + line("").repeat(5);
  const filter = (part, from, to) => /outcome=|shop\/web/.test(part.slice(from, to));
  const { records } = read({ text, origin: {} }, filter);
  expect(records.length).toBeLessThan(120);
  expect(records.filter(({ message }) => filter(message, 0, message.length))).toHaveLength(2);
});

it("offers as echoes only lines that say the same as the one before, with the times that their records would have", () => {
  const essence = ({ message, level, pid, caller, format, index, at }) => ({
    message,
    level,
    pid,
    caller,
    format,
    index,
    at,
  });
  const offered = new Set();
  fc.assert(
    fc.property(log, ({ text, origin }) => {
      const records = [];
      const takesEchoes = (entry, { timeline }, times) => {
        offered.add(entry.format);
        records.push(...times.map((at, step) => essence({ ...entry, index: timeline.entries + step + 1, at })));
        return true;
      };
      const record = (each, position) => records.push(essence({ ...each, ...position }));
      const parser = new Parser({ source: "-", origin }, { record, takesEchoes });
      parser.write(text);
      parser.end();
      const all = read({ text, origin });
      expect(records).toEqual(all.records.map(essence));
      expect(parser.lines).toBe(all.lines);
    }),
    SEEDED,
  );
  expect([...offered].sort()).toEqual(["calico", "json", "klog", "logfmt", "zap"]);
});

it("finds no wrapper where a logger's own header starts", () => {
  const iso = "2025-03-04T05:46:21.120Z";
  const tail = fc.string({ unit: fc.constantFrom("agent[1]: ", "kernel: ", "elm ", ": ", "[", "1.5] ", "a.log:") });
  fc.assert(
    fc.property(fc.constantFrom(...Object.values(LOGGERS)), fc.nat(60), tail, (logger, length, rest) => {
      const line = logger(iso, "info", 1).slice(0, length) + rest;
      const wrappers = [shortHeader, otherHeader, containerHeader, kernelHeader, headlessTag];
      if (loggerStart(line)) expect(wrappers.filter((wrapper) => wrapper(line))).toEqual([]);
    }),
    { ...SEEDED, numRuns: 2000 },
  );
});
