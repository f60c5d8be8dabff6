/** The filter passes over quiet info lines only in a long log, so each sample is made into one. */
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { explain } from "@k8slog/api";
import { Incident } from "@k8slog/api/incident";
import { loadCatalogue } from "@k8slog/signatures";
import glob from "fast-glob";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { EntryWriter } from "../packages/parse/src/entries/entry-writer.ts";
import { SHORT_LOG } from "../packages/parse/src/lines/quiet-run.ts";

/** A klog header, bare or after a journal's or a runtime's prefix. */
const KLOG = /^((?:[^\s{].*?\[\d+\]: |\S+ std(?:out|err) F )?)[IWEF](\d{4} [\d:.]+ +\d+ \S+\] )(.*)$/gm;

const samples = glob
  .sync(["corpus/incidents/*/input.log", "corpus/formats/*/*", "corpus/sessions/*", "corpus/bundles/**/*.log"])
  .map((path) => [path, readFileSync(path, "utf8")])
  .filter(([, text]) => text.search(KLOG) >= 0);

/** Puts routine lines of the same writer around each entry, which `asInfo` makes look like one of them. */
function amongQuietLines(text: string, asInfo: boolean) {
  let isFirst = true;
  return text.replace(KLOG, (line, prefix, header, message) => {
    const quiet = (count) => `${prefix}I${header}"Tick" round=7\n`.repeat(count);
    const before = quiet(isFirst ? SHORT_LOG + 20 : 4);
    isFirst = false;
    const after = message.endsWith("<") ? "" : `\n${quiet(4).trimEnd()}`;
    return before + (asInfo ? `${prefix}I${header}${message}` : line) + after;
  });
}

async function read(text: string, thorough: boolean) {
  const skip = vi.spyOn(EntryWriter.prototype, "skip").mockClear();
  onTestFinished(() => skip.mockRestore());
  const incident = new Incident(await loadCatalogue(), {}, { thorough });
  await incident.read(text);
  return { report: await incident.report(), passedOver: skip.mock.calls.reduce((sum, [lines]) => sum + lines, 0) };
}

it("finds a fault in an info line by a phrase that is too short for the index", async () => {
  const line = 'I0304 05:46:21.100200     812 run.go:74] Get "https://10.0.0.5:6443/api/v1/nodes": EOF';
  const text = amongQuietLines(line, true);
  const [filtered, thorough] = [await read(text, false), await read(text, true)];
  expect(JSON.stringify(thorough.report)).toContain("EOF");
  expect(filtered.report).toEqual(thorough.report);
});

it("finds a fault in an info line of JSON by a phrase that is a member's name", async () => {
  const folder = mkdtempSync(join(tmpdir(), "k8slog-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const signature = {
    version: 1,
    id: "shop/order-lost",
    role: "cause",
    severity: "error",
    title: "An order was lost",
    explanation: "The order was lost.",
    match: [{ contains: ['" lostOrder="', "Tick"] }],
    origin: "The shop",
    examples: { match: ['"Tick" lostOrder="a7"'], ignore: ['"Tick"'] },
  };
  writeFileSync(join(folder, "own.yaml"), JSON.stringify(signature));
  const line = (members) => `{"level":"info","ts":"2025-03-04T05:46:21Z","msg":"Tick"${members}}\n`;
  const quiet = Array.from({ length: 150 }, (_, round) => line(`,"round":${round}`)).join("");
  const report = await explain(quiet + line(',"lostOrder":"a7"') + quiet, { signatures: [folder] });
  expect(JSON.stringify(report)).toContain("shop/order-lost");
});

/** Each entry comes again and again for half an hour, in bursts and with pauses. */
function withEchoes(text: string) {
  return text.replace(KLOG, (line, _prefix, _header, message) => {
    if (message.endsWith("<")) return line;
    const clock = (second) => new Date(1000 * second).toISOString().slice(14, 19);
    const seconds = Array.from({ length: 600 }, (_, step) => Math.floor((step * step) / 200));
    return seconds.map((second) => line.replace(/(?<=\d\d:)\d\d:\d\d/g, clock(second))).join("\n");
  });
}

it("has samples", () => expect(samples.length).toBeGreaterThan(20));

describe.each(samples)("%s", (_, sample) => {
  it.each([false, true])("reports the same with the filter as without (errors as info: %s)", async (asInfo) => {
    const text = amongQuietLines(sample, asInfo);
    const [filtered, thorough] = [await read(text, false), await read(text, true)];
    expect(filtered.passedOver).toBeGreaterThan(0);
    expect(thorough.passedOver).toBe(0);
    expect(filtered.report).toEqual(thorough.report);
  });

  it("reports the same whether or not repeats are only counted", async () => {
    const text = withEchoes(sample.split("\n", 12).join("\n"));
    expect((await read(text, false)).report).toEqual((await read(text, true)).report);
  });
});

it("only counts the repeats of an error", async () => {
  const line = 'E0304 05:46:21.100200     812 run.go:74] "Sync failed" err="the ledger is torn"';
  const [counted, thorough] = [await read(withEchoes(line), false), await read(withEchoes(line), true)];
  expect(counted.passedOver).toBeGreaterThan(150);
  expect(JSON.stringify(counted.report)).toContain('"count":600');
  expect(counted.report).toEqual(thorough.report);
});
