/** Thousands of faults: what is shortened or left out is said, and the shortcuts find what the plain ways do. */

import { parse } from "@k8slog/api";
import { Incident } from "@k8slog/api/incident";
import { type Episode, membersOf } from "@k8slog/diagnose/episodes/episode";
import { tiedAmong } from "@k8slog/diagnose/link/candidates";
import { explains } from "@k8slog/diagnose/link/reasons";
import { ErrorReader, loadCatalogue } from "@k8slog/signatures";
import { describe, expect, it } from "vitest";
import { INCIDENTS } from "./incidents.ts";
import { explain } from "./library.ts";

const times = <Item>(length: number, make: (index: number) => Item) =>
  Array.from({ length }, (_, index) => make(index));
const noSecret = (index: number) =>
  `shop  2m  Warning  Failed  pod/web${index}-0  Error: secret "till${index}" not found`;

describe("findings of one kind", () => {
  const pod = (index: number, command: string[] = []) => ({
    apiVersion: "v1",
    kind: "Pod",
    metadata: { name: `web${index}-0`, namespace: "shop" },
    spec: { containers: [{ name: "app", command, resources: { limits: { memory: "64Mi" } } }] },
    status: {
      phase: "Running",
      containerStatuses: [
        {
          name: "app",
          restartCount: 5,
          state: { waiting: { reason: "CrashLoopBackOff" } },
          lastState: { terminated: { reason: "OOMKilled", exitCode: 137 } },
        },
      ],
    },
  });
  const items = [...times(310, (index) => pod(index)), pod(310, ["java", "-Xmx1g"])];
  const pods = JSON.stringify({ apiVersion: "v1", kind: "List", items }, null, 2);

  it("are all there, in brief past the first 300", async () => {
    const { causes } = await explain(pods);
    expect(causes.map(({ subjects }) => subjects[0]?.name)).toEqual(times(311, (index) => `web${index}-0`));
    expect(causes.slice(0, 300).every(({ brief, checks }) => !brief && checks.length > 0)).toBe(true);
    expect(causes[309]).toMatchObject({ brief: true, checks: [], explanation: expect.stringContaining("in brief") });
    expect(causes[309]?.title).toBe(causes[0]?.title.replace("web0", "web309"));
  });

  it("do not include one that a case calls by another name", async () => {
    const last = (await explain(pods)).causes.at(-1);
    expect(last?.title).toContain("-Xmx1g");
    expect(last?.brief).toBeUndefined();
  });

  it("are given in full to a filter, with the same fingerprint", async () => {
    const [alone] = (await explain(pods, { pod: "web309-0" })).causes;
    expect(alone?.brief).toBeUndefined();
    expect(alone?.fingerprint).toBe((await explain(pods)).causes[309]?.fingerprint);
  });

  it("are masked in brief too", async () => {
    const rows = times(301, (index) => `${noSecret(index)} password=hunter${index}x`);
    const report = await explain(rows.join("\n"));
    expect(report.causes.at(-1)?.brief).toBe(true);
    expect(JSON.stringify(report)).not.toContain("hunter");
  });
});

it("links a fault to its effect in each of many namespaces that have the same names", async () => {
  const rows = times(400, (index) => [
    `n${index}  2m  Warning  Failed  pod/web-0  Failed to pull image "r.example/a${index}:1": manifest unknown`,
    `n${index}  2m  Warning  BackOff  pod/web-0  Back-off pulling image "r.example/a${index}:1"`,
  ]);
  const { causes } = await explain(rows.flat().join("\n"));
  expect(causes.map(({ symptoms }) => symptoms.length)).toEqual(times(400, () => 1));
});

