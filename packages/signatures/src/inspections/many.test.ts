/** Among many objects an inspection tries only a few, and must still try the one that matters. */
import { clusterOf } from "@k8slog/cluster/objects/cluster.test-support";
import fc from "fast-check";
import { expect, it } from "vitest";
import { CallGraph } from "../calls/call-graph.ts";
import { inspect } from "./index.ts";
import { isOneEditApart, Neighbours } from "./neighbours.ts";

const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const list = (kind, objects) =>
  JSON.stringify({ kind: "List", items: objects.map((object) => ({ apiVersion: "v1", kind, ...object })) }, null, 1);
const named = (name, labels?) => ({ name, namespace: "shop", labels });
const found = (id, ...texts) => inspect(clusterOf(...texts)).filter((each) => each.id === id);

it("offers every service whose name is one edit from a host, or the start of it", () => {
  const name = fc.string({ unit: fc.constantFrom(..."ab"), minLength: 4, maxLength: 7 });
  fc.assert(
    fc.property(fc.uniqueArray(name, { minLength: 10, maxLength: 30 }), name, (names, host) => {
      const isNear = (each) => isOneEditApart(host, each) || host.startsWith(each);
      const offered = new Neighbours(names.map((each) => ({ name: each }))).like([], host);
      expect(offered.map((each) => each.name).filter(isNear)).toEqual(names.filter(isNear));
    }),
    { seed: 5, numRuns: 300 },
  );
});

const volume = (name, spec = {}, labels = { disk: name }) => ({
  metadata: { name, labels },
  spec: { storageClassName: "local", capacity: { storage: "1Gi" }, accessModes: ["ReadWriteOnce"], ...spec },
  status: { phase: "Available" },
});
const claim = (name, spec = {}) => ({
  metadata: named(name),
  spec: { storageClassName: "local", resources: { requests: { storage: "5Gi" } }, ...spec },
  status: { phase: "Pending" },
});

it.each([
  ["is held for it", (index) => ({ claimRef: { namespace: "shop", name: `data${index}` } }), () => ({})],
  ["has its label", () => ({}), (index) => ({ selector: { matchLabels: { disk: `v${index}` } } })],
])("compares each of many claims with the volume that %s", (_, ofVolume, ofClaim) => {
  const volumes = many(400, (index) => volume(`v${index}`, ofVolume(index)));
  const claims = many(400, (index) => claim(`data${index}`, ofClaim(index)));
  const unfit = found(
    "storage/claim-fits-no-volume",
    list("PersistentVolume", volumes),
    list("PersistentVolumeClaim", claims),
  );
  expect(unfit.map(({ values }) => `${values.volume} ${values.field}`)).toEqual(many(400, (at) => `v${at} size`));
});

it("blames no class for the claims that there was no time to compare", () => {
  const volumes = many(400, (index) => volume(`v${index}`, { capacity: { storage: `${1 + index}Mi` } }));
  const claims = many(400, (index) => claim(`data${index}`));
  const classes = [{ metadata: { name: "other" }, provisioner: "example.com/disk" }];
  const texts = [
    list("PersistentVolume", volumes),
    list("PersistentVolumeClaim", claims),
    list("StorageClass", classes),
  ];
  const ids = inspect(clusterOf(...texts)).map(({ id }) => id);
  expect([...new Set(ids)]).toEqual(["storage/claim-fits-no-volume", "storage/claim-pending"]);
});

it("finds the one policy among many that isolates a caller, by whichever of its labels", () => {
  const policy = (name, podSelector) => ({ metadata: named(name), spec: { podSelector, policyTypes: ["Egress"] } });
  const pod = (name, labels) => ({
    metadata: named(name, labels),
    spec: { containers: [{ name: "app" }] },
    status: { phase: "Running" },
  });
  const others = many(30, (index) => policy(`other${index}`, { matchLabels: { app: `a${index}` } }));
  const blamed = (podSelector) => {
    const cluster = clusterOf(
      list("NetworkPolicy", [...others, policy("own", podSelector)]),
      list("Service", [{ metadata: named("db"), spec: { selector: { app: "db" }, clusterIP: "10.96.0.9" } }]),
      list("Pod", [pod("web-0", { app: "web", tier: "front" }), ...many(120, (at) => pod(`db-${at}`, { app: "db" }))]),
    );
    const graph = new CallGraph(cluster);
    const call = graph.failedCall("dial tcp 10.96.0.9:5432: i/o timeout", { kind: "Pod", ...named("web-0") });
    return inspect(cluster, graph, [{ ...call, isChronic: false }]).flatMap(({ values }) => values.policy ?? []);
  };
  const expression = (operator, values) => ({ matchExpressions: [{ key: "tier", operator, values }] });
  const selecting = [{}, { matchLabels: { tier: "front", app: "web" } }, expression("In", ["back", "front"])];
  expect(selecting.map(blamed)).toEqual([["own"], ["own"], ["own"]]);
  expect([{ matchLabels: { tier: "front", app: "cart" } }, expression("NotIn", ["front"])].map(blamed)).toEqual([
    [],
    [],
  ]);
});

it("blames no policy that lets a call through to even one of many pods", () => {
  const pod = (name, labels) => ({ metadata: named(name, labels), spec: { containers: [{ name: "app" }] } });
  const egress = [{ to: [{ podSelector: { matchLabels: { role: "primary" } } }] }];
  const spec = { podSelector: { matchLabels: { app: "web" } }, policyTypes: ["Egress"], egress };
  const blamed = (primary) => {
    const pods = many(120, (at) => pod(`db-${at}`, { app: "db", role: at === primary ? "primary" : "replica" }));
    const cluster = clusterOf(
      list("NetworkPolicy", [{ metadata: named("own"), spec }]),
      list("Service", [{ metadata: named("db"), spec: { selector: { app: "db" }, clusterIP: "10.96.0.9" } }]),
      list("Pod", [pod("web-0", { app: "web" }), ...pods]),
    );
    const graph = new CallGraph(cluster);
    const call = graph.failedCall("dial tcp 10.96.0.9:5432: i/o timeout", { kind: "Pod", ...named("web-0") });
    return inspect(cluster, graph, [{ ...call, isChronic: false }]).flatMap(({ values }) => values.policy ?? []);
  };
  expect([1, 119, undefined].map(blamed)).toEqual([[], [], ["own"]]);
});
