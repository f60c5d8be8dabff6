/** The filter passes over quiet info lines only in a long log, so each sample is made into one. */
import { readFileSync } from "node:fs";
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

it("has samples", () => expect(samples.length).toBeGreaterThan(20));

describe.each(samples)("%s", (_, sample) => {
  it.each([false, true])("reports the same with the filter as without (errors as info: %s)", async (asInfo) => {
    const text = amongQuietLines(sample, asInfo);
    const [filtered, thorough] = [await read(text, false), await read(text, true)];
    expect(filtered.passedOver).toBeGreaterThan(0);
    expect(thorough.passedOver).toBe(0);
    expect(filtered.report).toEqual(thorough.report);
  });
});