describe("a flood of events", () => {
  const flood = times(50_200, noSecret);

  it("is sampled and counted, and hides neither a known nor an unknown fault in its last rows", async () => {
    const last = [
      'shop  2m  Warning  Failed  pod/cart-0  Failed to pull image "r.example/cart:1": manifest unknown',
      "shop  2m  Warning  Wobbling  pod/till-0  the flange is loose",
    ];
    const { causes, unexplained, warnings } = await explain([...flood, ...last].join("\n"));
    const kept = causes.filter(({ id }) => id.includes("secret")).length;
    expect(kept).toBe(5050);
    expect(warnings).toEqual([expect.stringContaining(`${flood.length - kept} were matched`)]);
    expect(causes.filter(({ id }) => id.startsWith("image/"))).toHaveLength(1);
    expect(unexplained.map(({ template }) => template)).toEqual([expect.stringContaining("flange")]);
  });

  it("keeps those of the pods that are asked about, early or late", async () => {
    const { causes } = await explain(flood.join("\n"), { pod: ["web30000-0", "web50199-0"] });
    expect(causes.map(({ subjects }) => subjects.find(({ kind }) => kind === "Pod")?.name)).toEqual([
      "web30000-0",
      "web50199-0",
    ]);
  });
});

it("reads the rows of a long table as it does those of a short one", async () => {
  const rows = [
    noSecret(1),
    `\u001b[31m${noSecret(2)}\u001b[0m`,
    "shop  3m  Warning  Unhealthy  pod/web-0  Readiness probe failed:",
    "      [-]etcd failed",
    "E0314 13:00:01.500000 1 a.go:7] in between",
    noSecret(3),
  ];
  const readAfter = async (count: number) => {
    const records = [];
    for await (const { line, ...record } of parse([...times(count, noSecret), ...rows].join("\n")))
      records.push({ ...record, endLine: undefined });
    return records.slice(count);
  };
  expect(await readAfter(1)).toHaveLength(5);
  expect(await readAfter(450)).toEqual(await readAfter(1));
});

it("finds at a glance the rules and signals that reading an event does", async () => {
  const { matcher } = await loadCatalogue();
  const lines = INCIDENTS.flatMap(({ text = "" }) => text.split("\n", 40)).filter(({ length }) => length < 2000);
  const read = lines.map((line) => matcher.read("event", line, new ErrorReader(), "Failed"));
  const glanced = lines.map((line) => matcher.glance(line, new ErrorReader(), "Failed"));
  const found = (each: (typeof glanced)[number]) => [each?.candidates.map(({ rule }) => rule), each?.signals];
  expect(read.filter(({ candidates }) => candidates.length > 1).length).toBeGreaterThan(10);
  expect(glanced.map(found)).toEqual(read.map(found));
});

it("tries as a cause every episode that can explain another, and knows how near it can be", async () => {
  const episodes: Episode[] = [];
  for (const { input } of INCIDENTS) {
    const incident = new Incident(await loadCatalogue(), {});
    await incident.read(input);
    const { causes, resolved, lesser } = incident.analyse().conclusion;
    episodes.push(...[...causes, ...resolved, ...lesser].flatMap(membersOf));
  }
  const candidatesFor = tiedAmong(episodes);
  const pairs = episodes.flatMap((effect) => {
    const tried = new Map<Episode, number | undefined>();
    candidatesFor(effect, (cause, steps) => tried.set(cause, steps));
    return episodes
      .filter((cause) => cause !== effect)
      .map((cause) => ({ isTried: tried.has(cause), steps: tried.get(cause), reason: explains(cause, effect) }));
  });
  const linked = pairs.flatMap(({ reason, ...pair }) => (reason ? { ...reason, ...pair } : []));
  const byModel = linked.filter(({ steps }) => steps !== undefined);
  expect(pairs.some(({ isTried }) => !isTried)).toBe(true);
  expect(byModel.length).toBeGreaterThan(100);
  expect(linked.filter(({ isTried }) => !isTried)).toEqual([]);
  expect(
    byModel.filter(({ steps = 0, distance, onOneLine, isCall }) => distance < steps || onOneLine || isCall),
  ).toEqual([]);
});
