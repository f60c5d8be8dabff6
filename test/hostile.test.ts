import { parse } from "@k8slog/api";
import { describe, expect, it } from "vitest";
import { CLI, parseReport, run } from "./command.ts";
import { explain } from "./library.ts";
import { BAD_CONFIG, BAD_CONFIG_ID } from "./lines.ts";

const KLOG = "E0101 00:00:00.000000 1 a.go:1] ";
const ALIASES = Array.from(
  { length: 30 },
  (_, level) => `a${level + 1}: &a${level + 1} [*a${level}, *a${level}, *a${level}]`,
);

const HOSTILE: Record<string, string> = {
  "a very long line": "a".repeat(20_000_000),
  "a very long line of quote marks": `"${">".repeat(20_000_000)}`,
  "nested quotes": `${KLOG}${'wrap: \\"'.repeat(10_000)} i/o timeout`,
  "nested brackets": `${"[".repeat(10_000)}\n${'{"a":'.repeat(10_000)}1${"}".repeat(10_000)}`,
  "a deeply nested field": `{"level":"error","msg":"x","a":${"[".repeat(10_000)}${"]".repeat(10_000)}}`,
  "an error of nothing but separators": `${KLOG}dial tcp a:1${": ".repeat(20_000)}i/o timeout`,
  "thousands of entries on one line": "Jan 01 00:00:00 h k[1]: x".repeat(2500),
  "carriage returns and empty lines": "\r".repeat(1_000_000) + "\n".repeat(1_000_000),
  NULs: `${KLOG}a\n${"\0".repeat(100_000)}`,
  "a hole of 20 MB": `${KLOG}a\n${"\0".repeat(20_000_000)}`,
  "millions of escapes in a JSON document": `{\n  "a": "${'\\"'.repeat(7_000_000)}"\n}`,
  "millions of escapes in a YAML key": `kind: Pod\nmetadata:\n  "${'\\"'.repeat(7_000_000)}": a`,
  "millions of escapes in a list on one line": `{"kind":"List","items":[{"a":"${'\\"'.repeat(12_000_000)}"}]}`,
  "a flow collection of colons and comments": `kind: Pod\nstatus: [${"a:b #\n  ".repeat(5)}${" ".repeat(60_000)}${":".repeat(4000)}`,
  "prefixes within prefixes": `${"2025-01-01T00:00:00Z a-1 | ".repeat(2000)}x`,
  "an export whose row never ends": `{"events":[{"timestamp":1741946530123,"message":"a"},\n${'{"message":[\n'.repeat(10_000)}`,
  "an export of lists within lists": `{"insertId":"a","jsonPayload":${'[{"key":"a","value":'.repeat(3000)}1${"}]".repeat(3000)}}`,
  "a CSV whose quote never closes": `time,message,jsonPayload.__proto__.a\n2025-01-01T00:00:00Z,a,b\n1,"${"a\n".repeat(20_000)}`,
  "an alias bomb": ["apiVersion: v1", "kind: Pod", "a0: &a0 x", ...ALIASES].join("\n"),
  "names of Object's own members":
    '{"level":"error","msg":"x","__proto__":1,"constructor":2}\n$ kubectl --__proto__=1 get constructor',
};

it("reads the line that stands straight after a hole longer than any line", async () => {
  expect((await explain(`${KLOG}a\n${"\0".repeat(20_000_000)}${BAD_CONFIG}`)).causes[0].id).toBe(BAD_CONFIG_ID);
});

it.each([
  ["on one line", `{"kind":"List","items":[${"{},".repeat(5_000_000)}{}]}`],
  ["in a document", `{\n  "a": [\n${`    "",${"1,".repeat(1_000_000)}\n`.repeat(7)}]}`],
])("survives millions of JSON values %s within a 512 MB heap", async (_, json) => {
  const args = ["--max-old-space-size=512", CLI, "explain", "--format", "json"];
  const { stdout } = await run(process.execPath, args, { input: `${json}\n${BAD_CONFIG}` });
  expect(parseReport(stdout).causes[0].id).toBe(BAD_CONFIG_ID);
});

it("keeps no more of a description than an object could fill", async () => {
  const annotations = `    {${"a".repeat(4_000_000)}\n`.repeat(25);
  const args = ["--max-old-space-size=80", CLI, "explain", "--format", "json"];
  const input = `Name: a\nNamespace: b\nAnnotations: x\n${annotations}${BAD_CONFIG}`;
  expect(parseReport((await run(process.execPath, args, { input })).stdout).causes[0].id).toBe(BAD_CONFIG_ID);
});

it("finds the one fault that comes after a flood of events about another", async () => {
  const rows = Array.from({ length: 51_000 }, (_, pod) => `2m  Warning  Odd  pod/web-${pod}  something odd`);
  rows.push('2m  Warning  Failed  pod/cart-0  Error: secret "till" not found');
  const { causes, warnings } = await explain(rows.join("\n"));
  expect(causes.map(({ id }) => id)).toEqual([expect.stringMatching(/secret/)]);
  expect(warnings).toEqual([expect.stringMatching(/too many different errors/)]);
});

it("does not call a cluster healthy when it had no room for all its objects", async () => {
  const rows = Array.from({ length: 200_003 }, (_, pod) => `web-${pod}  1/1  Running  0  5d`);
  const { verdict, warnings } = await explain(["NAME  READY  STATUS  RESTARTS  AGE", ...rows].join("\n"));
  expect(verdict).toBe("inconclusive");
  expect(warnings).toEqual([expect.stringMatching(/the last 3 were not inspected/)]);
});

it("says that a list is empty, which is not the same as an empty file", async () => {
  const { inputs } = await explain('{"apiVersion":"v1","kind":"List","items":[]}\n');
  expect(inputs[0].skipped).toMatch(/list with no Kubernetes objects/);
});

it.each(["", "2025-03-14T09:26:01Z,till,\n"])("says that an export has no messages, with the rows %j", async (rows) => {
  const { inputs } = await explain(`timestamp,pod,message\n${rows}`);
  expect(inputs[0].skipped).toMatch(/no row has a message/);
});

describe.each(Object.keys(HOSTILE))("after %s", (name) => {
  const text = [...Array(50).fill(`${KLOG}start`), HOSTILE[name], BAD_CONFIG].join("\n");

  it("explain still finds the next line's fault", async () => {
    expect((await explain(text)).causes[0].id).toBe(BAD_CONFIG_ID);
  });

  it("parse still gives the next line", async () => {
    const lines = [];
    for await (const { line } of parse(text)) lines.push(line);
    expect(lines.at(-1)).toBe(text.split("\n").length - 1);
  });
});
