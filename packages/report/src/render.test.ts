import { Chalk } from "chalk";
import { describe, expect, test } from "vitest";
import { FORMATS, renderReport } from "./render.ts";
import { renderScan } from "./render-scan.ts";
import { finding, fullReport, report } from "./samples.test-data.ts";
import { summarise } from "./scan.ts";
import widthOf from "./text/columns.ts";
import { toLayout } from "./text/layout.ts";
import { changeText } from "./text/report.ts";

const HOSTILE = "a\x1b]0;title\x07\x1b[2J\r\x08\x9b\u202e\u2066\0b";
const UNSAFE = /[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]/;

describe.each(FORMATS)("%s", (format) => {
  test("lets no control or bidi character through", async () => {
    const bundles = [
      { path: HOSTILE, report: fullReport(HOSTILE) },
      { path: `${HOSTILE}2`, error: HOSTILE },
    ];
    for (const verbose of [true, false])
      expect(await renderReport(fullReport(HOSTILE), format, { verbose })).not.toMatch(UNSAFE);
    expect(renderScan({ schemaVersion: 1, bundles, summary: summarise(bundles) }, format)).not.toMatch(UNSAFE);
  });
});

test("JSON parses back to the same report", async () => {
  expect(JSON.parse(await renderReport(fullReport(HOSTILE), "json"))).toEqual(fullReport(HOSTILE));
});

describe("text", () => {
  test("gives the cause, its evidence, its effects and what to do", async () => {
    const sandbox = finding({ title: "4 pods cannot get a network", count: 16 });
    const symptoms = [
      finding({ title: "calico times out", symptoms: [sandbox] }),
      finding({ title: "DNS fails", count: 1 }),
    ];
    const text = await renderReport(report({ causes: [finding({ symptoms })], notices: [finding()] }), "text");
    expect(`\n${text}`).toMatchInlineSnapshot(`
      "
      ✖ kube-proxy cannot reach the API server at 192.0.2.7:6443
        critical · high confidence · network/kube-proxy-api-unreachable
        31 times, Mar 4 05:46:21 to 05:58:02 · Node node-2

        Without the API server, kube-proxy writes no rules, so no service IP works on
        node-2.

        kube-proxy.log:14
        │ Failed to list *v1.Service: Get
        │ "https://192.0.2.7:6443/api/v1/services?limit=500&resourceVersion=0": dial
        │ tcp 192.0.2.7:6443: i/o timeout

        ├─ calico times out                                     ×31  kube-proxy.log:14
        │  └─ 4 pods cannot get a network                       ×16  kube-proxy.log:14
        └─ DNS fails                                                 kube-proxy.log:14

        Check  See which address kube-proxy was given.
               $ kubectl -n kube-system get configmap kube-proxy --output yaml | grep --context=2 server:
        Fix    Point that address at the API server, then restart kube-proxy.

      Also: 1 notice (--verbose). Read 1,204 lines in 1 file.
      "
    `);
  });

  test.each([40, 80, 160])("fits %i columns, commands and links apart", async (width) => {
    for (const verbose of [false, true]) {
      const long = fullReport(`${"接続できません ".repeat(40)}${"x".repeat(300)}`);
      for (const shown of [long, { ...long, causes: [], verdict: "inconclusive" as const }]) {
        const lines = (await renderReport(shown, "text", { width, verbose })).split("\n");
        // With `verbose`, a location stays whole too, so that it can be opened.
        const wrapped = lines.filter((line) => !/^ +(\$|See) /.test(line) && !(verbose && line.endsWith(".log:9")));
        expect(wrapped.filter((line) => widthOf(line) > width)).toEqual([]);
      }
    }
  });

  test("keeps the end of a long error", async () => {
    const evidence = [{ source: "-", line: 3, text: `Failed: ${"doing something: ".repeat(500)}no route to host` }];
    const text = await renderReport(report({ causes: [finding({ evidence })] }), "text");
    expect(text).toMatch(/line 3\n {2}│ Failed: .*\n.*….*\n.*no route to host\n/);
  });

  test("stays short however much is failing, and counts what it leaves out", async () => {
    const symptoms = Array.from({ length: 30 }, () => finding({ title: "An effect" }));
    const causes = Array.from({ length: 30 }, () => finding({ title: "A cause", symptoms }));
    const text = await renderReport(report({ causes }), "text");
    expect(text.split("\n").length).toBeLessThan(60);
    expect(text).toContain("and 24 more effects");
    expect(text).toContain("and 20 more causes");
  });

  test("shows reasons and what was set aside only when verbose", async () => {
    const [brief, verbose] = await Promise.all(
      [false, true].map((verbose) => renderReport(fullReport("it"), "text", { verbose })),
    );
    for (const detail of ["Linked by it.", "etcd had no leader", "A watch ended", "binary it"]) {
      expect(brief).not.toContain(detail);
      expect(verbose).toContain(detail);
    }
  });

  test("tells healthy from not understood", async () => {
    expect(await renderReport(report(), "text")).toMatch(/^✔ Nothing in this input is still failing/);
    expect(await renderReport(report({ verdict: "inconclusive" }), "text")).toMatch(/^\? No cause found.*journalctl/s);
  });

  test("is laid out the same in colour", async () => {
    const coloured = await renderReport(fullReport(), "text", { paint: new Chalk({ level: 1 }), verbose: true });
    expect(coloured).toContain("\x1b[31m✖");
    expect(coloured.replace(/\x1b\[\d+m/g, "")).toBe(await renderReport(fullReport(), "text", { verbose: true }));
  });

  test("says how a live cause changed", () => {
    const shown = (change: "replaced" | "resolved") =>
      changeText({ change, finding: finding(), replaces: ["a/b"] }, toLayout({}));
    expect(shown("replaced")).toMatch(/^A deeper cause explains a\/b:\n✖ kube-proxy/);
    expect(shown("resolved")).toMatch(/^✔ Recovered: kube-proxy/);
  });
});

describe("Markdown", () => {
  test("makes no markup, link or mention of a title", async () => {
    const causes = [finding({ title: "<img src=x> *a* [b](c) @ops #12 http://x.test" })];
    expect(await renderReport(report({ causes }), "markdown")).toContain(
      "## 1. \\<img src=x\\> \\*a\\* \\[b\\](c) `@ops` `#12` `http://x.test`\n",
    );
  });

  test("fences evidence that holds a fence, and keeps a table's cells apart", async () => {
    const markdown = await renderReport(
      report({
        causes: [finding({ evidence: [{ source: "-", line: 1, text: "```\n# out" }] })],
        unexplained: [{ template: "a | `b`", count: 2, evidence: [] }],
      }),
      "markdown",
    );
    expect(markdown).toContain("````text\n```\n# out\n````");
    expect(markdown).toContain("| 2 | `` a \\| `b` `` |");
  });
});
