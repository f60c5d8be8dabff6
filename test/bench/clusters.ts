/** Writes what kubectl would print of a large cluster in which every workload has its own trouble. */
import { closeSync, openSync, writeFileSync, writeSync } from "node:fs";

const NAMESPACES = 40;
const NODES = 200;
const ROWS_AT_ONCE = 10_000;
const CREATED = "2025-03-14T09:00:00Z";

const count = <Item>(length: number, make: (index: number) => Item): Item[] =>
  Array.from({ length }, (_, index) => make(index));
const namespaceOf = (index: number): string => `team-${index % NAMESPACES}`;
const podName = (index: number): string => `app${index}-7d9f8c6b5-x2k4q`;
const imageOf = (index: number): string => `registry.example.com/app${index}:1.4`;

function list(kind: string, objects: object[]): string {
  const items = objects.map((object) => ({ apiVersion: "v1", kind, ...object }));
  return `${JSON.stringify({ apiVersion: "v1", items, kind: "List" }, null, 4)}\n`;
}

function pod(index: number, status: object, isPlaced = true): object {
  const resources = { requests: { memory: isPlaced ? "256Mi" : `${20_000 + index}Mi` }, limits: { memory: "64Gi" } };
  return {
    metadata: {
      name: podName(index),
      namespace: namespaceOf(index),
      labels: { app: `app${index}` },
      ownerReferences: [{ kind: "ReplicaSet", name: `app${index}-7d9f8c6b5`, controller: true }],
    },
    spec: {
      ...(isPlaced && { nodeName: `worker-${index % NODES}` }),
      containers: [{ name: "app", image: imageOf(index), resources }],
    },
    status,
  };
}

function failing(size: number): string {
  const container = {
    name: "app",
    ready: false,
    restartCount: 9,
    state: { waiting: { reason: "CrashLoopBackOff" } },
    lastState: { terminated: { reason: "OOMKilled", exitCode: 137 } },
  };
  return list(
    "Pod",
    count(size, (index) => pod(index, { phase: "Running", containerStatuses: [container] })),
  );
}

function pending(size: number): string {
  const nodes = count(size / 10, (index) => ({
    metadata: { name: `worker-${index}`, creationTimestamp: CREATED },
    status: { allocatable: { cpu: "8", memory: "16Gi" }, conditions: [{ type: "Ready", status: "True" }] },
  }));
  const message = `0/${nodes.length} nodes are available: ${nodes.length} Insufficient memory.`;
  const conditions = [{ type: "PodScheduled", status: "False", reason: "Unschedulable", message }];
  return (
    list("Node", nodes) +
    list(
      "Pod",
      count(size, (index) => pod(index, { phase: "Pending", conditions }, false)),
    )
  );
}

function unselected(size: number): string {
  const container = { name: "app", ready: true, restartCount: 0, state: { running: { startedAt: CREATED } } };
  const services = count(size, (index) => ({
    metadata: { name: `retired${index}`, namespace: namespaceOf(index) },
    spec: {
      selector: { app: `retired${index}` },
      clusterIP: `10.100.${index >> 8}.${index % 256}`,
      ports: [{ port: 80, targetPort: 8080 }],
    },
  }));
  const pods = count(size, (index) => pod(index, { phase: "Running", containerStatuses: [container] }));
  return list("Pod", pods) + list("Service", services);
}

/** Pods that each lead to other objects: a claim, a neighbour to avoid, a service that is misspelt. All share a namespace. */
function tangled(size: number): string {
  const metadata = (name: string, index: number) => ({ name, namespace: "shop", labels: { app: `app${index}` } });
  const storage = { storageClassName: "local", accessModes: ["ReadWriteOnce"] };
  const refused = {
    type: "PodScheduled",
    status: "False",
    message: "0/1 nodes are available: 1 node(s) didn't match pod anti-affinity rules.",
  };
  const waiting = (index: number): object => {
    const term = { labelSelector: { matchLabels: { app: `app${index}` } }, topologyKey: "kubernetes.io/hostname" };
    return {
      metadata: metadata(podName(index), index),
      spec: {
        containers: [{ name: "app", env: [{ name: "API_URL", value: `http://ap${index}-api` }] }],
        volumes: [{ name: "data", persistentVolumeClaim: { claimName: `data${index}` } }],
        affinity: { podAntiAffinity: { requiredDuringSchedulingIgnoredDuringExecution: [term] } },
      },
      status: { phase: "Pending", conditions: [refused] },
    };
  };
  const kinds: Record<string, (index: number) => object> = {
    Pod: waiting,
    Service: (index) => ({ metadata: metadata(`app${index}-api`, index), spec: { selector: { app: `app${index}` } } }),
    PersistentVolumeClaim: (index) => ({
      metadata: metadata(`data${index}`, index),
      spec: { ...storage, resources: { requests: { storage: "5Gi" } } },
      status: { phase: "Pending" },
    }),
    PersistentVolume: (index) => ({
      metadata: { name: `disk${index}` },
      spec: { ...storage, capacity: { storage: "1Gi" } },
      status: { phase: "Available" },
    }),
  };
  const lists = Object.entries(kinds).map(([kind, make]) => list(kind, count(size / 4, make)));
  return list("Node", [{ metadata: { name: "worker-0" } }]) + lists.join("");
}

/** Two rows for each pod, and no two rows alike. */
function eventRow(row: number): string {
  const index = row >> 1;
  const image = `"${imageOf(index)}"`;
  const [reason, message] =
    row % 2 === 0
      ? ["Failed ", `Failed to pull image ${image}: failed to resolve reference ${image}: ${imageOf(index)}: not found`]
      : ["BackOff", `Back-off pulling image ${image}`];
  return `${namespaceOf(index).padEnd(12)}${1 + (index % 9)}m          Warning   ${reason}   pod/${podName(index)}   ${message}\n`;
}

export function writeEvents(path: string, rows: number): void {
  const file = openSync(path, "w");
  writeSync(file, "NAMESPACE   LAST SEEN   TYPE      REASON    OBJECT                     MESSAGE\n");
  for (let first = 0; first < rows; first += ROWS_AT_ONCE)
    writeSync(file, count(Math.min(ROWS_AT_ONCE, rows - first), (index) => eventRow(first + index)).join(""));
  closeSync(file);
}

/** `size` is in pods, or for `tangled` in objects of all kinds. */
export const STATES: Record<string, (path: string, size: number) => void> = {
  failing: (path, size) => writeFileSync(path, failing(size)),
  pending: (path, size) => writeFileSync(path, pending(size)),
  unselected: (path, size) => writeFileSync(path, unselected(size)),
  tangled: (path, size) => writeFileSync(path, tangled(size)),
  events: (path, size) => writeEvents(path, 2 * size),
};
