import { readFileSync } from "node:fs";
import type { Finding } from "@k8slog/api";
import { describe, expect, it } from "vitest";
import { stringify } from "yaml";
import { ids } from "./incidents.ts";
import { explain } from "./library.ts";

const session = (name: string) => readFileSync(`corpus/sessions/${name}`, "utf8");
const gist = ({ id, title, subjects }: Finding) => ({ id, title, subject: subjects[0] });

describe("a whole namespace with stale warnings", () => {
  it("gives no cause when nothing is wrong", async () => {
    const report = await explain(session("healthy.txt"));
    expect(report).toMatchObject({ verdict: "healthy", causes: [] });
    expect(ids(report.resolved)).toEqual(
      expect.arrayContaining(["workload/service-account-missing", "workload/readiness-probe-failed"]),
    );
  });

  it.each([
    [
      "liveness-probe-port",
      "workload/probe-port-mismatch",
      "Deployment",
      "billing",
      { probe: "liveness", port: "7050", ports: "7500" },
    ],
    [
      "service-selector",
      "network/service-selector-mismatch",
      "Service",
      "basket",
      { selector: "app=baskets", labels: "app=basket" },
    ],
    [
      "quota",
      "workload/quota-exceeded",
      "ResourceQuota",
      "compute",
      { resource: "requests.memory", workload: "catalog" },
    ],
    [
      "volume-taken",
      "storage/volume-already-claimed",
      "PersistentVolumeClaim",
      "ledger-data",
      { offered: "archive/old-ledger" },
    ],
    ["kubelet-stopped", "node/kubelet-stopped-reporting", "Node", "worker-1", {}],
  ])("%s has its one fault as the only cause", async (name, id, kind, object, values) => {
    const { causes } = await explain(session(`${name}.txt`));
    expect(causes).toMatchObject([{ id, values }]);
    expect(causes[0]?.subjects[0]).toMatchObject({ kind, name: object });
  });
});

it.each([
  ["liveness-probe-port", "7050"],
  ["service-selector", "baskets"],
  ["quota", "352Mi"],
])("%s gives the same cause as describe text, JSON and YAML, each citing its own lines", async (name, faulty) => {
  const json = session(`${name}.json`);
  const views = [session(`${name}.txt`), json, stringify(JSON.parse(json), { indentSeq: false })];
  const expected = (await explain(views[0])).causes.map(gist);
  for (const text of views) {
    const { causes } = await explain(text);
    expect(causes.map(gist)).toEqual(expected);
    const cited = causes[0].evidence.map(({ line, endLine }) => text.split("\n").slice(line - 1, endLine ?? line));
    expect(cited.flat().join()).toContain(faulty);
  }
});

it.each(["liveness-probe-port", "quota"])("%s gives the same causes when whole numbers have a point", async (name) => {
  const json = session(`${name}.json`);
  const expected = (await explain(json)).causes.map(gist);
  for (const ending of [".0", ".000", ".0E+0"]) {
    const { causes } = await explain(json.replace(/(": \d+)(,?)$/gm, `$1${ending}$2`));
    expect(causes.map(gist)).toEqual(expected);
  }
});

describe("the kubectl views of one cluster", () => {
  const titles = async (name: string) =>
    (await explain({ paths: [`corpus/formats/kubectl/${name}`] })).causes.map(({ title }) => title).sort();

  it.each(["describe-pod.txt", "get-pods.json", "cluster-info-dump.txt"])("%s gives both causes", async (name) => {
    expect(await titles(name)).toEqual([
      expect.stringMatching(/^checkout .*insufficient cpu/),
      expect.stringMatching(/^indexer was OOMKilled.*64Mi/),
    ]);
  });

  it.each(["get-events.txt", "get-events.yaml", "events-A.txt"])(
    "%s gives the one that it shows, and the other's symptom",
    async (name) => {
      expect(await titles(name)).toEqual([
        expect.stringMatching(/^checkout .*insufficient CPU/),
        expect.stringMatching(/^indexer .*CrashLoopBackOff/),
      ]);
    },
  );
});
